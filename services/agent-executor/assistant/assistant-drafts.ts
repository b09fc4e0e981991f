import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { decisionOf } from '#domain/decider';
import { ownCommand } from '#platform/event-store/streams';
import { Database } from '#platform/storage/database';
import { insertIfAbsent } from '#platform/storage/insert-rows';
import { Storage } from '#platform/storage/migration';
import { column, Table } from '#platform/storage/table';
import { Conversations } from '../conversations/conversations';

const assistantDrafts = new Table({
  name: 'assistant_drafts',
  columns: { userId: column.integer(), conversationId: column.key() },
  primaryKey: ['userId'],
});

export const assistantStorage = Storage.created('assistant-drafts', '2026-12-25', [
  assistantDrafts,
]);

/** An assistant's draft and rules live in a conversation of their own, one per user. */
@Injectable()
export class AssistantDrafts {
  constructor(
    private readonly database: Database,
    private readonly conversations: Conversations,
  ) {}

  async conversationOf(userId: number): Promise<string> {
    const known = await this.remembered(userId);
    const { erased } = await this.conversations.streams.load(known);
    if (erased)
      await this.database.use((manager) =>
        manager.delete(assistantDrafts, { userId, conversationId: known }),
      );

    const id = erased ? await this.remembered(userId) : known;
    await this.conversations.startOrExecute(
      id,
      ownCommand(userId, 'StartAssistantDraft', 'agent'),
      (conversation) =>
        decisionOf(conversation.userId === 0 ? [{ type: 'ConversationStarted', userId }] : []),
    );
    return id;
  }

  private remembered(userId: number): Promise<string> {
    return this.database.use(async (manager) => {
      const fresh = { userId, conversationId: randomUUID() };
      await insertIfAbsent(manager, assistantDrafts, fresh);
      return (await manager.findOneByOrFail(assistantDrafts, { userId })).conversationId;
    });
  }
}
