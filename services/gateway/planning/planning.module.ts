import { Module } from '@nestjs/common';
import { DraftEditsController } from './draft-edits.controller';
import { PlanningController } from './planning.controller';
import { RulesController } from './rules.controller';
import { SuggestionsController } from './suggestions.controller';
import { UpkeepController } from './upkeep.controller';

@Module({
  controllers: [
    RulesController,
    DraftEditsController,
    PlanningController,
    SuggestionsController,
    UpkeepController,
  ],
})
export class PlanningModule {}
