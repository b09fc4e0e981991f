import type { ImportedCalendar } from '#contracts/schedule/calendar-exchange';
import { Storage } from '#platform/storage/migration';
import { column, type RowOf, Table } from '#platform/storage/table';

export const subscriptions = new Table({
  name: 'calendar_subscriptions',
  columns: {
    userId: column.integer(),
    id: column.integer(),
    name: column.text(),
    url: column.secret(column.text()),
    alarms: column.boolean(),
    deadlinesAsWork: column.added('2026-12-31', column.nullable(column.boolean())),
    /** Of the version that is stored, so that an unchanged calendar is not sent again. */
    etag: column.nullable(column.text()),
    checkedAt: column.integer(),
    error: column.nullable(column.text()),
    lastImport: column.nullable(column.json<ImportedCalendar>()),
  },
  primaryKey: ['userId', 'id'],
});

export type Subscription = RowOf<typeof subscriptions>;

export const feeds = new Table({
  name: 'calendar_feeds',
  columns: { userId: column.integer(), secret: column.secret(column.key()) },
  primaryKey: ['userId'],
});

export const calendarStorage = Storage.created('calendars', '2026-12-25', [subscriptions, feeds]);
