import { Refusal } from '#contracts/refusal';
import type { PlacementEvent } from '#contracts/schedule/placement';
import { type Decision, happen } from '../decider';
import { itemOf, type Schedule } from '../schedule';

/** Takes those of the items that are placed off the calendar, each once. */
export function unplacing(schedule: Schedule, itemIds: Iterable<number>): PlacementEvent[] {
  return [...new Set(itemIds)].flatMap((itemId) => {
    const from = schedule.placements[itemId];
    return from ? [{ type: 'ItemUnplaced', itemId, from }] : [];
  });
}

export function unplaceItem(schedule: Schedule, itemId: number): Decision<PlacementEvent> {
  const { name } = itemOf(schedule, itemId);
  if (!schedule.placements[itemId]) throw new Refusal('not-placed', `"${name}" is not placed.`);
  return happen(unplacing(schedule, [itemId]));
}
