import type { ConversationEvent } from '#contracts/conversation/events';
import { happen } from '#domain/decider';
import { ownCommand } from '#platform/event-store/streams';
import type { Conversation } from '../conversations/conversation';
import type { Conversations } from '../conversations/conversations';
import type { Run } from '../conversations/run';

export interface RunClaim {
  conversationId: string;
  runId: string;
  userId: number;
  epoch: number;
}

/** The run has ended, or a later owner has it. */
export class RunLost extends Error {
  override readonly name = 'RunLost';
}

/** One owner's hold on a run. Every write checks the epoch, so a deposed owner writes nothing. */
export class RunSession {
  private constructor(
    readonly claim: RunClaim,
    readonly signal: AbortSignal,
    private readonly conversations: Conversations,
    private latest: Conversation,
  ) {}

  static async open(
    claim: RunClaim,
    signal: AbortSignal,
    conversations: Conversations,
  ): Promise<RunSession> {
    const { conversationId, runId, userId, epoch } = claim;
    await conversations.execute(conversationId, ownCommand(userId, 'ClaimRun'), ({ run }) => {
      if (run?.id !== runId || !run.isActive || run.epoch > epoch) throw new RunLost();
      return happen([{ type: 'RunClaimed', epoch }]);
    });
    return new RunSession(
      claim,
      signal,
      conversations,
      await conversations.get(conversationId, claim),
    );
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
  async record(eventsFor: (conversation: Conversation) => ConversationEvent[]): Promise<void> {
    const { conversationId, userId } = this.claim;
    await this.conversations.execute(
      conversationId,
      ownCommand(userId, 'RecordStep', 'agent'),
      (conversation) => {
        this.requireHold(conversation);
        return happen(eventsFor(conversation));
      },
    );
    await this.refresh();
  }

  async refresh(): Promise<void> {
    this.latest = await this.conversations.get(this.claim.conversationId, this.claim);
  }

  /** For just before a write to another service, which the epoch does not fence. */
  async confirmHold(): Promise<void> {
    await this.refresh();
    this.requireHold(this.latest);
  }

  private requireHold({ run }: Conversation): void {
    const { runId, epoch } = this.claim;
    if (run?.id !== runId || !run.isActive || run.epoch !== epoch) throw new RunLost();
  }
}
