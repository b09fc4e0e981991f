import type { Placement, PlanChange } from '#contracts/schedule/placement';
import { obstaclesTo } from '../placements/occupancy';
import { type Schedule, termOn } from '../schedule';
import { isSameSlot, slotOf } from '../time/grid';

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

function stillApplies(saved: Schedule, { itemId, from, to }: PlanChange): boolean {
  if (!saved.items[itemId] || !isSameSlot(saved.placements[itemId], from)) return false;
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
  let changes = drafted.filter((change) => stillApplies(saved, change));
  // A dropped change returns its item to a place that another may have taken. Each pass drops at
  // least one, so this ends.
  for (;;) {
    const schedule = overlay(saved, changes);
    const fitting = changes.filter(
      ({ itemId, to }) => !to || obstaclesTo(schedule, itemId, to).length === 0,
    );
    if (fitting.length === changes.length) {
      const kept = new Set(changes);
      return { schedule, changes, overtaken: drafted.filter((change) => !kept.has(change)) };
    }
    changes = fitting;
  }
}
