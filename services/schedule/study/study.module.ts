import { Module } from '@nestjs/common';
import { HistoryModule } from '../history/history.module';
import { PlacementsHandler } from './placements.handler';
import { TaskClassesHandler } from './task-classes.handler';
import { ViewsHandler } from './views.handler';

@Module({
  imports: [HistoryModule],
  providers: [TaskClassesHandler, PlacementsHandler, ViewsHandler],
})
export class StudyModule {}
