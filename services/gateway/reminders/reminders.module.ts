import { Module } from '@nestjs/common';
import { CalendarEventsController } from './calendar-events.controller';
import { InboxController } from './inbox.controller';
import { TimeController } from './time.controller';

@Module({ controllers: [CalendarEventsController, InboxController, TimeController] })
export class RemindersModule {}
