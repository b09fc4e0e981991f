import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import { Database } from '#platform/storage/database';
import { Storage } from '#platform/storage/migration';
import { column, Table } from '#platform/storage/table';
import { conversationRows } from '../conversations/conversation-tables';
import { Conversations } from '../conversations/conversations';

const MAX_DRAFTS_LISTED = 10;

const openDrafts = new Table({
  name: 'open_drafts',
  columns: { conversationId: column.key(), userId: column.integer(), changedAt: column.integer() },
  primaryKey: ['conversationId'],
  indexes: [['userId', 'changedAt']],
});

export const openDraftStorage = Storage.created('open-drafts', '2026-12-31', [openDrafts]);

export interface OpenDraft {
  conversationId: string;
  title: string;
  changedAt: number;
}

/** The conversations whose draft has steps. One without a message can be found in no other way. */
@Injectable()
export class OpenDrafts {
  constructor(
    private readonly database: Database,
    conversations: Conversations,
  ) {
    conversations.streams.addReadModel({
      name: 'open-drafts',
      project: async (manager, { key: conversationId, userId, envelopes, before, after }) => {
        if (after.draft === before.draft) return;
        await manager.delete(openDrafts, { conversationId });
        if (
          after.draft.proposal ||
          after.draft.steps.every(({ commands }) => commands.length === 0)
        )
          return;
        const changedAt = Date.parse(envelopes[0]?.time ?? '');
        await manager.insert(openDrafts, { conversationId, userId, changedAt });
      },
      clear: (manager, { key: conversationId }) => manager.delete(openDrafts, { conversationId }),
    });
  }

  latest(userId: number): Promise<OpenDraft[]> {
    return this.database.use(async (manager) => {
      const order = { changedAt: 'DESC' } as const;
      const rows = await manager.find(openDrafts, {
        where: { userId },
        order,
        take: MAX_DRAFTS_LISTED,
      });
      const ids = rows.map(({ conversationId }) => conversationId);
      const titled = await manager.findBy(conversationRows, { conversationId: In(ids) });
      return rows.map(({ conversationId, changedAt }) => ({
        conversationId,
        changedAt,
        title: titled.find((row) => row.conversationId === conversationId)?.title ?? '',
      }));
    });
  }
}
