import type { ScheduleEvent } from '#contracts/schedule/events';
import type { Item } from '#contracts/schedule/goal';
import { minutesOf } from '#time/span';
import { isSameEntry } from '../../by-id';
import { unplacing } from '../../placements/move-item';
import type { Schedule } from '../../schedule';
import { slotOfSpan } from '../../time/bells';
import { isDone, spanOfItem } from '../items';

export function removingItems(schedule: Schedule, items: readonly Item[]): ScheduleEvent[] {
  const itemIds = items.map(({ id }) => id);
  return [
    ...unplacing(schedule, itemIds),
    ...itemIds.map((itemId) => ({ type: 'ItemRemoved' as const, itemId })),
  ];
}

/** A sitting that got shorter keeps its start. One that got longer needs a new place. */
function fittingPlace(schedule: Schedule, stored: Item, { minutes }: Item): ScheduleEvent[] {
  const [from, place] = [schedule.placements[stored.id], spanOfItem(schedule, stored)];
  if (!from || !place || !minutes || isDone(schedule, stored)) return [];
  if (minutes === stored.minutes || minutes === minutesOf(place)) return [];
  if (minutes > minutesOf(place)) return unplacing(schedule, [stored.id]);
  const shorter = slotOfSpan(schedule, { start: place.start, end: place.start + minutes });
  return [{ type: 'ItemMoved', itemId: stored.id, from, to: { ...from, ...shorter } }];
}

/** The events that put the `wanted` items in place of the `stored` ones. */
export function replacingItems(
  schedule: Schedule,
  stored: readonly Item[],
  wanted: readonly Item[],
): ScheduleEvent[] {
  const wantedIds = new Set(wanted.map(({ id }) => id));
  const dropped = stored.filter(({ id }) => !wantedIds.has(id));
  const saving = wanted.flatMap((item): ScheduleEvent[] => {
    const present = schedule.items[item.id];
    if (!present) return [{ type: 'ItemAdded', item }];
    if (isSameEntry(present, item)) return [];
    return [{ type: 'ItemChanged', item }, ...fittingPlace(schedule, present, item)];
  });
  return [...removingItems(schedule, dropped), ...saving];
}
