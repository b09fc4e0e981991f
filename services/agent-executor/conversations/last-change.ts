import type { ConversationEvent } from '#contracts/conversation/events';
import type { WriteBasis } from '#contracts/conversation/run-events';
import type { TodoChange } from '#contracts/todos/todo';
import { tellsOfChange } from '#domain/drafts/receipt-words';

/** The latest thing that a conversation changed, which is what "undo" is taken to mean. */
export interface LastChange {
  /** If it was saved, the schedule's version before it. Otherwise it is a step of the draft. */
  savedAfter?: number;
  todoChanges?: TodoChange[];
  /** It left the calendar and the draft alone. */
  isOfTodosOnly?: boolean;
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
    case 'ToolAnswered': {
      const { receipt, todoChanges } = event;
      // What could not be undone must not stand in the way of every later undo.
      if (event.failed && event.name === 'undo_change' && basis) return undefined;
      if (!receipt?.saved || !basis) return last && todoChanges ? { ...last, todoChanges } : last;
      const isOfTodosOnly = todoChanges && !tellsOfChange(receipt);
      return { savedAfter: basis.scheduleVersion, todoChanges, isOfTodosOnly, messagesSince: 0 };
    }
    default:
      return last;
  }
}
