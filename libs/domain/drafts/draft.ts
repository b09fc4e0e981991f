import type { Placement, PlanChange } from '#contracts/schedule/placement';
import { obstaclesTo } from '../placements/occupancy';
import { itemOf, type Schedule, termOn } from '../schedule';
import { describeSlot, isSameSlot, slotOf } from '../time/grid';

/** The placements that differ between two versions of one schedule. */
export function diffPlacements(before: Schedule, after: Schedule): PlanChange[] {
  return Object.values(after.items).flatMap(({ id: itemId }) => {
    const [from, to] = [before.placements[itemId], after.placements[itemId]];
    if (isSameSlot(from, to)) return [];
    return [{ itemId, from: from ? slotOf(from) : null, to: to ? slotOf(to) : null }];
  });
}

function overlay(schedule: Schedule, changes: readonly PlanChange[]): Schedule {
  const placements = new Map<string, Placement>(Object.entries(schedule.placements));
  for (const { itemId, to } of changes) {
    const term = to && termOn(schedule, to.date);
    if (to && term) placements.set(String(itemId), { termId: term.id, ...to });
    else placements.delete(String(itemId));
  }
  return { ...schedule, placements: Object.fromEntries(placements) };
}

/** A change is moot once its item is deleted, or is in the calendar where the change puts it. */
function isMoot(saved: Schedule, { itemId, to }: PlanChange): boolean {
  return !saved.items[itemId] || isSameSlot(saved.placements[itemId], to);
}

function stillApplies(saved: Schedule, { itemId, from, to }: PlanChange): boolean {
  if (!isSameSlot(saved.placements[itemId], from) || saved.progress[itemId] === 'done')
    return false;
  return !to || to.endSection <= (termOn(saved, to.date)?.sections.length ?? 0);
}

export interface DraftView {
  /** The schedule as it would be if the draft were saved. */
  schedule: Schedule;
  changes: PlanChange[];
  /** The changes that the calendar has made impossible since they were drafted. */
  overtaken: PlanChange[];
}

/** A draft reserves nothing: where it and the calendar disagree, the calendar wins. */
export function viewDraft(saved: Schedule, drafted: readonly PlanChange[]): DraftView {
  const wanted = drafted.filter((change) => !isMoot(saved, change));
  let changes = wanted.filter((change) => stillApplies(saved, change));
  // A dropped change returns its item to a place that another may have taken. Each pass drops at
  // least one, so this ends.
  for (;;) {
    const schedule = overlay(saved, changes);
    const fitting = changes.filter(
      ({ itemId, to }) => !to || obstaclesTo(schedule, itemId, to).length === 0,
    );
    if (fitting.length === changes.length) {
      const kept = new Set(changes);
      return { schedule, changes, overtaken: wanted.filter((change) => !kept.has(change)) };
    }
    changes = fitting;
  }
}

/** Says of each overtaken change what stands in its way. */
export function describeClashes(saved: Schedule, { schedule, overtaken }: DraftView): string[] {
  return overtaken.map(({ itemId, from, to }) => {
    const item = `"${itemOf(saved, itemId).name}"`;
    const present = saved.placements[itemId];
    if (saved.progress[itemId] === 'done') return `${item} has since been marked done.`;
    if (!to || !isSameSlot(present, from)) {
      return present
        ? `${item} has since been put at ${describeSlot(present)}.`
        : `${item} has since been taken off the calendar.`;
    }
    const names = obstaclesTo(schedule, itemId, to).map(({ name }) => `"${name}"`);
    const cause = names.length > 0 ? `taken by ${names.join(', ')}` : 'no longer open';
    return `${item} cannot go to ${describeSlot(to)}: ${cause}.`;
  });
}

/** The moves that lead from one draft of a schedule to another. */
export function stepsBetween(
  saved: Schedule,
  before: readonly PlanChange[],
  after: readonly PlanChange[],
): PlanChange[] {
  const targetsOf = (changes: readonly PlanChange[]): Map<number, PlanChange['to']> =>
    new Map(changes.map(({ itemId, to }) => [itemId, to]));
  const [earlier, later] = [targetsOf(before), targetsOf(after)];

  return Object.values(saved.items).flatMap(({ id: itemId }) => {
    const placement = saved.placements[itemId];
    const undrafted = placement ? slotOf(placement) : null;
    const from = earlier.has(itemId) ? (earlier.get(itemId) ?? null) : undrafted;
    const to = later.has(itemId) ? (later.get(itemId) ?? null) : undrafted;
    return isSameSlot(from, to) ? [] : [{ itemId, from, to }];
  });
}

/** What remains of a draft once an earlier version of it has been saved. */
export function remainderAfter(
  drafted: readonly PlanChange[],
  savedChanges: readonly PlanChange[],
): PlanChange[] {
  const savedPlaces = new Map(savedChanges.map(({ itemId, to }) => [itemId, to]));
  return drafted
    .map(({ itemId, from, to }) => ({
      itemId,
      from: savedPlaces.has(itemId) ? (savedPlaces.get(itemId) ?? null) : from,
      to,
    }))
    .filter(({ from, to }) => !isSameSlot(from, to));
}
