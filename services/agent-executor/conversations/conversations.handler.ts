import { Injectable } from '@nestjs/common';
import type { CommandContext, InputOf, OutputOf } from '#contracts/call';
import {
  ChangeConversation,
  type ConversationMeta,
  DeleteConversation,
  GetConversation,
  GetHistory,
  type HistoryMessage,
  ListConversations,
  MAX_PAGE_SIZE,
} from '#contracts/conversation/conversations';
import type { ConversationEvent } from '#contracts/conversation/events';
import { decisionOf } from '#domain/decider';
import { currentTerm } from '#domain/schedule';
import { Answers } from '#platform/calls/answers';
import { ScheduleReplica } from '../replica/schedule-replica';
import { pendingInteractionId } from './conversation';
import { Conversations } from './conversations';
import { History } from './history';
import { messagesOf, metaOf } from './history-views';

const DEFAULT_PAGE_SIZE = 20;

@Injectable()
export class ConversationsHandler {
  constructor(
    private readonly conversations: Conversations,
    private readonly history: History,
    private readonly replica: ScheduleReplica,
  ) {}

  @Answers(GetConversation)
  async meta(
    { conversation_id }: InputOf<typeof GetConversation>,
    { userId }: CommandContext,
  ): Promise<ConversationMeta> {
    const row = await this.history.conversation(conversation_id, userId);
    const { draft } = await this.conversations.get(conversation_id, { userId });
    return { ...metaOf(row, await this.timeZoneOf(userId)), has_draft: draft.revision > 0 };
  }

  @Answers(ListConversations)
  async list(
    query: InputOf<typeof ListConversations>,
    { userId }: CommandContext,
  ): Promise<OutputOf<typeof ListConversations>> {
    const page = query.page || 1;
    const size = Math.min(query.limit || query.page_size || DEFAULT_PAGE_SIZE, MAX_PAGE_SIZE);
    const [rows, total] = await this.history.conversations(userId, query.status, {
      skip: (page - 1) * size,
      take: size,
    });
    const timeZone = await this.timeZoneOf(userId);
    const list = rows.map((row) => metaOf(row, timeZone));
    return { list, page, page_size: size, limit: size, total, has_more: page * size < total };
  }

  @Answers(GetHistory)
  async messages(
    { conversation_id }: InputOf<typeof GetHistory>,
    context: CommandContext,
  ): Promise<HistoryMessage[]> {
    const rows = await this.history.latestMessages(conversation_id);
    // Read second, so that a confirmation in the rows is never newer than the state.
    const conversation = await this.conversations.get(conversation_id, context);
    const timeZone = await this.timeZoneOf(context.userId);
    return messagesOf(rows, pendingInteractionId(conversation), timeZone);
  }

  @Answers(ChangeConversation)
  async change(
    { conversation_id, title, status }: InputOf<typeof ChangeConversation>,
    context: CommandContext,
  ): Promise<ConversationMeta> {
    const events: ConversationEvent[] = [];
    if (title) events.push({ type: 'ConversationTitled', title });
    if (status) events.push({ type: 'ConversationFiled', status });
    await this.conversations.execute(conversation_id, context, () => decisionOf(events));
    return this.meta({ conversation_id }, context);
  }

  @Answers(DeleteConversation)
  async delete(
    { conversation_id }: InputOf<typeof DeleteConversation>,
    context: CommandContext,
  ): Promise<undefined> {
    await this.conversations.delete(conversation_id, context);
  }

  private async timeZoneOf(userId: number): Promise<string> {
    return currentTerm(await this.replica.current(userId)).timeZone;
  }
}
