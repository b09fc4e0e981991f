import type { DeliveryView, Target } from '#contracts/reminders/delivery';
import { Storage } from '#platform/storage/migration';
import { column, type RowOf, Table } from '#platform/storage/table';

export const channels = new Table({
  name: 'reminder_channels',
  columns: {
    userId: column.integer(),
    id: column.integer(),
    name: column.text(),
    target: column.secret(column.json<Target>()),
    enabled: column.boolean(),
    createdAt: column.integer(),
  },
  primaryKey: ['userId', 'id'],
});
export type Channel = RowOf<typeof channels>;

export const deliveries = new Table({
  name: 'reminder_deliveries',
  columns: {
    userId: column.integer(),
    id: column.key(),
    channelId: column.integer(),
    channelName: column.text(),
    reminderId: column.nullable(column.integer()),
    title: column.text(),
    status: column.key<DeliveryView['status']>(),
    attempts: column.integer(),
    error: column.nullable(column.text()),
    createdAt: column.integer(),
    updatedAt: column.integer(),
  },
  primaryKey: ['userId', 'id'],
  indexes: [['userId', 'createdAt']],
});
export type Delivery = RowOf<typeof deliveries>;

/** One row: the key pair by which push services know this installation. */
export const pushKeys = new Table({
  name: 'push_keys',
  columns: {
    id: column.integer(),
    publicKey: column.key(),
    privateKey: column.secret(column.key()),
  },
  primaryKey: ['id'],
});

export const deliveryStorage = Storage.created('reminder-delivery', '2026-12-25', [
  channels,
  deliveries,
  pushKeys,
]);
