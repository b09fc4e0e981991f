import type { Placement } from '#contracts/schedule/placement';
import type { Slot } from '#contracts/schedule/time';
import type { LocalDate } from '#contracts/values';
import { dateOfMinute, DAY_MINUTES, dayOfMinute, overlaps, type Span } from '#time/span';
import { indexBy } from '../by-id';
import { blocksStudy, eventSpansOn } from '../time/event-spans';
import { type HeldLesson, lessonsOn } from '../time/lessons';
import { clockChangesDuring, itemOf, type Schedule } from '../schedule';
import { spanOf } from '../time/bells';

/** Something that takes up time: a lesson, a placed item, or a busy event that has a time. */
export interface Occupant {
  kind: 'lesson' | 'item' | 'event';
  /** Of the lesson, the item or the event. */
  id: number;
  name: string;
  location: string;
  span: Span;
  /** A lesson during which the student may study. */
  embeddable: boolean;
}

const itemIdsByDate = indexBy(({ date }: Placement) => date);

/** The items that start on a date. */
export function itemsOn(schedule: Schedule, date: LocalDate): Occupant[] {
  return (itemIdsByDate(schedule.placements).get(date) ?? []).map((id) => {
    const { name } = itemOf(schedule, id);
    const span = spanOf(schedule, schedule.placements[id] as Placement);
    return { kind: 'item', id, name, location: '', span, embeddable: false };
  });
}

function lessonOccupant({ course, lesson, span }: HeldLesson): Occupant {
  const { name, embeddable } = course;
  return { kind: 'lesson', id: lesson.id, name, location: lesson.location, span, embeddable };
}

/** The busy events that start on a date, and those that last into it. */
function busyEventsOn(schedule: Schedule, date: LocalDate): Occupant[] {
  return eventSpansOn(schedule, date)
    .filter(({ event, span }) => blocksStudy(event) && span.end > span.start)
    .map(({ event: { id, title, location }, span, busyUntil }) => ({
      kind: 'event',
      id,
      name: title,
      location,
      span: { start: span.start, end: busyUntil },
      embeddable: false,
    }));
}

/** `occupantsDuring` for many spans of one schedule. It lays each day out once. */
function occupantFinder(schedule: Schedule): (span: Span) => Occupant[] {
  const days = new Map<number, Occupant[]>();
  const layOut = (day: number): Occupant[] => {
    const date = dateOfMinute(day * DAY_MINUTES);
    const lessons = lessonsOn(schedule, date).map(lessonOccupant);
    const occupants = [...lessons, ...itemsOn(schedule, date), ...busyEventsOn(schedule, date)];
    days.set(day, occupants);
    return occupants;
  };

  return (span) => {
    const found: Occupant[] = [];
    // Lessons and items last at most a day, so nothing that starts earlier reaches the span.
    const eve = dayOfMinute(span.start) - 1;
    for (let day = eve; day <= dayOfMinute(span.end - 1); day++) {
      for (const occupant of days.get(day) ?? layOut(day)) {
        const isRepeat = day > eve && occupant.span.start < day * DAY_MINUTES;
        if (!isRepeat && overlaps(occupant.span, span)) found.push(occupant);
      }
    }
    return found.sort((a, b) => a.span.start - b.span.start);
  };
}

/** Everything that overlaps a span of any length, by start. A lesson comes before an item. */
export function occupantsDuring(schedule: Schedule, span: Span): Occupant[] {
  return occupantFinder(schedule)(span);
}

/** The lesson that hosts an item at this span, if any. */
export function hostOf(schedule: Schedule, span: Span): Occupant | undefined {
  return occupantsDuring(schedule, span).find(({ embeddable }) => embeddable);
}

/** The ids of the items that lie in a span, wholly or in part. */
export function itemIdsIn(schedule: Schedule, span: Span): number[] {
  return occupantsDuring(schedule, span).flatMap(({ kind, id }) => (kind === 'item' ? [id] : []));
}

/** The time within a span that does not exist, because the clocks go forward. */
export function skippedTimeIn(schedule: Schedule, span: Span): Span | undefined {
  return clockChangesDuring(schedule, span).find(({ isSkipped }) => isSkipped);
}

const CLOCK_CHANGE = {
  kind: 'event',
  id: 0,
  name: 'the change of the clocks',
  location: '',
  embeddable: false,
} as const;

/**
 * Finds what keeps an item from a slot. An item overlaps nothing, except embeddable lessons if it
 * both starts and ends in one. Its own present place is never in its way.
 */
export function obstacleFinder(schedule: Schedule): (itemId: number, slot: Slot) => Occupant[] {
  const occupantsOf = occupantFinder(schedule);
  return (itemId, slot) => {
    const span = spanOf(schedule, slot);
    const others = occupantsOf(span).filter(({ kind, id }) => kind !== 'item' || id !== itemId);
    const skipped = skippedTimeIn(schedule, span);
    if (skipped) others.push({ ...CLOCK_CHANGE, span: skipped });
    const hosts = others.filter(({ embeddable }) => embeddable);
    const isHosted =
      hosts.some((host) => host.span.start <= span.start) &&
      hosts.some((host) => host.span.end >= span.end);
    return isHosted ? others.filter(({ embeddable }) => !embeddable) : others;
  };
}

export function obstaclesTo(schedule: Schedule, itemId: number, slot: Slot): Occupant[] {
  return obstacleFinder(schedule)(itemId, slot);
}
