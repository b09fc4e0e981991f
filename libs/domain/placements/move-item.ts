import { Refusal } from '#contracts/refusal';
import type { CommandOf } from '#contracts/schedule/commands';
import type { ScheduleEvent } from '#contracts/schedule/events';
import type { PlacementEvent } from '#contracts/schedule/placement';
import type { GivenTime, Slot } from '#contracts/schedule/time';
import { type LocalDate, USUAL_SECTION_MINUTES } from '#contracts/values';
import { itemOf, type Schedule } from '../schedule';
import { bellsOn } from '../time/bells';
import { type DefaultLength, lengthOfTime, resolveTime } from '../time/given-time';
import { applyPlan } from './apply-plan';

/** A placed item keeps the length that it was placed with. */
function lengthOfItem(schedule: Schedule, itemId: number): DefaultLength {
  const { duration, minutes } = itemOf(schedule, itemId);
  const placement = schedule.placements[itemId];
  const placed = placement && lengthOfTime(bellsOn(schedule, placement.date), placement);
  if (minutes) return { minutes: placed?.minutes ?? minutes };
  return placed ?? { sections: duration, minutes: duration * USUAL_SECTION_MINUTES };
}

export function slotForItem(
  schedule: Schedule,
  itemId: number,
  date: LocalDate,
  time: GivenTime,
): Slot {
  return { date, ...resolveTime(bellsOn(schedule, date), time, lengthOfItem(schedule, itemId)) };
}

export function moveItem(
  schedule: Schedule,
  { itemId, date, time }: CommandOf<'MoveItem'>,
): ScheduleEvent[] {
  const from = schedule.placements[itemId] ?? null;
  const to = slotForItem(schedule, itemId, date, time);
  return applyPlan(schedule, [{ itemId, from, to, byHand: true }]);
}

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
