import type { DraftedCommand, DraftStep } from '#contracts/schedule/draft';
import { type DraftView, viewOfReplay } from '#domain/drafts/draft';
import type { Schedule } from '#domain/schedule';
import type { Requester } from '#platform/workers/fair-queue';
import type { PlannerPool } from '#platform/workers/planner-pool';
import type { Conversation } from '../conversations/conversation';

/** What a draft is worked out from, and with. */
export interface DraftBasis {
  now: Date;
  saved: Schedule;
  planner: PlannerPool;
  caller: Requester;
}

/** All that a prompt, a tool or the built-in interpreter may know, at one moment. */
export interface Situation extends DraftBasis {
  conversation: Conversation;
  draft: DraftView;
  /** The goals that the conversation is about: those chosen, or else all. */
  goalIds: number[];
  /** What has been added to `draft` and not yet recorded, and the draft before that. */
  step?: { before: DraftView; commands: DraftedCommand[] };
}

export async function viewDraft(
  { saved, now, planner, caller }: DraftBasis,
  steps: readonly DraftStep[],
): Promise<DraftView> {
  return viewOfReplay(saved, await planner.run('replayDraft', caller, saved, steps, now));
}

export async function situationOf(
  conversation: Conversation,
  basis: DraftBasis,
): Promise<Situation> {
  const draft = await viewDraft(basis, conversation.draft.steps);
  const { goals } = draft.schedule;
  const chosen = conversation.goalIds.filter((id) => id in goals);
  const goalIds = chosen.length > 0 ? chosen : Object.values(goals).map(({ id }) => id);
  return { ...basis, conversation, draft, goalIds };
}
