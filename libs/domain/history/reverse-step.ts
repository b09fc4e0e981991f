import { Refusal } from '#contracts/refusal';
import type { ScheduleEvent } from '#contracts/schedule/events';
import { type ById, foldEvents, isSameEntry, withEntry, withoutEntry } from '../by-id';
import { checkAddedLoad } from '../calendar/calendar-load';
import type { Schedule } from '../schedule';
import { changeOf, nounOf } from './changes';
import { faultsOfUndo } from './faults';
import { type Difference, differences, PART_NAMES, type PartName } from './parts';
import { transition } from './transition';

const MAX_REASONS_NAMED = 3;

/** The schedule just before a command and just after it. */
export interface StepStates {
  before: Schedule;
  after: Schedule;
}

function refuseIfAny(reasons: string[]): void {
  if (reasons.length === 0) return;
  const named = reasons.slice(0, MAX_REASONS_NAMED).join('; ');
  const unnamed = reasons.length - MAX_REASONS_NAMED;
  const rest = unnamed > 0 ? `; and ${unnamed} more` : '';
  throw new Refusal('conflict', `A later change is in the way: ${named}${rest}.`).because({
    code: 'undo-blocked',
  });
}

/** The entries that the step would set, and that are now neither as it expects nor as it wants. */
function changedSince(name: PartName, present: Schedule, { before, after }: StepStates): string[] {
  const entries: ById<unknown> = present[name];
  return differences(name, before, after)
    .filter(({ id, from, to }) => !isSameEntry(entries[id], from) && !isSameEntry(entries[id], to))
    .map((difference) => changeOf(name, difference, before, after))
    .map((change) => {
      const fate = entries[change.id] === undefined ? 'been removed' : 'changed';
      return `${nounOf(change)} "${change.name}" has ${fate} since`;
    });
}

function merged(name: PartName, present: Schedule, { before, after }: StepStates): ById<unknown> {
  // An untouched collection keeps its identity, and with it the indexes that were built on it.
  return foldEvents<ById<unknown>, Difference>(
    (entries, { id, to }) =>
      to === undefined ? withoutEntry(entries, id) : withEntry(entries, id, to),
    present[name],
    differences(name, before, after),
  );
}

/** The items that a step would move, and that the student has since finished or pinned. */
function heldSince(present: Schedule, { before, after }: StepStates): number[] {
  const pinnedIds = ({ rules }: Schedule): Set<number> =>
    new Set(
      Object.values(rules).flatMap(
        ({ rule }) => (rule.kind === 'pin' && rule.held?.map(({ task_id }) => task_id)) || [],
      ),
    );
  const [isPinned, wasPinned] = [pinnedIds(present), pinnedIds(before)];
  const isNewlyDone = (id: number): boolean =>
    present.progress[id] === 'done' && before.progress[id] !== 'done';
  return differences('placements', before, after)
    .map(({ id }) => id)
    .filter(
      (id) => id in after.items && (isNewlyDone(id) || (isPinned.has(id) && !wasPinned.has(id))),
    );
}

/** The step as if it had left these items alone. */
function withoutItems(itemIds: number[], { before, after }: StepStates): StepStates {
  const spared = new Set(itemIds.map(String));
  const without = <Entry>(entries: ById<Entry>): ById<Entry> =>
    Object.fromEntries(Object.entries(entries).filter(([id]) => !spared.has(id)));
  const less = (schedule: Schedule): Schedule => ({
    ...schedule,
    placements: without(schedule.placements),
    progress: without(schedule.progress),
  });
  return spared.size > 0 ? { before: less(before), after: less(after) } : { before, after };
}

/** Makes in the present schedule the difference that a step made, and leaves all else as it is. */
function applyDifference(present: Schedule, whole: StepStates): ScheduleEvent[] {
  const heldIds = heldSince(present, whole);
  const step = withoutItems(heldIds, whole);
  if (PART_NAMES.every((name) => differences(name, step.before, step.after).length === 0)) {
    refuseIfAny(heldIds.map((id) => `"${present.items[id]?.name}" has been done or pinned since`));
  }
  refuseIfAny(PART_NAMES.flatMap((name) => changedSince(name, present, step)));

  const selectsTerm = step.before.currentTermId !== step.after.currentTermId;
  const target: Schedule = {
    ...present,
    ...Object.fromEntries(PART_NAMES.map((name) => [name, merged(name, present, step)])),
    currentTermId: (selectsTerm ? step.after : present).currentTermId,
  };
  refuseIfAny(faultsOfUndo(target, present, step.after));
  const events = transition(present, target);
  checkAddedLoad(present, events);
  return events;
}

export function undoStep(present: Schedule, stepId: number, step: StepStates): ScheduleEvent[] {
  const reversed = { before: step.after, after: step.before };
  return [{ type: 'StepUndone', stepId }, ...applyDifference(present, reversed)];
}

export function redoStep(present: Schedule, stepId: number, step: StepStates): ScheduleEvent[] {
  return [{ type: 'StepRedone', stepId }, ...applyDifference(present, step)];
}
