import {
  type BeforeApplicationShutdown,
  Injectable,
  Logger,
  type OnApplicationBootstrap,
} from '@nestjs/common';
import { Refusal } from '#contracts/refusal';
import { fireReminders } from '#domain/reminders/fire-reminders';
import { ownCommand } from '#platform/event-store/streams';
import { WakefulLoop } from '#platform/wakeful-loop';
import { ClockRecord } from './clock-record';
import { ClockWatch } from './clock-watch';
import { Inboxes } from './inboxes';
import { type Timer, TimerTable } from './timer-table';

/** How soon a change is noticed. A reminder that is known by then fires on time. */
const POLL_MS = 1000;
const USERS_PER_PASS = 200;
const CHECKS_AT_ONCE = 4;
const RETRY_MS = 5000;

/**
 * Fires reminders when they are due. Every replica runs it and none holds a lease: of two that fire
 * the same reminder, one loses the append and then finds nothing left to do.
 */
@Injectable()
export class ReminderTimer implements OnApplicationBootstrap, BeforeApplicationShutdown {
  private readonly logger = new Logger(ReminderTimer.name);
  private readonly loop = new WakefulLoop(ReminderTimer.name, () => this.pass());
  private readonly watch = new ClockWatch();
  private startedAt = 0;
  private reached = 0;

  constructor(
    private readonly table: TimerTable,
    private readonly record: ClockRecord,
    private readonly inboxes: Inboxes,
  ) {}

  async onApplicationBootstrap(): Promise<void> {
    this.startedAt = await this.table.now();
    this.loop.start();
  }

  beforeApplicationShutdown(): Promise<void> {
    return this.loop.stop();
  }

  private async pass(): Promise<number> {
    const [now, began] = [await this.table.now(), performance.now()];
    if (!this.watch.believes(now)) return POLL_MS;
    this.startedAt = Math.min(this.startedAt, now);
    this.reached = await this.record.note(now);

    const timers = await this.table.upTo(now + POLL_MS, USERS_PER_PASS);
    const due = timers.filter(({ checkAt }) => checkAt <= now);
    const checked = await this.checkAll(due, now);
    if (checked.length > 0) await this.table.set(checked);
    if (due.length === USERS_PER_PASS) return 0;

    const coming = [...checked, ...timers.slice(due.length)].map(({ checkAt }) => checkAt);
    return Math.min(now + POLL_MS, ...coming) - now - (performance.now() - began);
  }

  /** In a random order, so that replicas mostly work on different users. */
  private async checkAll(due: Timer[], now: number): Promise<Timer[]> {
    const waiting = [...due];
    const checked: Timer[] = [];
    const takeAny = (): Timer | undefined => waiting.splice(Math.random() * waiting.length, 1)[0];
    const work = async (): Promise<void> => {
      for (let timer; (timer = takeAny());) checked.push(await this.check(timer, now));
    };
    await Promise.all(Array.from({ length: CHECKS_AT_ONCE }, work));
    return checked;
  }

  private async check(timer: Timer, passBeganAt: number): Promise<Timer> {
    const { userId, owedFrom: from } = timer;
    const command = ownCommand(userId, 'FireReminders', 'timer');
    try {
      const { nextAt } = await this.inboxes.execute(command, async (inbox) => {
        // Read after the inbox: older sources would lack the subject of what has just fired.
        const sources = await this.inboxes.sourcesOf(userId);
        const now = await this.table.now();
        if (!this.watch.believes(now)) return { events: [], result: { nextAt: from } };
        const [{ startedAt }, reached] = [this, Math.max(this.reached, now)];
        return fireReminders(inbox, sources, { from, now, startedAt, reached });
      });
      return { ...timer, owedFrom: nextAt, checkAt: nextAt };
    } catch (error) {
      // Such as while an import holds the streams.
      const isExpected = error instanceof Refusal;
      if (!isExpected)
        this.logger.warn(`The reminders of user ${userId} will be checked again`, error);
      return { ...timer, checkAt: passBeganAt + RETRY_MS };
    }
  }
}
