import { Module } from '@nestjs/common';
import { contribute } from '#platform/discovery';
import { backgroundService } from '#platform/service';
import { BudgetConsumer } from './budget.consumer';
import { CompactionJobs } from './compaction-jobs';
import { answerStorage, PublishedSummaries } from './published-summaries';
import { SummaryWriter } from './summary-writer';

@Module({
  controllers: [BudgetConsumer],
  providers: [CompactionJobs, SummaryWriter, PublishedSummaries, ...contribute(answerStorage)],
})
export class CompactionModule {}

export const startCompaction = backgroundService('compaction', CompactionModule);
