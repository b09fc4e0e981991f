import { Injectable } from '@nestjs/common';
import type { BudgetExceeded } from '#contracts/conversation/context';
import type { JobQueue } from '#platform/leases/job-queue';
import { Jobs } from '#platform/leases/jobs';
import { setting, Settings } from '#platform/settings';
import { Database } from '#platform/storage/database';
import { ErasedUsers } from '#platform/user-data/erased-users';
import { PublishedSummaries, type RequestId } from './published-summaries';
import type { Summary } from './summariser';
import { SummaryWriter } from './summary-writer';

const MAX_ATTEMPTS = 5;
const SLOTS_PER_USER = 2;

const jobSettings = { COMPACTION_SLOTS: setting.integer(1).default(8) };

export type SummaryRequest = BudgetExceeded & RequestId;

/** A slice is a job under a lease, so any replica takes it, also from one that was killed. */
@Injectable()
export class CompactionJobs {
  private readonly queue: JobQueue<SummaryRequest>;

  constructor(
    private readonly database: Database,
    private readonly published: PublishedSummaries,
    private readonly erasedUsers: ErasedUsers,
    writer: SummaryWriter,
    jobs: Jobs,
    settings: Settings,
  ) {
    this.queue = jobs.queue('summaries');
    jobs.work(this.queue, {
      slots: settings.read(jobSettings).COMPACTION_SLOTS,
      slotsPerUser: SLOTS_PER_USER,
      maxAttempts: MAX_ATTEMPTS,
      run: ({ payload }, signal) =>
        this.answer(payload, () => writer.write(payload, payload.userId, signal)),
      giveUp: ({ payload }) =>
        this.answer(payload, () => writer.extract(payload, `${MAX_ATTEMPTS} attempts broke off.`)),
    });
  }

  /** Requests that continue the same summary are one job. */
  enqueue(request: SummaryRequest): Promise<void> {
    const { conversationId, after, userId } = request;
    const job = { id: `${conversationId}/${after}`, userId, payload: request };
    return this.database.use((manager) => this.queue.add(manager, job));
  }

  private async answer(request: SummaryRequest, write: () => Promise<Summary>): Promise<void> {
    if (await this.published.hasAnswered(request)) return;
    const { conversationId, after, through, userId } = request;
    const summary = await write();
    // The account may have gone while the model was writing.
    if (await this.erasedUsers.has(userId)) return;
    await this.published.publish(request, {
      type: 'SummaryWritten',
      conversationId,
      after,
      through,
      ...summary,
    });
  }
}
