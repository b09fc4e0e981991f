import { Module } from '@nestjs/common';
import { DraftEditsHandler } from './draft-edits.handler';
import { InsightHandler } from './insight.handler';
import { RulesHandler } from './rules.handler';
import { Situations } from './situations';

@Module({
  providers: [Situations, DraftEditsHandler, RulesHandler, InsightHandler],
})
export class PlanningModule {}
