import { Injectable } from '@nestjs/common';
import type { CommandContext, InputOf } from '#contracts/call';
import { type ChangeReceipt, SaveDraft } from '#contracts/conversation/draft';
import type { ConversationEvent } from '#contracts/conversation/events';
import { Refusal } from '#contracts/refusal';
import type { Decision } from '#domain/decider';
import { Answers } from '#platform/calls/answers';
import { Calls } from '#platform/calls/calls';
import type { Conversation } from '../conversations/conversation';
import { Conversations } from '../conversations/conversations';
import { closing, refuseUnlessSettled, saveDraft } from '../drafts/close-draft';
import { clashesOf } from '../drafts/preview';
import type { Situation } from '../drafts/situation';
import { Situations } from '../drafts/situations';
import { repairDraft } from './repair-draft';

const MAX_REPAIR_MS = 12_000;

type SaveDecision = Decision<ConversationEvent, ChangeReceipt | { clashes: string[] }>;

/** A proposal is not repaired as a draft is: the next one takes its place. */
function refuseOutdatedProposal({ conversation, draft }: Situation): void {
  const { proposal } = conversation.draft;
  if (proposal !== 'withdrawn' && !(proposal && draft.overtaken.length > 0)) return;
  throw new Refusal(
    'draft-outdated',
    'Nothing was saved: the plan has changed since this was proposed.',
  );
}

/** A draft that the calendar has overtaken is planned anew, and not saved. */
@Injectable()
export class SaveDraftHandler {
  constructor(
    private readonly conversations: Conversations,
    private readonly situations: Situations,
    private readonly calls: Calls,
  ) {}

  @Answers(SaveDraft)
  async save(
    { conversation_id: conversationId, revision }: InputOf<typeof SaveDraft>,
    caller: CommandContext,
  ): Promise<ChangeReceipt> {
    // If another executor writes first, the decision is made again, but the calendar has the plan.
    let saved: { revision: number; receipt: ChangeReceipt } | undefined;
    const decide = async (conversation: Conversation): Promise<SaveDecision> => {
      if (saved) {
        // Steps that came meanwhile stay; the draft passes over those that the calendar has.
        const isUnchanged = conversation.draft.revision === saved.revision;
        return { events: isUnchanged ? closing(conversation, 'saved') : [], result: saved.receipt };
      }

      refuseUnlessSettled(conversation, revision);
      const situation = await this.situations.withDraft(conversation);
      refuseOutdatedProposal(situation);
      const signals = [AbortSignal.timeout(MAX_REPAIR_MS), caller.signal ?? []].flat();
      const context = {
        ...situation,
        calls: this.calls,
        caller: { ...caller, signal: AbortSignal.any(signals) },
      };
      if (situation.draft.overtaken.length > 0) {
        return { events: await repairDraft(context), result: { clashes: clashesOf(situation) } };
      }
      saved = { revision: conversation.draft.revision, receipt: await saveDraft(context) };
      return { events: closing(conversation, 'saved'), result: saved.receipt };
    };

    const outcome = await this.conversations.execute(conversationId, caller, decide);
    if ('saved' in outcome) return outcome;
    throw new Refusal(
      'draft-outdated',
      `Nothing was saved. ${outcome.clashes.join(' ')} The draft has been repaired; review it and save again.`,
    );
  }
}
