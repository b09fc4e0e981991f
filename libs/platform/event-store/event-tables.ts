import type { Envelope } from '#contracts/envelope';
import { column, Table } from '../storage/table';

export interface EventTables {
  streams: Table<{ id: string; userId: number; version: number; erased: boolean }>;
  events: Table<{ streamId: string; version: number; userId: number; envelope: Envelope }>;
  receipts: Table<{
    streamId: string;
    commandId: string;
    userId: number;
    fingerprint: string | null;
    result: string | null;
  }>;
  snapshots: Table<{
    streamId: string;
    userId: number;
    version: number;
    layout: number;
    state: string;
  }>;
}

/** The tables of one event store. A service that keeps a replica has a second set, under a prefix. */
export function eventTables(prefix = ''): EventTables {
  const ofStream = { streamId: column.key(), userId: column.integer() };
  return {
    streams: new Table({
      name: `${prefix}streams`,
      columns: {
        id: column.key(),
        userId: column.integer(),
        version: column.integer(),
        erased: column.boolean(),
      },
      primaryKey: ['id'],
      indexes: [['userId']],
    }),
    events: new Table({
      name: `${prefix}events`,
      columns: { ...ofStream, version: column.integer(), envelope: column.json<Envelope>() },
      primaryKey: ['streamId', 'version'],
    }),
    receipts: new Table({
      name: `${prefix}receipts`,
      columns: {
        ...ofStream,
        commandId: column.key(),
        fingerprint: column.nullable(column.key()),
        result: column.nullable(column.text()),
      },
      primaryKey: ['streamId', 'commandId'],
    }),
    snapshots: new Table({
      name: `${prefix}snapshots`,
      columns: {
        ...ofStream,
        version: column.integer(),
        layout: column.integer(),
        state: column.text(),
      },
      primaryKey: ['streamId'],
    }),
  };
}
