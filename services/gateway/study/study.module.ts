import { Module } from '@nestjs/common';
import { ScheduleController } from './schedule.controller';
import { TaskClassesController } from './task-classes.controller';

@Module({ controllers: [ScheduleController, TaskClassesController] })
export class StudyModule {}
