import type { Actor } from '#contracts/envelope';
import type { Change, Step } from '#contracts/schedule/history';
import { removingChatWords } from '#platform/event-store/chat-words';
import { Storage } from '#platform/storage/migration';
import { column, type RowOf, Table } from '#platform/storage/table';

/** One row per command of a schedule stream. */
export const stepRows = new Table({
  name: 'steps',
  columns: {
    userId: column.integer(),
    /** The versions of its first and last events. */
    id: column.integer(),
    lastVersion: column.integer(),
    time: column.integer(),
    actor: column.key<Actor>(),
    command: column.key(),
    summary: column.text(),
    changes: column.json<Change[]>(),
    changeCount: column.integer(),
    reverses: column.nullable(column.integer()),
    status: column.key<Step['status']>(),
    /** The version at which it took that status, by which undo and redo find the latest. */
    statusVersion: column.integer(),
  },
  primaryKey: ['userId', 'id'],
  indexes: [['userId', 'status', 'statusVersion']],
});
export type StepRow = RowOf<typeof stepRows>;

/** Past states. Unlike the stream's snapshot, the older ones are kept. */
export const checkpointRows = new Table({
  name: 'checkpoints',
  columns: {
    userId: column.integer(),
    version: column.integer(),
    layout: column.integer(),
    /** A packed `Schedule`. */
    state: column.text(),
  },
  primaryKey: ['userId', 'version'],
});

export const chatWordsRemoval = new Storage(
  [],
  [
    removingChatWords('events', {
      events: { columns: ['envelope'], by: 'streamId' },
      receipts: { columns: ['result'], by: 'streamId' },
      snapshots: { columns: ['state'], by: 'streamId' },
      steps: { columns: ['summary', 'changes'], by: 'userId' },
      checkpoints: { columns: ['state'], by: 'userId' },
    }),
  ],
);

export const historyStorage = Storage.created('history', '2026-12-25', [stepRows, checkpointRows]);
