import type { ConversationStatus, HistoryMessage } from '#contracts/conversation/conversations';
import { Storage } from '#platform/storage/migration';
import { column, type RowOf, Table } from '#platform/storage/table';

export const conversationRows = new Table({
  name: 'conversations',
  columns: {
    conversationId: column.key(),
    userId: column.integer(),
    title: column.json<string>(),
    status: column.key<ConversationStatus>(),
    messageCount: column.integer(),
    createdAt: column.integer(),
    /** `createdAt`, until there is a message. */
    lastMessageAt: column.integer(),
    isRunning: column.boolean(),
  },
  primaryKey: ['conversationId'],
  indexes: [['userId', 'lastMessageAt']],
});
export type ConversationRow = RowOf<typeof conversationRows>;

export type MessageBody = Omit<HistoryMessage, 'id' | 'created_at' | `retry_${string}`>;

export const messageRows = new Table({
  name: 'messages',
  columns: {
    conversationId: column.key(),
    /** The version of the event that completed the message. */
    id: column.integer(),
    userId: column.integer(),
    runId: column.key(),
    createdAt: column.integer(),
    retryGroupId: column.nullable(column.key()),
    body: column.json<MessageBody>(),
  },
  primaryKey: ['conversationId', 'id'],
  indexes: [['userId']],
});
export type MessageRow = RowOf<typeof messageRows>;

export const conversationStorage = Storage.created('conversations', '2026-12-25', [
  conversationRows,
  messageRows,
]);
