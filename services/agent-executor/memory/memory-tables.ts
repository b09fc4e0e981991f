import type { MemoryKind, Statement } from '#contracts/conversation/memory';
import { Storage } from '#platform/storage/migration';
import { column, type RowOf, Table } from '#platform/storage/table';

// Memory is kept in rows and not in a stream, so that what a user deletes is gone.

export const memoryOwners = new Table({
  name: 'memory_owners',
  columns: { userId: column.integer(), enabled: column.boolean(), lastId: column.integer() },
  primaryKey: ['userId'],
});

export const memoryItems = new Table({
  name: 'memory_items',
  columns: {
    userId: column.integer(),
    id: column.integer(),
    kind: column.key<MemoryKind>(20),
    text: column.text(),
    /** Where it was learnt, and with which it is deleted. Null for what the user wrote or edited. */
    conversationId: column.nullable(column.key(64)),
    saidAt: column.integer(),
    /** 32-bit floats of unit length, in base64. */
    vector: column.nullable(column.text()),
    vectorModel: column.nullable(column.key()),
  },
  primaryKey: ['userId', 'id'],
  indexes: [['conversationId']],
});
export type MemoryItem = RowOf<typeof memoryItems>;

/** Statements that wait for the worker. Removing a row cancels its learning, even under way. */
export const memoryInbox = new Table({
  name: 'memory_inbox',
  columns: {
    conversationId: column.key(64),
    step: column.integer(),
    userId: column.integer(),
    statements: column.json<Statement[]>(),
    saidAt: column.integer(),
  },
  primaryKey: ['conversationId', 'step'],
  indexes: [['userId']],
});
export type InboxRow = RowOf<typeof memoryInbox>;

export const memoryStorage = Storage.created('memory', '2026-12-25', [
  memoryOwners,
  memoryItems,
  memoryInbox,
]);
