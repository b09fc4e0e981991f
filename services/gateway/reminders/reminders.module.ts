import { Module } from '@nestjs/common';
import { CalendarEventsController } from './calendar-events.controller';
import { TimeController } from './time.controller';

@Module({ controllers: [CalendarEventsController, TimeController] })
export class RemindersModule {}
