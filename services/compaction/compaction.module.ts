import { Controller, Module } from '@nestjs/common';
import { conversationCatalog } from '#contracts/conversation/events';
import type { Envelope } from '#contracts/envelope';
import { Topics } from '#contracts/topics';
import { Consumes } from '#platform/bus/consumes';
import { contribute } from '#platform/discovery';
import { backgroundService } from '#platform/service';
import { CompactionJobs } from './compaction-jobs';
import { answerStorage, PublishedSummaries } from './published-summaries';
import { SummaryWriter } from './summary-writer';

@Controller()
export class BudgetConsumer {
  constructor(private readonly jobs: CompactionJobs) {}

  @Consumes(Topics.budgetExceeded)
  async onBudgetExceeded(envelope: Envelope): Promise<void> {
    const event = conversationCatalog.decode(envelope);
    if (event.type !== 'BudgetExceeded') return;
    await this.jobs.enqueue({ ...event, userId: envelope.userid, requestSeq: envelope.streamseq });
  }
}

@Module({
  controllers: [BudgetConsumer],
  providers: [CompactionJobs, SummaryWriter, PublishedSummaries, ...contribute(answerStorage)],
})
export class CompactionModule {}

export const startCompaction = backgroundService('compaction', CompactionModule);
