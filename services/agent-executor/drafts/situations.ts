import { Injectable } from '@nestjs/common';
import type { CommandContext } from '#contracts/call';
import type { ConversationEvent } from '#contracts/conversation/events';
import { Refusal } from '#contracts/refusal';
import type { Decision } from '#domain/decider';
import { Clock } from '#platform/clock';
import { PlannerPool } from '#platform/workers/planner-pool';
import { type Conversation, NO_CONVERSATION } from '../conversations/conversation';
import { Conversations } from '../conversations/conversations';
import { type Situation, situationOf } from './situation';
import { ScheduleReplica } from '../replica/schedule-replica';

type Edit<Result> = Decision<ConversationEvent, Result>;

/** Gives the routes what a run gives its tools. */
@Injectable()
export class Situations {
  constructor(
    private readonly conversations: Conversations,
    private readonly replica: ScheduleReplica,
    private readonly planner: PlannerPool,
    private readonly clock: Clock,
  ) {}

  /** Without a conversation, the draft is the calendar itself. */
  async read(conversationId: string | undefined, context: CommandContext): Promise<Situation> {
    const conversation = conversationId
      ? await this.conversations.get(conversationId, context)
      : NO_CONVERSATION;
    return this.of(conversation, context.userId);
  }

  async of(conversation: Conversation, userId = conversation.userId): Promise<Situation> {
    const saved = await this.replica.current(userId);
    const [{ planner }, now] = [this, this.clock.now()];
    return situationOf(conversation, { saved, now, planner, caller: { userId } });
  }

  /** It refuses a conversation that has no draft. */
  withDraft(conversation: Conversation): Promise<Situation> {
    if (conversation.draft.revision === 0) {
      throw new Refusal('no-draft', 'This conversation has no draft yet.');
    }
    return this.of(conversation);
  }

  /** Starts the conversation if its id is unused. */
  edit<Result>(
    conversationId: string,
    context: CommandContext,
    decide: (situation: Situation) => Edit<Result> | Promise<Edit<Result>>,
  ): Promise<Result> {
    const { userId } = context;
    return this.conversations.startOrExecute(
      conversationId,
      context,
      async (conversation, { now }) => {
        const saved = await this.replica.current(userId);
        const basis = { saved, now, planner: this.planner, caller: context };
        const { events, result } = await decide(await situationOf(conversation, basis));
        const start: ConversationEvent[] = [{ type: 'ConversationStarted', userId }];
        return { events: conversation.userId === 0 ? [...start, ...events] : events, result };
      },
    );
  }
}
