import { Injectable } from '@nestjs/common';
import type { CommandContext, InputOf, OutputOf } from '#contracts/call';
import {
  type ChangeReceipt,
  DiscardDraft,
  type DraftOutcome,
  GetPreview,
  ListDrafts,
  RedoDraftStep,
  SaveDraft,
  UndoDraftStep,
} from '#contracts/conversation/draft';
import type { ConversationEvent } from '#contracts/conversation/events';
import { Refusal } from '#contracts/refusal';
import { type Decision, happen } from '#domain/decider';
import { receiptBetween, tellsOfChange } from '#domain/drafts/receipt';
import { currentTerm } from '#domain/schedule';
import { timestamp } from '#time/dates';
import { Answers } from '#platform/calls/answers';
import { type Conversation, pendingConfirmation } from '../conversations/conversation';
import { Conversations } from '../conversations/conversations';
import { closeCalls } from '../conversations/endings';
import { clashesOf, repairDraft, wordClashes } from '../planning/repair-draft';
import type { VersionedSituation } from '../tools/tool';
import { ToolContexts } from '../tools/tool-contexts';
import { OpenDrafts } from './open-drafts';
import { previewEntries } from './preview';
import { saveDraft } from './save-draft';
import { openShortfall } from './shortfall';
import { canRedo, canUndo, redoDraftStep, undoDraftStep } from './undo-step';

const MAX_REPAIR_MS = 12_000;

type SaveDecision = Decision<ConversationEvent, ChangeReceipt | { clashes: string[] }>;

function refuseUnlessSettled({ run, draft }: Conversation, revision = draft.revision): void {
  if (run?.isActive) {
    throw new Refusal(
      'run-active',
      'The draft may still change. Wait for the reply, or cancel it.',
    );
  }
  if (revision !== draft.revision) {
    throw new Refusal('draft-outdated', `revision: the draft is now at ${draft.revision}.`);
  }
}

/** A proposal is not repaired as a draft is: the next one takes its place. */
function refuseOutdatedProposal({ conversation, draft }: VersionedSituation): void {
  const { proposal } = conversation.draft;
  if (proposal !== 'withdrawn' && !(proposal && draft.overtaken.length > 0)) return;
  throw new Refusal(
    'draft-outdated',
    'Nothing was saved: the plan has changed since this was proposed.',
  );
}

/** Closing the draft by hand settles a waiting question about saving it. */
function closing(conversation: Conversation, outcome: DraftOutcome): ConversationEvent[] {
  const { steps, undone, shortfall } = conversation.draft;
  const events: ConversationEvent[] = [];
  if (steps.length + undone.length > 0 || shortfall) events.push({ type: 'DraftClosed', outcome });
  if (pendingConfirmation(conversation)?.type === 'save') {
    events.push(
      ...closeCalls(conversation, `Not needed: the student ${outcome} the draft by hand.`),
    );
  }
  return events;
}

@Injectable()
export class DraftsHandler {
  constructor(
    private readonly conversations: Conversations,
    private readonly contexts: ToolContexts,
    private readonly openDrafts: OpenDrafts,
  ) {}

  @Answers(GetPreview)
  async preview(
    { conversation_id, language }: InputOf<typeof GetPreview>,
    context: CommandContext,
  ): Promise<OutputOf<typeof GetPreview>> {
    const situation = await this.draftOf(await this.conversations.get(conversation_id, context));
    const { conversation, saved, draft, now } = situation;
    const { summary, changes, edits } = receiptBetween(saved, draft.schedule, false, language);
    const entries = previewEntries(situation);
    return {
      conversation_id,
      revision: conversation.draft.revision,
      summary,
      candidate_plans: [],
      hybrid_entries: entries.length > 0 ? entries : undefined,
      changes,
      edits,
      shortfall: openShortfall(situation),
      can_undo: canUndo(situation),
      can_redo: canRedo(situation),
      overtaken: language ? wordClashes(situation, language) : clashesOf(situation),
      generated_at: timestamp(now, currentTerm(saved).timeZone),
    };
  }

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
      const situation = await this.draftOf(conversation);
      refuseOutdatedProposal(situation);
      const signal = AbortSignal.timeout(MAX_REPAIR_MS);
      const context = this.contexts.within(situation, { conversationId, caller, signal });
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

  @Answers(DiscardDraft)
  discard(
    { conversation_id }: InputOf<typeof DiscardDraft>,
    context: CommandContext,
  ): Promise<undefined> {
    return this.conversations.execute(conversation_id, context, (conversation) => {
      refuseUnlessSettled(conversation);
      return happen(closing(conversation, 'discarded'));
    });
  }

  @Answers(UndoDraftStep)
  undo(
    { conversation_id }: InputOf<typeof UndoDraftStep>,
    context: CommandContext,
  ): Promise<OutputOf<typeof UndoDraftStep>> {
    return this.step(conversation_id, context, undoDraftStep);
  }

  @Answers(RedoDraftStep)
  redo(
    { conversation_id }: InputOf<typeof RedoDraftStep>,
    context: CommandContext,
  ): Promise<OutputOf<typeof RedoDraftStep>> {
    return this.step(conversation_id, context, redoDraftStep);
  }

  @Answers(ListDrafts)
  async list(_input: unknown, context: CommandContext): Promise<OutputOf<typeof ListDrafts>> {
    const drafts = [];
    for (const { conversationId, title, changedAt } of await this.openDrafts.latest(
      context.userId,
    )) {
      const { state: conversation } = await this.conversations.streams.load(conversationId);
      if (conversation.userId === 0) continue;
      const { saved, draft } = await this.contexts.situationOf(conversation);
      if (!tellsOfChange(receiptBetween(saved, draft.schedule, false))) continue;
      const changed_at = timestamp(new Date(changedAt), currentTerm(saved).timeZone);
      drafts.push({ conversation_id: conversationId, title, changed_at });
    }
    return { drafts };
  }

  private step(
    conversationId: string,
    context: CommandContext,
    decide: typeof undoDraftStep,
  ): Promise<OutputOf<typeof UndoDraftStep>> {
    return this.conversations.execute(conversationId, context, async (conversation) => {
      refuseUnlessSettled(conversation);
      const { events, result } = decide(await this.draftOf(conversation));
      return { events, result: { ...result, revision: conversation.draft.revision + 1 } };
    });
  }

  private draftOf(conversation: Conversation): Promise<VersionedSituation> {
    if (conversation.draft.revision === 0) {
      throw new Refusal('no-draft', 'This conversation has no draft yet.');
    }
    return this.contexts.situationOf(conversation);
  }
}
