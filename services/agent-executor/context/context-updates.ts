import type { RunUpdate } from '#contracts/conversation/chat';
import type { SummaryScope } from '#contracts/conversation/context';
import type { ConversationEvent } from '#contracts/conversation/events';

const STAGES = { history: 'compact_msg1', loop: 'compact_msg2' };
const SUBJECTS = { history: 'earlier turns', loop: 'the work so far' };

function started(scope: SummaryScope, action: string, tokens: number): RunUpdate {
  const summary = `${action}: ${tokens} tokens.`;
  return {
    kind: 'status',
    stage: STAGES[scope],
    code: 'context_compact_start',
    summary,
    tokens: { before: tokens },
  };
}

function done(
  scope: SummaryScope,
  outcome: string,
  { tokensBefore, tokensAfter }: { tokensBefore: number; tokensAfter: number },
): RunUpdate {
  const summary = `${outcome}: ${tokensBefore} → ${tokensAfter} tokens.`;
  const tokens = { before: tokensBefore, after: tokensAfter };
  return { kind: 'status', stage: STAGES[scope], code: 'context_compact_done', summary, tokens };
}

/** What a client is told of compaction. */
export function contextUpdatesOf(event: ConversationEvent): RunUpdate[] {
  switch (event.type) {
    case 'ResultsMasked':
      return [
        started('history', 'Hiding old tool results', event.tokensBefore),
        done('history', 'Hid old tool results', event),
      ];
    case 'BudgetExceeded':
      return [started(event.scope, `Summarising ${SUBJECTS[event.scope]}`, event.tokensBefore)];
    case 'SummaryAdopted':
      return [done(event.scope, `Summarised ${SUBJECTS[event.scope]}`, event)];
    case 'StepsDropped': {
      const outcome = 'The summary is late, so the oldest turns are left out until it comes';
      return [done(event.scope, outcome, event)];
    }
    default:
      return [];
  }
}
