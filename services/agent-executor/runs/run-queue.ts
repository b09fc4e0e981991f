import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { Job, JobQueue } from '#platform/leases/job-queue';
import { Jobs } from '#platform/leases/jobs';
import { setting, Settings } from '#platform/settings';
import { Signals } from '#platform/signals/signals';
import { afterCommit } from '#platform/storage/database';
import { Conversations, isGone } from '../conversations/conversations';
import { RunLost, RunSession } from '../conversations/run-session';
import { RunLoop } from './run-loop';

const MAX_ATTEMPTS = 6;
const GIVEN_UP = { message: 'The server could not finish this request.' };

const runSettings = {
  RUN_SLOTS: setting.integer(1).default(200),
  RUN_SLOTS_PER_USER: setting.integer(1).default(4),
};

/** Tells a run's owner, wherever it is, to drop the request that it has open. */
const stopChannel = (runId: string): string => `stop:${runId}`;

type RunJob = Job<{ conversationId: string }>;

/** A run is a job, written with its message, so a lease owns it and it outlives its executor. */
@Injectable()
export class RunQueue {
  private readonly queue: JobQueue<RunJob['payload']>;

  constructor(
    private readonly conversations: Conversations,
    private readonly signals: Signals,
    loop: RunLoop,
    jobs: Jobs,
    settings: Settings,
  ) {
    const { RUN_SLOTS, RUN_SLOTS_PER_USER } = settings.read(runSettings);
    this.queue = jobs.queue('runs');

    conversations.streams.addProjection(
      async (manager, { key, userId, events, after: { run } }) => {
        if (!run) return;
        if (events.some(({ type }) => type === 'MessagePosted')) {
          await this.queue.add(manager, { id: run.id, userId, payload: { conversationId: key } });
        }
        if (events.some((event) => event.type === 'RunEnded' && event.outcome === 'cancelled')) {
          await this.stop(manager, run.id);
        }
      },
    );
    conversations.onDelete(async (manager, { conversation: { run } }) => {
      if (run?.isActive) await this.stop(manager, run.id);
    });
    jobs.work(this.queue, {
      slots: RUN_SLOTS,
      slotsPerUser: RUN_SLOTS_PER_USER,
      maxAttempts: MAX_ATTEMPTS,
      run: (job, signal) => this.holding(job, signal, (session) => loop.drive(session)),
      giveUp: (job) =>
        this.holding(job, new AbortController().signal, (session) =>
          loop.end(session, { outcome: 'failed', error: GIVEN_UP }),
        ),
    });
  }

  /** If the signal is lost, the owner stops when it next fails to renew its lease. */
  private async stop(manager: EntityManager, runId: string): Promise<void> {
    await this.queue.remove(manager, [runId]);
    afterCommit(manager, () => this.signals.publish(stopChannel(runId)));
  }

  private async holding(
    job: RunJob,
    leaseSignal: AbortSignal,
    work: (session: RunSession) => Promise<void>,
  ): Promise<void> {
    const claim = { ...job.payload, runId: job.id, userId: job.userId, epoch: job.epoch };
    const stopped = new AbortController();
    const unsubscribe = this.signals.subscribe(stopChannel(job.id), () => stopped.abort());
    try {
      const signal = AbortSignal.any([leaseSignal, stopped.signal]);
      await work(await RunSession.open(claim, signal, this.conversations));
    } catch (error) {
      const isOver = stopped.signal.aborted || error instanceof RunLost || isGone(error);
      if (!isOver) throw error;
    } finally {
      unsubscribe();
    }
  }
}
