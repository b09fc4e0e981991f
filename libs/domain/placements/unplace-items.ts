import { Refusal } from '#contracts/refusal';
import type { CommandOf } from '#contracts/schedule/commands';
import type { PlacementEvent } from '#contracts/schedule/placement';
import { itemOf, type Schedule } from '../schedule';

/** Takes those of the items that are placed off the calendar, each once. */
export function unplacing(schedule: Schedule, itemIds: Iterable<number>): PlacementEvent[] {
  return [...new Set(itemIds)].flatMap((itemId) => {
    const from = schedule.placements[itemId];
    return from ? [{ type: 'ItemUnplaced', itemId, from }] : [];
  });
}

export function unplaceItem(
  schedule: Schedule,
  { itemId }: CommandOf<'UnplaceItem'>,
): PlacementEvent[] {
  const { name } = itemOf(schedule, itemId);
  if (!schedule.placements[itemId]) throw new Refusal('not-placed', `"${name}" is not placed.`);
  return unplacing(schedule, [itemId]);
}
