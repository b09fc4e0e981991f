import { Injectable } from '@nestjs/common';
import type { CommandContext } from '#contracts/call';
import { runChannel } from '#contracts/conversation/chat';
import { conversationCatalog, type ConversationEvent } from '#contracts/conversation/events';
import { Refusal } from '#contracts/refusal';
import { Topics } from '#contracts/topics';
import { StreamFactory } from '#platform/event-store/stream-factory';
import { type Decide, StreamErased, type Streams } from '#platform/event-store/streams';
import { Signals } from '#platform/signals/signals';
import { afterCommit } from '#platform/storage/database';
import { type Conversation, evolveConversation, NO_CONVERSATION } from './conversation';

const notFound = (id: string): Refusal =>
  new Refusal('conversation-not-found', `There is no conversation ${id}.`);

/** Conversation streams. Another user's, like a deleted one, is simply not found. */
@Injectable()
export class Conversations {
  readonly streams: Streams<Conversation, ConversationEvent>;

  constructor(factory: StreamFactory, signals: Signals) {
    this.streams = factory.open({
      name: 'conversation',
      catalog: conversationCatalog,
      initial: NO_CONVERSATION,
      evolve: evolveConversation,
      snapshotLayout: 1,
      topicOf: ({ type }) => (type === 'BudgetExceeded' ? Topics.budgetExceeded : undefined),
    });
    this.streams.addProjection((manager, { key }) => {
      afterCommit(manager, () => signals.publish(runChannel(key)));
      return Promise.resolve();
    });
  }

  async get(id: string, { userId }: { userId: number }): Promise<Conversation> {
    const { state } = await this.streams.load(id);
    if (state.userId !== userId) throw notFound(id);
    return state;
  }

  execute<Result>(
    id: string,
    context: CommandContext,
    decide: Decide<Conversation, ConversationEvent, Result>,
  ): Promise<Result> {
    return this.startOrExecute(id, context, (conversation, at) => {
      if (conversation.userId === 0) throw notFound(id);
      return decide(conversation, at);
    });
  }

  /** Also lets `decide` see an unused id, as a conversation with no user yet. */
  async startOrExecute<Result>(
    id: string,
    context: CommandContext,
    decide: Decide<Conversation, ConversationEvent, Result>,
  ): Promise<Result> {
    try {
      return await this.streams.execute(id, context, (conversation, at) => {
        if (conversation.userId !== 0 && conversation.userId !== context.userId) throw notFound(id);
        return decide(conversation, at);
      });
    } catch (error) {
      throw error instanceof StreamErased ? notFound(id) : error;
    }
  }
}
