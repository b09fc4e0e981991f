import { Module } from '@nestjs/common';
import { HistoryController } from './history.controller';
import { SubscriberController } from './subscriber.controller';

@Module({ controllers: [HistoryController, SubscriberController] })
export class HistoryModule {}
