import { Module } from '@nestjs/common';
import { CalendarEventsHandler } from './calendar-events.handler';
import { TimeHandler } from './time.handler';

@Module({ providers: [CalendarEventsHandler, TimeHandler] })
export class RemindersModule {}
