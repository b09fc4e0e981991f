import type { ConversationEvent } from '#contracts/conversation/events';
import { decisionOf } from '#domain/decider';
import { ownCommand } from '#platform/event-store/streams';
import { type Conversation, evolveConversation, NO_CONVERSATION } from './conversation';
import type { Conversations } from './conversations';
import type { Run } from './run';

export interface RunClaim {
  conversationId: string;
  runId: string;
  userId: number;
  epoch: number;
}

type EventsFor = (conversation: Conversation) => ConversationEvent[];

/** The run has ended, or a later owner has it. */
export class RunLost extends Error {
  override readonly name = 'RunLost';
}

/** One owner's hold on a run. Every write checks the epoch, so a deposed owner writes nothing. */
export class RunSession {
  private latest = NO_CONVERSATION;

  private constructor(
    readonly claim: RunClaim,
    readonly signal: AbortSignal,
    private readonly conversations: Conversations,
  ) {}

  static async open(
    claim: RunClaim,
    signal: AbortSignal,
    conversations: Conversations,
  ): Promise<RunSession> {
    const { runId, epoch } = claim;
    const session = new RunSession(claim, signal, conversations);
    await session.write('ClaimRun', ({ run }) => {
      if (run?.id !== runId || !run.isActive || run.epoch > epoch) throw new RunLost();
      return [{ type: 'RunClaimed', epoch }];
    });
    return session;
  }

  /** As of the last `record` or `refresh`. */
  get conversation(): Conversation {
    return this.latest;
  }

  get run(): Run {
    if (this.latest.run?.id !== this.claim.runId) throw new RunLost();
    return this.latest.run;
  }

  /** `eventsFor` sees the conversation as it is at the moment of writing. */
  record(eventsFor: EventsFor): Promise<void> {
    return this.write('RecordStep', (conversation) => {
      this.requireHold(conversation);
      return eventsFor(conversation);
    });
  }

  async refresh(): Promise<void> {
    this.latest = await this.conversations.get(this.claim.conversationId, this.claim);
  }

  private async write(commandName: string, eventsFor: EventsFor): Promise<void> {
    const { conversationId, userId } = this.claim;
    let written = this.latest;
    await this.conversations.execute(
      conversationId,
      ownCommand(userId, commandName, 'agent'),
      (conversation) => {
        const events = eventsFor(conversation);
        written = events.reduce(evolveConversation, conversation);
        return decisionOf(events);
      },
    );
    this.latest = written;
  }

  private requireHold({ run }: Conversation): void {
    const { runId, epoch } = this.claim;
    if (run?.id !== runId || !run.isActive || run.epoch !== epoch) throw new RunLost();
  }
}
