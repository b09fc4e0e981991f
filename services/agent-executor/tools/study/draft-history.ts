import { conversationCatalog, type ConversationEvent } from '#contracts/conversation/events';
import type { Envelope } from '#contracts/envelope';
import type { KeptRule } from '#contracts/planning/rule';
import type { PlanChange } from '#contracts/schedule/placement';

export const UNDO_TOOL_NAME = 'undo_change';

interface DraftState {
  rules: KeptRule[];
  changes: PlanChange[];
}

type ReadPage = (after: number) => Promise<Envelope[]>;

async function* commandsOf(
  read: ReadPage,
): AsyncGenerator<{ name: string; events: ConversationEvent[] }> {
  let events: ConversationEvent[] = [];
  for (let page = await read(0); page.length > 0; page = await read(page.at(-1)?.streamseq ?? 0)) {
    for (const envelope of page) {
      events.push(conversationCatalog.decode(envelope));
      if (envelope.streamseq < envelope.commandend) continue;
      yield { name: envelope.commandname, events };
      events = [];
    }
  }
}

function evolveDraft(state: DraftState, event: ConversationEvent): DraftState {
  if (event.type === 'RulesChanged') return { ...state, rules: event.rules };
  return event.type === 'DraftChanged' ? { ...state, changes: event.changes } : state;
}

/** The draft and rules that an undo returns to; nothing if the latest change was to the calendar. */
export async function draftBeforeLastChange(read: ReadPage): Promise<DraftState | undefined> {
  let state: DraftState = { rules: [], changes: [] };
  // One entry per change: the draft before it, or nothing for a change to the calendar.
  let undoable: (DraftState | undefined)[] = [];

  for await (const { name, events } of commandsOf(read)) {
    const answer = events.find((event) => event.type === 'ToolAnswered');
    const after = events.reduce(evolveDraft, state);
    if (answer?.name === UNDO_TOOL_NAME) {
      if (!answer.failed) undoable.pop();
    } else if (name === 'SaveDraft' || (answer?.name === 'save_draft' && after !== state)) {
      undoable = [];
    } else if (after !== state) {
      undoable.push(state);
    } else if (answer?.receipt?.saved) {
      undoable.push(undefined);
    }
    state = after;
  }
  return undoable.at(-1);
}
