import { type DraftView, viewDraft } from '#domain/drafts/draft';
import type { Schedule } from '#domain/schedule';
import type { Conversation } from '../conversations/conversation';

/** All that a prompt, a tool or the built-in interpreter may know, at one moment. */
export interface Situation {
  now: Date;
  conversation: Conversation;
  saved: Schedule;
  draft: DraftView;
  /** The classes that the conversation is about: those chosen, or else all. */
  goalIds: number[];
}

export function situationOf(conversation: Conversation, saved: Schedule, now: Date): Situation {
  const chosen = conversation.goalIds.filter((id) => id in saved.goals);
  return {
    now,
    conversation,
    saved,
    draft: viewDraft(saved, conversation.draft.changes),
    goalIds: chosen.length > 0 ? chosen : Object.values(saved.goals).map(({ id }) => id),
  };
}
