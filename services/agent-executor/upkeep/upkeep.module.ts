import { Module } from '@nestjs/common';
import { contribute } from '#platform/discovery';
import { Briefs } from './briefs';
import { PlanWatch } from './plan-watch';
import { ProposalDrafts } from './proposal-drafts';
import { ScheduleConsumer, UpkeepTimer } from './upkeep-timer';
import { upkeepStorage, UpkeepTable } from './upkeep-table';
import { UpkeepHandler } from './upkeep.handler';

@Module({
  controllers: [ScheduleConsumer],
  providers: [
    UpkeepTable,
    ProposalDrafts,
    PlanWatch,
    Briefs,
    UpkeepTimer,
    UpkeepHandler,
    ...contribute(upkeepStorage),
  ],
})
export class UpkeepModule {}
