import { Module } from '@nestjs/common';
import { contribute } from '#platform/discovery';
import { BriefsConsumer } from './briefs.consumer';
import { ChannelStore } from './channel-store';
import { Courier } from './courier';
import { DeliveryLog } from './delivery-log';
import { DeliveryRecords } from './delivery-records';
import { deliveryStorage } from './delivery-tables';
import { DeliveryController } from './delivery.controller';
import { Dispatcher } from './dispatcher';
import { PushIdentity } from './push-identity';
import { RemindersConsumer } from './reminders.consumer';

@Module({
  controllers: [DeliveryController, RemindersConsumer, BriefsConsumer],
  providers: [
    ChannelStore,
    DeliveryLog,
    DeliveryRecords,
    PushIdentity,
    Courier,
    Dispatcher,
    ...contribute(deliveryStorage),
  ],
})
export class DeliveryModule {}
