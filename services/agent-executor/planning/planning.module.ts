import { Module } from '@nestjs/common';
import { DraftEditsHandler } from './draft-edits.handler';
import { InsightHandler } from './insight.handler';
import { RulesHandler } from './rules.handler';
import { SaveDraftHandler } from './save-draft.handler';

@Module({
  providers: [SaveDraftHandler, DraftEditsHandler, RulesHandler, InsightHandler],
})
export class PlanningModule {}
