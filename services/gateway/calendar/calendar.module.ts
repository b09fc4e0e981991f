import { Module } from '@nestjs/common';
import { contribute } from '#platform/discovery';
import { CalendarExport } from './calendar-export';
import { CalendarFilesController } from './calendar-files.controller';
import { CalendarImport } from './calendar-import';
import { CalendarPool } from './calendar-pool';
import { calendarStorage } from './calendar-tables';
import { FeedController } from './feed.controller';
import { Feeds } from './feeds';
import { RemoteCalendars } from './remote-calendars';
import { SubscriptionRecords } from './subscription-records';
import { SubscriptionStore } from './subscription-store';
import { Subscriptions } from './subscriptions';
import { SubscriptionsController } from './subscriptions.controller';

@Module({
  controllers: [CalendarFilesController, FeedController, SubscriptionsController],
  providers: [
    CalendarPool,
    CalendarImport,
    CalendarExport,
    Feeds,
    RemoteCalendars,
    Subscriptions,
    SubscriptionStore,
    SubscriptionRecords,
    ...contribute(calendarStorage),
  ],
})
export class CalendarModule {}
