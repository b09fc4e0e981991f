import type { Slot } from '#contracts/schedule/placement';
import type { ClockSpan } from '#contracts/schedule/term';
import type { LocalDate } from '#contracts/values';
import { blockedSectionsOn } from '../calendar/blocked-sections';
import { groupBy, memoize, range } from '#collections';
import { type HeldLesson, lessonsOn } from '../courses/lessons';
import { itemOf, type Schedule } from '../schedule';
import { contains, overlaps, type Sections } from '../time/grid';

/** Something that takes up sections of a day. */
export interface Occupant extends Sections {
  kind: 'lesson' | 'item' | 'event';
  eventId: number;
  itemId?: number;
  name: string;
  location: string;
  /** A lesson during which the student may study. */
  embeddable: boolean;
  /** A lesson's own clock times, where they are not those of its sections. */
  times?: ClockSpan;
}

const placementsByDate = memoize((placements: Schedule['placements']) =>
  groupBy(Object.entries(placements), ([, { date }]) => date),
);

const byFirstSection = (a: Sections, b: Sections): number => a.startSection - b.startSection;

/** A day's lessons and study items, by first section; a host comes before its guests. */
export function lessonsAndItemsOn(schedule: Schedule, date: LocalDate): Occupant[] {
  const lessons = lessonsOn(schedule, date).map(
    ({ course, lesson, startSection, endSection }): Occupant => ({
      kind: 'lesson',
      eventId: lesson.id,
      name: course.name,
      location: lesson.location,
      embeddable: course.embeddable,
      times: lesson.times,
      startSection,
      endSection,
    }),
  );
  const items = (placementsByDate(schedule.placements).get(date) ?? []).map(
    ([itemId, { startSection, endSection }]): Occupant => {
      const { id, eventId, name } = itemOf(schedule, Number(itemId));
      const fixed = { kind: 'item', location: '', embeddable: false } as const;
      return { ...fixed, eventId, itemId: id, name, startSection, endSection };
    },
  );
  return [...lessons, ...items].sort(byFirstSection);
}

/** Everything on one day, calendar events too, in the same order. */
export function occupantsOn(schedule: Schedule, date: LocalDate): Occupant[] {
  const events = blockedSectionsOn(schedule, date).map(
    ({ event, startSection, endSection }): Occupant => {
      const fixed = { kind: 'event', location: '', embeddable: false } as const;
      return { ...fixed, eventId: event.id, name: event.title, startSection, endSection };
    },
  );
  return [...lessonsAndItemsOn(schedule, date), ...events].sort(byFirstSection);
}

/** The lesson that hosts an item at this slot, if any. */
export function hostOf(schedule: Schedule, slot: Slot): HeldLesson | undefined {
  return lessonsOn(schedule, slot.date).find((lesson) => overlaps(lesson, slot));
}

/** The ids of the items that lie in a slot, wholly or in part. */
export function itemIdsIn(schedule: Schedule, slot: Slot): number[] {
  return (placementsByDate(schedule.placements).get(slot.date) ?? [])
    .filter(([, placement]) => overlaps(placement, slot))
    .map(([itemId]) => Number(itemId));
}

/**
 * What keeps an item from a slot. An item overlaps nothing, except that it may lie wholly inside
 * embeddable lessons. Its own present place is never in its way.
 */
export function obstaclesTo(schedule: Schedule, itemId: number, slot: Slot): Occupant[] {
  const overlapping = occupantsOn(schedule, slot.date).filter(
    (occupant) => occupant.itemId !== itemId && overlaps(occupant, slot),
  );
  const hosts = overlapping.filter((occupant) => occupant.embeddable);
  const isHosted = range(slot.startSection, slot.endSection).every((section) =>
    hosts.some((host) => contains(host, { startSection: section, endSection: section })),
  );
  return isHosted ? overlapping.filter((occupant) => !occupant.embeddable) : overlapping;
}
