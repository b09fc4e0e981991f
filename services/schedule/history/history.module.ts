import { Module } from '@nestjs/common';
import { contribute } from '#platform/discovery';
import { TodosModule } from '../todos/todos.module';
import { CatchUpHandler } from './catch-up.handler';
import { chatWordsRemoval, historyStorage } from './history-tables';
import { HistoryHandler } from './history.handler';
import { PastSchedules } from './past-schedules';
import { Steps } from './steps';

@Module({
  imports: [TodosModule],
  providers: [
    Steps,
    PastSchedules,
    HistoryHandler,
    CatchUpHandler,
    ...contribute(historyStorage, chatWordsRemoval),
  ],
  exports: [PastSchedules],
})
export class HistoryModule {}
