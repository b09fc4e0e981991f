import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { CommandContext } from '#contracts/call';
import { runChannel } from '#contracts/conversation/chat';
import type { ConversationEvent } from '#contracts/conversation/events';
import { ScrubStorage } from '#contracts/operations';
import { Refusal } from '#contracts/refusal';
import { Topics } from '#contracts/topics';
import { conversationId } from '#contracts/values';
import { Bus, CONVERSATION_TOPICS } from '#platform/bus/bus';
import { Calls, onBehalfOf } from '#platform/calls/calls';
import { StreamFactory } from '#platform/event-store/stream-factory';
import { type Decide, StreamErased, type Streams } from '#platform/event-store/streams';
import { Signals } from '#platform/signals/signals';
import { afterCommit, Database } from '#platform/storage/database';
import { type Conversation, conversationFold } from './conversation';
import { cancelRun } from './endings';

/** Deleting a conversation deletes its rows in every table that has this column. */
const CONVERSATION_COLUMN = 'conversationId';

export const notFound = (id: string): Refusal =>
  new Refusal('conversation-not-found', `There is no conversation ${id}.`);

export function isGone(error: unknown): boolean {
  return error instanceof Refusal && error.code === 'conversation-not-found';
}

type DeleteHook = (
  manager: EntityManager,
  deleted: { conversationId: string; conversation: Conversation },
) => Promise<void>;

/** Conversation streams. Another user's, like a deleted one, is simply not found. */
@Injectable()
export class Conversations {
  readonly streams: Streams<Conversation, ConversationEvent>;
  private readonly deleteHooks: DeleteHook[] = [];

  constructor(
    factory: StreamFactory,
    private readonly signals: Signals,
    private readonly database: Database,
    private readonly bus: Bus,
    private readonly calls: Calls,
  ) {
    this.streams = factory.open({
      ...conversationFold,
      name: 'conversation',
      portability: {
        key: conversationId,
        reown: (event, { userId }) =>
          event.type === 'ConversationStarted' ? { ...event, userId } : event,
        settle: (conversation) => (conversation.run?.isActive ? cancelRun(conversation) : []),
      },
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

  /** `hook` removes what is not in such a row, like a job, in the transaction that erases the stream. */
  onDelete(hook: DeleteHook): void {
    this.deleteHooks.push(hook);
  }

  async delete(id: string, { userId }: { userId: number }): Promise<void> {
    const conversation = await this.get(id, { userId });
    await this.database.transaction(async (manager) => {
      // First, since its lock makes every append either precede the hooks or fail.
      await this.streams.erase(manager, id, userId);
      for (const table of this.database.tables) {
        if (CONVERSATION_COLUMN in table.layout.columns) {
          await manager.delete(table, { [CONVERSATION_COLUMN]: id });
        }
      }
      for (const hook of this.deleteHooks)
        await hook(manager, { conversationId: id, conversation });
    });
    this.signals.publish(runChannel(id));
    await this.removeCopies(id, userId);
  }

  /** Of a deleted conversation's text: on the bus, and in the journals of the databases. */
  async removeCopies(id: string, userId: number): Promise<void> {
    await this.bus.forget(String(userId), {
      topics: CONVERSATION_TOPICS,
      holding: `"conversationId":"${id}"`,
    });
    await this.database.scrub();
    const scrub = { ...ScrubStorage, service: 'compaction' } as const;
    // Only an embedded compaction service has files of its own, and that one is never away.
    await this.calls.send(scrub, {}, onBehalfOf(userId)).catch(() => undefined);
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
