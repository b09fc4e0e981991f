import { Module } from '@nestjs/common';
import { backgroundService } from '#platform/service';
import { BudgetConsumer } from './budget.consumer';
import { CompactionJobs } from './compaction-jobs';

@Module({ controllers: [BudgetConsumer], providers: [CompactionJobs] })
class CompactionModule {}

export const startCompaction = backgroundService('compaction', CompactionModule);
