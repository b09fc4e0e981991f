import { Module } from '@nestjs/common';
import { PlacementsController } from './placements.controller';
import { ScheduleController } from './schedule.controller';
import { GoalsController } from './goals.controller';

@Module({ controllers: [ScheduleController, GoalsController, PlacementsController] })
export class StudyModule {}
