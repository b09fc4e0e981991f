import { Module } from '@nestjs/common';
import { contribute } from '#platform/discovery';
import { DraftEditsHandler } from './draft-edits.handler';
import { explainItemTool } from './explain-item.tool';
import { InsightHandler } from './insight.handler';
import { markItem } from './mark-item.tool';
import { RulesHandler } from './rules.handler';
import { Situations } from './situations';

@Module({
  providers: [
    Situations,
    DraftEditsHandler,
    RulesHandler,
    InsightHandler,
    ...contribute(explainItemTool, markItem),
  ],
})
export class PlanningModule {}
