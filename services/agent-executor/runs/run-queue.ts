import { Injectable } from '@nestjs/common';
import { Refusal } from '#contracts/refusal';
import type { Job } from '#platform/leases/job-queue';
import { Jobs } from '#platform/leases/jobs';
import { setting, Settings } from '#platform/settings';
import { Conversations } from '../conversations/conversations';
import { RunLoop } from './run-loop';
import { RunLost, RunSession } from './run-session';

const MAX_ATTEMPTS = 6;

const runSettings = {
  RUN_SLOTS: setting.integer(1).default(200),
  RUN_SLOTS_PER_USER: setting.integer(1).default(4),
};

type RunJob = Job<{ conversationId: string }>;

/** A run is a job, written with its message, so a lease owns it and it outlives its executor. */
@Injectable()
export class RunQueue {
  constructor(
    private readonly conversations: Conversations,
    loop: RunLoop,
    jobs: Jobs,
    settings: Settings,
  ) {
    const { RUN_SLOTS, RUN_SLOTS_PER_USER } = settings.read(runSettings);
    const queue = jobs.queue<RunJob['payload']>('runs');

    conversations.streams.addProjection(async (manager, { key, userId, events }) => {
      const posted = events.find((event) => event.type === 'MessagePosted');
      if (posted)
        await queue.add(manager, { id: posted.runId, userId, payload: { conversationId: key } });
    });
    jobs.work(queue, {
      slots: RUN_SLOTS,
      slotsPerUser: RUN_SLOTS_PER_USER,
      maxAttempts: MAX_ATTEMPTS,
      run: (job, signal) => this.holding(job, signal, (session) => loop.drive(session)),
      giveUp: (job) =>
        this.holding(job, new AbortController().signal, (session) =>
          loop.fail(session, 'The server could not finish this request.'),
        ),
    });
  }

  private async holding(
    job: RunJob,
    signal: AbortSignal,
    work: (session: RunSession) => Promise<void>,
  ): Promise<void> {
    const claim = { ...job.payload, runId: job.id, userId: job.userId, epoch: job.epoch };
    try {
      await work(await RunSession.open(claim, signal, this.conversations));
    } catch (error) {
      const isDeleted = error instanceof Refusal && error.code === 'conversation-not-found';
      if (!isDeleted && !(error instanceof RunLost)) throw error;
    }
  }
}
