import type { DraftedCommand } from '#contracts/schedule/draft';
import { type DraftView, viewDraft } from '#domain/drafts/draft';
import type { Schedule } from '#domain/schedule';
import type { Conversation } from '../conversations/conversation';

/** All that a prompt, a tool or the built-in interpreter may know, at one moment. */
export interface Situation {
  now: Date;
  conversation: Conversation;
  saved: Schedule;
  draft: DraftView;
  /** The goals that the conversation is about: those chosen, or else all. */
  goalIds: number[];
  /** What has been added to `draft` and not yet recorded, and the draft's schedule before that. */
  step?: { before: Schedule; commands: DraftedCommand[] };
}

export function situationOf(conversation: Conversation, saved: Schedule, now: Date): Situation {
  const draft = viewDraft(saved, conversation.draft.steps, now);
  const { goals } = draft.schedule;
  const chosen = conversation.goalIds.filter((id) => id in goals);
  const goalIds = chosen.length > 0 ? chosen : Object.values(goals).map(({ id }) => id);
  return { now, conversation, saved, draft, goalIds };
}
