import { Module } from '@nestjs/common';
import { CalendarEventsController } from './calendar-events.controller';
import { DeliveryModule } from './delivery/delivery.module';
import { InboxController } from './inbox.controller';
import { TimeController } from './time.controller';

@Module({
  imports: [DeliveryModule],
  controllers: [CalendarEventsController, InboxController, TimeController],
})
export class RemindersModule {}
