import type { DraftShortfall } from '#contracts/conversation/draft';
import type { ConversationEvent } from '#contracts/conversation/events';
import type { KeptRule } from '#contracts/planning/rule';
import type { DraftedCommand, DraftStep } from '#contracts/schedule/draft';
import type { PlanChange } from '#contracts/schedule/placement';

/** What a conversation has done to the schedule without saving it. */
export interface Draft {
  /** Rises with every change; 0 is "no draft yet". */
  revision: number;
  steps: DraftStep[];
  /** Taken back, and not followed by a new step; the latest is last. */
  undone: DraftStep[];
  shortfall?: DraftShortfall;
  /** Set while it is a proposal that the student has not touched. */
  proposal?: 'open' | 'withdrawn';
}

export const NO_DRAFT: Draft = { revision: 0, steps: [], undone: [] };

/** Format 1 stored no time, and its moves and rules are decided alike at any. */
const ANY_TIME = '1970-01-01T00:00:00Z';

const storedMoves = (changes: PlanChange[]): DraftedCommand[] =>
  changes.length > 0 ? [{ command: { type: 'ApplyPlan', changes }, at: ANY_TIME }] : [];

/** Its words are the chat message, which must not outlive the conversation by being saved. */
const storedRule = ({ rule }: KeptRule): DraftedCommand => ({
  command: { type: 'ReviseConstraints', rules: [rule], words: '', ruleEdits: [] },
  at: ANY_TIME,
});

/** Format 1 stored all of a draft's moves, or all of its rules, after each change. They are one step. */
function withStored(
  { steps }: Draft,
  type: DraftedCommand['command']['type'],
  stored: DraftedCommand[],
): DraftStep[] {
  const others = (steps[0]?.commands ?? []).filter(({ command }) => command.type !== type);
  const commands = [...others, ...stored];
  return commands.length > 0 ? [{ commands }] : [];
}

export function evolveDraft(draft: Draft, event: ConversationEvent): Draft {
  const revised = (steps: DraftStep[], undone: DraftStep[] = []): Draft => ({
    revision: draft.revision + 1,
    steps,
    undone,
  });
  const { steps, undone } = draft;

  switch (event.type) {
    case 'DraftExtended': {
      // The ways out were tried on these rules and this work, wherever its items lie.
      const onlyMoves = event.step.commands.every(({ command }) => command.type === 'ApplyPlan');
      return {
        ...revised([...steps, event.step]),
        shortfall: onlyMoves ? draft.shortfall : undefined,
      };
    }
    case 'ShortfallFound':
      return { ...draft, shortfall: event.shortfall ?? undefined };
    case 'DraftRewritten':
      return revised([event.step]);
    case 'DraftStepUndone':
      return revised(steps.slice(0, -1), [...undone, ...steps.slice(-1)]);
    case 'DraftStepRedone':
      return revised([...steps, ...undone.slice(-1)], undone.slice(0, -1));
    case 'DraftClosed':
      return revised([]);
    case 'RepairProposed':
      return { ...revised([event.step]), proposal: 'open' };
    case 'ProposalWithdrawn':
      return { ...revised([]), proposal: 'withdrawn' };
    case 'MessagePosted':
      return draft.proposal ? { ...draft, proposal: undefined } : draft;
    case 'DraftChanged':
      return revised(withStored(draft, 'ApplyPlan', storedMoves(event.changes)));
    case 'RulesChanged':
      // It did not raise the revision, to which a stored accept is tied.
      return {
        ...draft,
        steps: withStored(draft, 'ReviseConstraints', event.rules.map(storedRule)),
      };
    default:
      return draft;
  }
}

export const changesDraft = (event: ConversationEvent): boolean =>
  evolveDraft(NO_DRAFT, event) !== NO_DRAFT;

export function revisionAfter(draft: Draft, events: readonly ConversationEvent[]): number {
  return events.reduce(evolveDraft, draft).revision;
}
