import type { CompactionView, RoundStats } from '#contracts/conversation/context-stats';
import { Storage } from '#platform/storage/migration';
import { column, Table } from '#platform/storage/table';
import type { Step } from '../conversations/step';

const inConversation = {
  conversationId: column.key(64),
  id: column.integer(),
  userId: column.integer(),
};

export const archivedSteps = new Table({
  name: 'archived_steps',
  columns: { ...inConversation, step: column.json<Step>() },
  primaryKey: ['conversationId', 'id'],
  indexes: [['userId']],
});

export const roundRows = new Table({
  name: 'context_rounds',
  columns: { ...inConversation, stats: column.json<RoundStats>() },
  primaryKey: ['conversationId', 'id'],
  indexes: [['userId']],
});

export const compactionRows = new Table({
  name: 'compactions',
  columns: { ...inConversation, view: column.json<CompactionView>() },
  primaryKey: ['conversationId', 'id'],
  indexes: [['userId']],
});

export const contextStorage = Storage.created('context', '2026-12-25', [
  archivedSteps,
  roundRows,
  compactionRows,
]);
