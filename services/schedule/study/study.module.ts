import { Module } from '@nestjs/common';
import { HistoryModule } from '../history/history.module';
import { PlacementsHandler } from './placements.handler';
import { GoalsHandler } from './goals.handler';
import { ViewsHandler } from './views.handler';

@Module({
  imports: [HistoryModule],
  providers: [GoalsHandler, PlacementsHandler, ViewsHandler],
})
export class StudyModule {}
