import type { ConversationEvent } from '#contracts/conversation/events';
import type { WriteBasis } from '#contracts/conversation/run-events';

/** The latest thing that a conversation changed, which is what "undo" is taken to mean. */
export interface LastChange {
  /** If it was saved, the schedule's version before it. Otherwise it is a step of the draft. */
  savedAfter?: number;
  /** The student's messages since. The one that says "undo" is among them. */
  messagesSince: number;
}

export function evolveLastChange(
  last: LastChange | undefined,
  event: ConversationEvent,
  basis: WriteBasis | undefined,
): LastChange | undefined {
  switch (event.type) {
    case 'MessagePosted':
      return last && !event.resumes ? { ...last, messagesSince: last.messagesSince + 1 } : last;
    case 'DraftExtended':
    case 'DraftStepUndone':
    case 'DraftStepRedone':
      return { messagesSince: 0 };
    case 'DraftClosed':
      return undefined;
    case 'ToolAnswered':
      return event.receipt?.saved && basis
        ? { savedAfter: basis.scheduleVersion, messagesSince: 0 }
        : last;
    default:
      return last;
  }
}
