import { Module } from '@nestjs/common';
import { PlacementsController } from './placements.controller';
import { ScheduleController } from './schedule.controller';
import { GoalsController } from './goals.controller';
import { ProgressController } from './progress.controller';
import { StudySettingsController } from './settings.controller';

@Module({
  controllers: [
    ScheduleController,
    GoalsController,
    PlacementsController,
    ProgressController,
    StudySettingsController,
  ],
})
export class StudyModule {}
