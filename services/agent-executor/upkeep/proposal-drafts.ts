import { Injectable } from '@nestjs/common';
import type { ConversationEvent } from '#contracts/conversation/events';
import type { DraftedCommand, DraftStep } from '#contracts/schedule/draft';
import { isSameEntry } from '#domain/by-id';
import { decisionOf } from '#domain/decider';
import type { Repair } from '#planning/upkeep/repair';
import { ownCommand } from '#platform/event-store/streams';
import { Conversations, isGone } from '../conversations/conversations';
import type { StoredProposal } from './upkeep-table';

/** `answered`: the student has saved it, turned it down, or begun to change it. */
export type ProposalState =
  { status: 'open'; step: DraftStep } | { status: 'answered' | 'outdated' };

function commandsOf({ splitting, draftIds, changes }: Repair): Omit<DraftedCommand, 'at'>[] {
  return [
    ...splitting.map((command) => ({ command })),
    { command: { type: 'ApplyPlan', changes }, draftIds },
  ];
}

export function isSameRepair({ commands }: DraftStep, repair: Repair): boolean {
  return isSameEntry(
    commands.map(({ command, draftIds }) => ({ command, draftIds })),
    commandsOf(repair),
  );
}

function unlessGone(error: unknown): void {
  if (!isGone(error)) throw error;
}

/** A proposal is the draft of a conversation of its own, so it is shown, saved and discarded as any is. */
@Injectable()
export class ProposalDrafts {
  constructor(private readonly conversations: Conversations) {}

  async stateOf({ conversationId, revision }: StoredProposal): Promise<ProposalState> {
    const { draft } = (await this.conversations.streams.load(conversationId)).state;
    const [step] = draft.steps;
    if (!draft.proposal) return { status: 'answered' };
    return draft.proposal === 'open' && draft.revision === revision && step
      ? { status: 'open', step }
      : { status: 'outdated' };
  }

  /** Gives the draft's revision. */
  make(userId: number, conversationId: string, repair: Repair, now: Date): Promise<number> {
    const commands = commandsOf(repair).map((one) => ({ ...one, at: now.toISOString() }));
    return this.conversations.startOrExecute(
      conversationId,
      ownCommand(userId, 'ProposeRepair'),
      (conversation) => {
        const { revision, steps } = conversation.draft;
        if (steps[0] && isSameRepair(steps[0], repair)) return { events: [], result: revision };
        const events: ConversationEvent[] = [
          { type: 'RepairProposed', step: { id: conversationId, commands } },
        ];
        if (conversation.userId === 0) events.unshift({ type: 'ConversationStarted', userId });
        return { events, result: revision + 1 };
      },
    );
  }

  async withdraw(userId: number, conversationId: string): Promise<void> {
    await this.conversations
      .execute(conversationId, ownCommand(userId, 'WithdrawProposal'), ({ draft }) =>
        decisionOf(draft.proposal === 'open' ? [{ type: 'ProposalWithdrawn' }] : []),
      )
      .catch(unlessGone);
  }

  /** One that the student has made their own, by a message or a change, stays. */
  async deleteIfUnused(userId: number, conversationId: string): Promise<void> {
    const { run, draft } = (await this.conversations.streams.load(conversationId)).state;
    if (run || (draft.steps.length > 0 && !draft.proposal)) return;
    await this.conversations.delete(conversationId, { userId }).catch(unlessGone);
  }
}
