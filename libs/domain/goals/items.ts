import type { Item } from '#contracts/schedule/goal';
import { type LocalDate, MAX_SECTIONS_PER_DAY, USUAL_SECTION_MINUTES } from '#contracts/values';
import { minutesOf, type Span } from '#time/span';
import type { Schedule } from '../schedule';
import { spanOf } from '../time/bells';

export function toNearestFive(minutes: number): number {
  return Math.max(5, Math.round(minutes / 5) * 5);
}

/** The length fields of an item in minutes. */
export function lengthFields(minutes: number): Pick<Item, 'minutes' | 'duration'> {
  const sections = Math.round(minutes / USUAL_SECTION_MINUTES);
  return { minutes, duration: Math.min(Math.max(1, sections), MAX_SECTIONS_PER_DAY) };
}

export function spanOfItem(schedule: Schedule, { id }: Item): Span | undefined {
  const placement = schedule.placements[id];
  return placement && spanOf(schedule, placement);
}

export function isDone(schedule: Schedule, { id }: Item): boolean {
  return schedule.progress[id] === 'done';
}

/** The day on which a done item was done, if anything says. */
export function doneOn(schedule: Schedule, { id }: Item): LocalDate | undefined {
  return schedule.efforts[id]?.date ?? schedule.placements[id]?.date;
}

/** A placed item is as long as its place, which the student may have resized. */
export function plannedMinutes(schedule: Schedule, item: Item): number {
  const place = spanOfItem(schedule, item);
  return place ? minutesOf(place) : (item.minutes ?? item.duration * USUAL_SECTION_MINUTES);
}

export function spentMinutes(schedule: Schedule, item: Item): number {
  const reported = schedule.efforts[item.id]?.minutesSpent;
  return reported ?? (isDone(schedule, item) ? plannedMinutes(schedule, item) : 0);
}
