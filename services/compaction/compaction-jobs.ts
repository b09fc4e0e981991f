import { Injectable } from '@nestjs/common';
import {
  type BudgetExceeded,
  compactionCatalog,
  type SummaryWritten,
} from '#contracts/conversation/context';
import { Topics } from '#contracts/topics';
import { happen } from '#domain/decider';
import { configuredModel } from '#llm/configured-model';
import type { Model } from '#llm/model';
import { StreamFactory } from '#platform/event-store/stream-factory';
import { ownCommand, type Streams } from '#platform/event-store/streams';
import type { Job, JobQueue, NewJob } from '#platform/leases/job-queue';
import { Jobs } from '#platform/leases/jobs';
import { Settings } from '#platform/settings';
import { Database } from '#platform/storage/database';

const MAX_SUMMARY_TOKENS = 4000;
const INSTRUCTION =
  "Summarise this conversation. Keep the student's goals, constraints and decisions.";

@Injectable()
export class CompactionJobs {
  private readonly queue: JobQueue<BudgetExceeded>;
  private readonly summaries: Streams<null, SummaryWritten>;
  private readonly model: Model | undefined;

  constructor(
    private readonly database: Database,
    jobs: Jobs,
    factory: StreamFactory,
    settings: Settings,
  ) {
    this.model = configuredModel(settings);
    this.summaries = factory.open({
      name: 'summaries',
      catalog: compactionCatalog,
      initial: null,
      evolve: () => null,
      snapshotLayout: 1,
      topicOf: () => Topics.summaryWritten,
    });
    this.queue = jobs.queue('summaries');
    jobs.work(this.queue, {
      slots: 4,
      maxAttempts: 5,
      run: (job, signal) => this.summarise(job, signal),
    });
  }

  enqueue(job: NewJob<BudgetExceeded>): Promise<void> {
    return this.database.use((manager) => this.queue.add(manager, job));
  }

  private async summarise(
    { id, userId, payload }: Job<BudgetExceeded>,
    signal: AbortSignal,
  ): Promise<void> {
    const { conversationId, throughEntry } = payload;
    const text = `${payload.previousSummary}\n${payload.text}`;
    const messages = [
      { role: 'system', text: INSTRUCTION },
      { role: 'user', text },
    ] as const;
    const reply = await this.model?.reply(
      { messages: [...messages], maxOutputTokens: MAX_SUMMARY_TOKENS },
      { signal },
    );
    const summary = reply?.text ?? text.slice(-MAX_SUMMARY_TOKENS);

    await this.summaries.execute(
      conversationId,
      { ...ownCommand(userId, 'WriteSummary'), commandId: id },
      () => happen([{ type: 'SummaryWritten', conversationId, throughEntry, summary }]),
    );
  }
}
