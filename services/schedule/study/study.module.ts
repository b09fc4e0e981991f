import { Module } from '@nestjs/common';
import { HistoryModule } from '../history/history.module';
import { TodosModule } from '../todos/todos.module';
import { PlacementsHandler } from './placements.handler';
import { GoalsHandler } from './goals.handler';
import { PastedListHandler } from './pasted-list.handler';
import { ProgressHandler } from './progress.handler';
import { SettingsHandler } from './settings.handler';
import { ViewsHandler } from './views.handler';

@Module({
  imports: [HistoryModule, TodosModule],
  providers: [
    GoalsHandler,
    PlacementsHandler,
    PastedListHandler,
    ProgressHandler,
    SettingsHandler,
    ViewsHandler,
  ],
})
export class StudyModule {}
