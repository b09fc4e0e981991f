import { Module } from '@nestjs/common';
import { contribute } from '#platform/discovery';
import { Archive } from './archive';
import { BudgetCheck } from './budget-check';
import { contextStorage } from './context-tables';
import { ContextWindow } from './context-window';
import { MemoryModule } from '../memory/memory.module';
import { Recall } from './recall/recall';
import { recallTool } from './recall/recall.tool';
import { StatsProjection } from './stats/stats-projection';
import { StatsHandler } from './stats/stats.handler';
import { SummaryConsumer } from './summary.consumer';

@Module({
  imports: [MemoryModule],
  controllers: [SummaryConsumer],
  providers: [
    ContextWindow,
    Archive,
    BudgetCheck,
    StatsProjection,
    StatsHandler,
    Recall,
    { provide: Symbol('recall'), useFactory: recallTool, inject: [Recall] },
    ...contribute(contextStorage),
  ],
  exports: [ContextWindow],
})
export class ContextModule {}
