import {
  type BeforeApplicationShutdown,
  Controller,
  Injectable,
  type OnApplicationBootstrap,
} from '@nestjs/common';
import { openWork } from '#domain/goals/work';
import { nextBriefTimes } from '#planning/upkeep/briefs';
import { nextDayStart } from '#planning/upkeep/next-look';
import { HOUR_MS } from '#time/wall-time';
import { Clock } from '#platform/clock';
import type { JobQueue } from '#platform/leases/job-queue';
import { Jobs } from '#platform/leases/jobs';
import { ErasedUsers } from '#platform/user-data/erased-users';
import { WakefulLoop } from '#platform/wakeful-loop';
import { Briefs } from './briefs';
import { PlanWatch } from './plan-watch';
import { UpkeepTable } from './upkeep-table';
import type { Envelope } from '#contracts/envelope';
import { Topics } from '#contracts/topics';
import { Consumes } from '#platform/bus/consumes';
import { ScheduleReplica } from '../replica/schedule-replica';

/** Changes that follow each other within this are one burst. */
export const BURST_MS = 2000;
const POLL_MS = 1000;
const USERS_PER_PASS = 200;

/** Has each student's plan looked at after it changes, and when time may have overtaken it. */
@Injectable()
export class UpkeepTimer implements OnApplicationBootstrap, BeforeApplicationShutdown {
  private readonly loop = new WakefulLoop(UpkeepTimer.name, () => this.pass());
  private readonly queue: JobQueue<null>;

  constructor(
    private readonly table: UpkeepTable,
    private readonly watch: PlanWatch,
    private readonly briefs: Briefs,
    private readonly erasedUsers: ErasedUsers,
    private readonly clock: Clock,
    jobs: Jobs,
  ) {
    this.queue = jobs.queue('upkeep');
    jobs.work(this.queue, {
      // One at a time, so that the planner's other threads stay free for those who wait.
      slots: 1,
      maxAttempts: 5,
      run: ({ userId }, signal) => this.check(userId, signal),
      giveUp: ({ userId }) => table.checkNoLaterThan(userId, this.now() + HOUR_MS),
    });
  }

  onApplicationBootstrap(): void {
    this.loop.start();
  }

  beforeApplicationShutdown(): Promise<void> {
    return this.loop.stop();
  }

  noteChange(userId: number): Promise<void> {
    return this.table.checkAt(userId, this.now() + BURST_MS);
  }

  private async pass(): Promise<number> {
    const count = await this.table.takeDue(this.now(), USERS_PER_PASS, (manager, userId) =>
      this.queue.put(manager, { id: String(userId), userId, payload: null }),
    );
    return count < USERS_PER_PASS ? POLL_MS : 0;
  }

  private async check(userId: number, signal: AbortSignal): Promise<void> {
    if (await this.erasedUsers.has(userId)) return;
    const look = await this.watch.lookAndRepair({ userId, signal });
    const { schedule, now, findings } = look;
    const times = nextBriefTimes(schedule, now).map(Number);
    if (times.length > 0) await this.briefs.sendDue(userId, look);

    // A proposal that nobody answers is renewed once a day, and whenever it is asked for.
    const isWaiting = findings.proposal && !findings.proposal.isAutomatic;
    if (openWork(schedule, now).length > 0)
      times.push(isWaiting ? +nextDayStart(schedule, now) : findings.until);
    if (times.length > 0) await this.table.checkNoLaterThan(userId, Math.min(...times));
  }

  private now(): number {
    return this.clock.now().getTime();
  }
}

@Controller()
export class ScheduleConsumer {
  constructor(
    private readonly replica: ScheduleReplica,
    private readonly timer: UpkeepTimer,
  ) {}

  @Consumes(Topics.schedule)
  async onScheduleEvent(envelope: Envelope): Promise<void> {
    await this.replica.receive(envelope);
    if (envelope.streamseq === envelope.commandend) await this.timer.noteChange(envelope.userid);
  }
}
