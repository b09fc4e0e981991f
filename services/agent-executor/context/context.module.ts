import { Module } from '@nestjs/common';
import { contribute } from '#platform/discovery';
import { Archive } from './archive';
import { BudgetCheck } from './budget-check';
import { contextStorage } from './context-tables';
import { ContextWindow } from './context-window';
import { StatsProjection } from './stats/stats-projection';
import { StatsHandler } from './stats/stats.handler';
import { SummaryConsumer } from './summary.consumer';

@Module({
  controllers: [SummaryConsumer],
  providers: [
    ContextWindow,
    Archive,
    BudgetCheck,
    StatsProjection,
    StatsHandler,
    ...contribute(contextStorage),
  ],
  exports: [ContextWindow],
})
export class ContextModule {}
