import { Module } from '@nestjs/common';
import { PlacementsController } from './placements.controller';
import { ScheduleController } from './schedule.controller';
import { TaskClassesController } from './task-classes.controller';

@Module({ controllers: [ScheduleController, TaskClassesController, PlacementsController] })
export class StudyModule {}
