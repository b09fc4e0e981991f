import type { Rule } from '#contracts/planning/rule';
import { Refusal } from '#contracts/refusal';
import type { PlanChange } from '#contracts/schedule/placement';
import type { Slot } from '#contracts/schedule/time';
import { afterEvents } from '#domain/evolve';
import { applyPlan } from '#domain/placements/apply-plan';
import { itemOf, type Schedule } from '#domain/schedule';
import { isSameSlot, slotOf } from '#time/slots';
import { spanOf } from '#domain/time/bells';
import { slotForItem } from '#domain/placements/move-item';
import { clockTimeOf } from '#time/span';
import { asStep, withCommands } from '../../../drafts/drafting';
import { describeDay } from '../positions/tasks';
import { Window } from '../positions/window';
import type { ToolContext, ToolOutcome } from '../../tool';

const MAX_DAYS_SHOWN = 4;

export interface Move {
  itemId: number;
  to: Slot | null;
}

export function presentSlot({ draft: { schedule } }: ToolContext, itemId: number): Slot {
  const { name } = itemOf(schedule, itemId);
  const placement = schedule.placements[itemId];
  if (!placement)
    throw new Refusal('not-placed', `Task ${itemId} "${name}" is not placed; use place.`);
  return slotOf(placement);
}

/** An item in minutes starts with the section, and keeps its minutes. */
export function placeAt(
  context: ToolContext,
  itemId: number,
  day: number,
  startSection: number,
): Move {
  const { date } = new Window(context).numbered(day);
  return { itemId, to: slotForItem(context.draft.schedule, itemId, date, { startSection }) };
}

export function moveTo(
  context: ToolContext,
  itemId: number,
  day: number,
  startSection: number,
): Move {
  presentSlot(context, itemId);
  return placeAt(context, itemId, day, startSection);
}

/** A place that these tools found in sections must not make an item in minutes as long as they are. */
function keepingLength(schedule: Schedule, { itemId, to }: Move): Slot | null {
  if (!to || itemOf(schedule, itemId).minutes === undefined) return to && slotOf(to);
  return slotForItem(schedule, itemId, to.date, {
    startTime: clockTimeOf(spanOf(schedule, to).start),
  });
}

export function changesFor(schedule: Schedule, moves: Move[]): PlanChange[] {
  return moves.map(({ itemId, to }) => {
    const from = schedule.placements[itemId];
    return {
      itemId,
      from: from ? slotOf(from) : null,
      to: keepingLength(schedule, { itemId, to }),
    };
  });
}

export function afterMoves(schedule: Schedule, moves: Move[]): Schedule {
  return afterEvents(schedule, applyPlan(schedule, changesFor(schedule, moves)));
}

function describeDays(schedule: Schedule, window: Window, slots: (Slot | null)[]): string[] {
  const dates = [...new Set(slots.flatMap((slot) => slot?.date ?? []))];
  return dates.slice(0, MAX_DAYS_SHOWN).map((date) => describeDay(schedule, window, date));
}

/** Every hand tool writes through here: all of its moves or none, under the hard rules and class order. */
export async function editDraft(
  context: ToolContext,
  moves: Move[],
  extraRules: Rule[] = [],
): Promise<ToolOutcome & { result: string }> {
  const { draft, now, planner, caller } = context;
  const window = new Window(context);
  const changes = changesFor(draft.schedule, moves).filter(({ from, to }) => !isSameSlot(from, to));
  if (changes.length === 0) return { result: 'Nothing changed: that is where it is.' };

  let edited: Schedule;
  try {
    edited = afterMoves(draft.schedule, changes);
  } catch (error) {
    if (!(error instanceof Refusal) || error.code !== 'slot-taken') throw error;
    const days = describeDays(
      draft.schedule,
      window,
      changes.map(({ to }) => to),
    );
    throw new Refusal(error.code, [error.message, ...days].join('\n'));
  }
  // Negative ids are no kept rule's.
  const extra = extraRules.map(
    (rule, index) => [-1 - index, { id: -1 - index, rule, words: '' }] as const,
  );
  const rules = { ...draft.schedule.rules, ...Object.fromEntries(extra) };
  await planner.run('refuseFaults', caller, { ...draft.schedule, rules }, changes, now);
  const byHand = changes.map((change) => ({ ...change, byHand: true as const }));

  const describe = (slot: Slot | null): string => (slot ? window.describe(slot) : 'pending');
  const lines = changes.map(
    ({ itemId, from, to }) =>
      `Task ${itemId} "${itemOf(edited, itemId).name}": ${describe(from)} -> ${describe(to)}`,
  );
  return {
    result: [
      ...lines,
      ...describeDays(
        edited,
        window,
        changes.flatMap(({ from, to }) => [to, from]),
      ),
      'Not saved yet.',
    ].join('\n'),
    ...asStep(await withCommands(context, { type: 'ApplyPlan', changes: byHand })),
  };
}
