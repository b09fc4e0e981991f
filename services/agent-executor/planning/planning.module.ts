import { Module } from '@nestjs/common';
import { contribute } from '#platform/discovery';
import { arrange } from './arrange.tool';
import { catchUp } from './catch-up.tool';
import { DraftEditsHandler } from './draft-edits.handler';
import { dropRule } from './drop-rule.tool';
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
    ...contribute(arrange, catchUp, dropRule, explainItemTool, markItem),
  ],
})
export class PlanningModule {}
