import { Injectable } from '@nestjs/common';
import type { CommandContext, InputOf, OutputOf } from '#contracts/call';
import {
  DiscardDraft,
  GetDraftAgenda,
  GetPreview,
  ListDrafts,
  RedoDraftStep,
  UndoDraftStep,
} from '#contracts/conversation/draft';
import type { Agenda } from '#contracts/schedule/agenda';
import { decisionOf } from '#domain/decider';
import { receiptBetween } from '#domain/drafts/receipt';
import { tellsOfChange } from '#domain/drafts/receipt-words';
import { currentTerm } from '#domain/schedule';
import { Answers } from '#platform/calls/answers';
import { JsonText } from '#platform/calls/json-text';
import { PlannerPool } from '#platform/workers/planner-pool';
import { timestamp } from '#time/dates';
import { Conversations } from '../conversations/conversations';
import { closing, refuseUnlessSettled } from './close-draft';
import { OpenDrafts } from './open-drafts';
import { clashesOf, previewEntries, wordClashes } from './preview';
import { openShortfall } from './shortfall';
import { Situations } from './situations';
import { canRedo, canUndo, redoDraftStep, undoDraftStep } from './undo-step';

@Injectable()
export class DraftsHandler {
  constructor(
    private readonly conversations: Conversations,
    private readonly situations: Situations,
    private readonly openDrafts: OpenDrafts,
    private readonly planner: PlannerPool,
  ) {}

  @Answers(GetPreview)
  async preview(
    { conversation_id, language }: InputOf<typeof GetPreview>,
    context: CommandContext,
  ): Promise<OutputOf<typeof GetPreview>> {
    const situation = await this.situations.withDraft(
      await this.conversations.get(conversation_id, context),
    );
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

  @Answers(GetDraftAgenda)
  async agenda(
    { conversation_id, from, to }: InputOf<typeof GetDraftAgenda>,
    context: CommandContext,
  ): Promise<JsonText<Agenda>> {
    const { draft, now } = await this.situations.read(conversation_id, context);
    return new JsonText(
      await this.planner.run('agendaText', context, draft.schedule, from, to, now),
    );
  }

  @Answers(DiscardDraft)
  discard(
    { conversation_id }: InputOf<typeof DiscardDraft>,
    context: CommandContext,
  ): Promise<undefined> {
    return this.conversations.execute(conversation_id, context, (conversation) => {
      refuseUnlessSettled(conversation);
      return decisionOf(closing(conversation, 'discarded'));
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
      const { saved, draft } = await this.situations.of(conversation);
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
      const { events, result } = await decide(await this.situations.withDraft(conversation));
      return { events, result: { ...result, revision: conversation.draft.revision + 1 } };
    });
  }
}
