import { Module } from '@nestjs/common';
import { contribute } from '#platform/discovery';
import { TodosModule } from '../todos/todos.module';
import { CalendarEventsHandler } from './calendar-events.handler';
import { ClockRecord, clockRecordStorage } from './clock-record';
import { InboxHandler } from './inbox.handler';
import { Inboxes } from './inboxes';
import { LiveFeedHandler } from './live-feed.handler';
import { ReminderTimer } from './reminder-timer';
import { TimeHandler } from './time.handler';
import { TimerProjections } from './timer-projections';
import { timerStorage, TimerTable } from './timer-table';

@Module({
  imports: [TodosModule],
  providers: [
    CalendarEventsHandler,
    TimeHandler,
    Inboxes,
    InboxHandler,
    LiveFeedHandler,
    TimerTable,
    ClockRecord,
    TimerProjections,
    ReminderTimer,
    ...contribute(timerStorage, clockRecordStorage),
  ],
  exports: [Inboxes],
})
export class RemindersModule {}
