import type { CommandOf } from '#contracts/schedule/commands';
import type { ScheduleEvent } from '#contracts/schedule/events';
import type { GivenTime, Slot } from '#contracts/schedule/time';
import { type LocalDate, USUAL_SECTION_MINUTES } from '#contracts/values';
import { itemOf, type Schedule } from '../schedule';
import { bellsOn } from '../time/bells';
import { type Length, lengthOfTime, resolveTime } from '../time/given-time';
import { applyPlan } from './apply-plan';

/** A placed item keeps the length that it was placed with. */
function lengthOfItem(schedule: Schedule, itemId: number): Length {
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
