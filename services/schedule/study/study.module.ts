import { Module } from '@nestjs/common';
import { PlacementsHandler } from './placements.handler';
import { TaskClassesHandler } from './task-classes.handler';
import { ViewsHandler } from './views.handler';

@Module({ providers: [TaskClassesHandler, PlacementsHandler, ViewsHandler] })
export class StudyModule {}
