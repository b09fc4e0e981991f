import type { Placement, PlanChange } from '#contracts/schedule/placement';
import { isSameSlot, slotOf } from '#time/slots';
import { localMinuteAt } from '#time/span';
import { type ById, differingIds, foldEvents, withEntry, withoutEntry } from '../by-id';
import { obstacleFinder, obstaclesTo } from '../placements/occupancy';
import { itemOf, type Schedule, termNearest, zoneOn } from '../schedule';
import { describeSpan, fitsBells, spanOf } from '../time/bells';

/** The placements that differ between two versions of one schedule. */
export function diffPlacements(before: Schedule, after: Schedule): PlanChange[] {
  return differingIds(before.placements, after.placements).flatMap((itemId) => {
    const [from, to] = [before.placements[itemId], after.placements[itemId]];
    if (!after.items[itemId] || isSameSlot(from, to)) return [];
    return [{ itemId, from: from ? slotOf(from) : null, to: to ? slotOf(to) : null }];
  });
}

/** Puts items at their places with no check. */
export function withMoves(schedule: Schedule, moves: readonly PlanChange[]): Schedule {
  const withMove = (placements: ById<Placement>, { itemId, to }: PlanChange): ById<Placement> =>
    to
      ? withEntry(placements, itemId, { ...to, termId: termNearest(schedule, to.date).id })
      : withoutEntry(placements, itemId);
  return { ...schedule, placements: foldEvents(withMove, schedule.placements, moves) };
}

/** A move is moot once its item is deleted, or is where the move would put it. */
function isMoot(schedule: Schedule, { itemId, from, to }: PlanChange): boolean {
  return (
    !schedule.items[itemId] || isSameSlot(from, to) || isSameSlot(schedule.placements[itemId], to)
  );
}

/** What rules a move out whatever the other moves are, as the end of a sentence about its item. */
function hindranceOf(
  schedule: Schedule,
  { itemId, from, to }: PlanChange,
  now: Date,
): string | undefined {
  const present = schedule.placements[itemId];
  if (schedule.progress[itemId] === 'done') return 'has since been marked done';
  if (!isSameSlot(present, from)) {
    return present
      ? `has since been put at ${describeSpan(spanOf(schedule, present))}`
      : 'has since been taken off the calendar';
  }
  if (!to) return undefined;
  if (!fitsBells(schedule, to)) return `cannot go to ${to.date}: its sections are gone`;
  const span = spanOf(schedule, to);
  const hasPassed = span.end <= localMinuteAt(now, zoneOn(schedule, to.date));
  return hasPassed ? `cannot go to ${describeSpan(span)}: that time has passed` : undefined;
}

/** Parts drafted moves into those that can be made together and those that cannot. */
export function partitionMoves(
  schedule: Schedule,
  moves: readonly PlanChange[],
  now: Date,
): { possible: PlanChange[]; impossible: PlanChange[] } {
  const wanted = moves.filter((move) => !isMoot(schedule, move));
  let possible = wanted.filter((move) => !hindranceOf(schedule, move, now));
  // A dropped move returns its item to a place that another may have taken. Each pass drops at
  // least one, so this ends.
  for (;;) {
    const obstaclesOnceMoved = obstacleFinder(withMoves(schedule, possible));
    const fitting = possible.filter(
      ({ itemId, to }) => !to || obstaclesOnceMoved(itemId, to).length === 0,
    );
    if (fitting.length === possible.length) break;
    possible = fitting;
  }
  const kept = new Set(possible);
  return { possible, impossible: wanted.filter((move) => !kept.has(move)) };
}

export function whyOvertaken(schedule: Schedule, move: PlanChange, now: Date): string {
  const { itemId, to } = move;
  const item = `"${itemOf(schedule, itemId).name}"`;
  const hindrance = hindranceOf(schedule, move, now);
  if (hindrance || !to) return `${item} ${hindrance}.`;
  const names = obstaclesTo(schedule, itemId, to).map(({ name }) => `"${name}"`);
  const cause = names.length > 0 ? `taken by ${names.join(', ')}` : 'no longer open';
  return `${item} cannot go to ${describeSpan(spanOf(schedule, to))}: ${cause}.`;
}
