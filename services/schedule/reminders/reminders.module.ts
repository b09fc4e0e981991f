import { Module } from '@nestjs/common';
import { CalendarEventsHandler } from './calendar-events.handler';

@Module({ providers: [CalendarEventsHandler] })
export class RemindersModule {}
