import { Injectable } from '@nestjs/common';
import { In, MoreThan } from 'typeorm';
import type { ConversationStatus } from '#contracts/conversation/conversations';
import { Database } from '#platform/storage/database';
import {
  type ConversationRow,
  conversationRows,
  type MessageRow,
  messageRows,
} from './conversation-tables';
import { Conversations, notFound } from './conversations';
import { projectHistory } from './history-projection';

const MAX_HISTORY_LENGTH = 1200;

interface Page {
  skip: number;
  take: number;
}

/** The read side of conversations. It is written with their events, so it is never behind. */
@Injectable()
export class History {
  constructor(
    private readonly database: Database,
    conversations: Conversations,
  ) {
    conversations.streams.addReadModel({
      name: 'conversations',
      project: projectHistory,
      clear: async (manager, { key: conversationId }) => {
        await manager.delete(messageRows, { conversationId });
        await manager.delete(conversationRows, { conversationId });
      },
    });
  }

  async conversation(id: string, userId: number): Promise<ConversationRow> {
    const row = await this.database.use((manager) =>
      manager.findOneBy(conversationRows, { conversationId: id, userId }),
    );
    if (!row) throw notFound(id);
    return row;
  }

  /** One page of those with a message, latest first, and the number of all. */
  conversations(
    userId: number,
    status: ConversationStatus | undefined,
    page: Page,
  ): Promise<[ConversationRow[], number]> {
    return this.database.use((manager) =>
      manager.findAndCount(conversationRows, {
        where: { userId, messageCount: MoreThan(0), ...(status && { status }) },
        order: { lastMessageAt: 'DESC', conversationId: 'ASC' },
        ...page,
      }),
    );
  }

  countRunning(userId: number): Promise<number> {
    return this.database.use((manager) =>
      manager.countBy(conversationRows, { userId, isRunning: true }),
    );
  }

  /** Oldest first. */
  async latestMessages(conversationId: string): Promise<MessageRow[]> {
    const rows = await this.database.use((manager) =>
      manager.find(messageRows, {
        where: { conversationId },
        order: { id: 'DESC' },
        take: MAX_HISTORY_LENGTH,
      }),
    );
    return rows.reverse();
  }

  messages(conversationId: string, ids: number[]): Promise<MessageRow[]> {
    return this.database.use((manager) =>
      manager.findBy(messageRows, { conversationId, id: In(ids) }),
    );
  }
}
