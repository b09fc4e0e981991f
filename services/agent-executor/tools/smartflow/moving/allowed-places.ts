import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Item } from '#contracts/schedule/goal';
import type { Slot } from '#contracts/schedule/time';
import { obstaclesTo } from '#domain/placements/occupancy';
import { goalOf, itemsOfGoal, type Schedule } from '#domain/schedule';
import type { ToolContext } from '../../tool';
import { changesFor } from './edit-draft';
import { unorderedIds } from './reordering';

/** How many places are checked in full for one task; the cheap tests below pass over most. */
const MAX_CHECKS = 500;

/** The dates that the class, and the item's neighbours in study order, leave to it. */
function openDates(
  item: Item,
  schedule: Schedule,
  context: ToolContext,
): [first: string, last: string] {
  const { startDate, endDate } = goalOf(schedule, item.classId);
  const unordered = unorderedIds(context);
  const ordered = itemsOfGoal(schedule, item.classId).filter(({ id }) => !unordered.has(id));
  const index = ordered.findIndex(({ id }) => id === item.id);
  if (index < 0) return [startDate, endDate];
  const dates = ordered.map(({ id }) => schedule.placements[id]?.date);
  return [
    dates.slice(0, index).findLast(Boolean) ?? startDate,
    dates.slice(index + 1).find(Boolean) ?? endDate,
  ];
}

/** The first `limit` of the places at which `move` would accept the item. */
export async function allowedPlaces<Place extends Slot>(
  context: ToolContext,
  { schedule, item, limit }: { schedule: Schedule; item: Item; limit: number },
  places: Place[],
): Promise<Place[]> {
  const [first, last] = openDates(item, schedule, context);
  const allowed: Place[] = [];

  for (const place of places
    .filter(({ date }) => first <= date && date <= last)
    .slice(0, MAX_CHECKS)) {
    if (obstaclesTo(schedule, item.id, place).length > 0) continue;
    const faults = await context.planner.run(
      'faultsOfChanges',
      context.caller,
      schedule,
      changesFor(schedule, [{ itemId: item.id, to: place }]),
      context.now,
    );
    if (faults.length === 0 && allowed.push(place) >= limit) break;
    // Other users' runs share this thread.
    await nextTurn(undefined, { signal: context.signal });
  }
  return allowed;
}
