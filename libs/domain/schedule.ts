import type { KeptRule } from '#contracts/planning/rule';
import { Refusal } from '#contracts/refusal';
import type { CalendarEvent } from '#contracts/schedule/calendar-event';
import type { Course } from '#contracts/schedule/course';
import type { Goal, Item } from '#contracts/schedule/goal';
import type { Placement } from '#contracts/schedule/placement';
import type { Effort, Progress, Stopwatch } from '#contracts/schedule/progress';
import type { StudySettings } from '#contracts/schedule/settings';
import type { Term } from '#contracts/schedule/term';
import type { LocalDate } from '#contracts/values';
import { type ClockChange, clockChangesIn } from '#time/clock-changes';
import { daysBetween, timestamp } from '#time/dates';
import {
  dateOfMinute,
  instantOfMinute,
  type LocalMinute,
  localMinuteAt,
  minutesOf,
  type Span,
} from '#time/span';
import { MINUTE_MS } from '#time/wall-time';
import { holdsDate, lastDateOf } from '#time/weeks';
import type { ById } from './by-id';

/** The keys of the two collections that have at most one entry. */
export const SETTINGS_ID = 1;
export const STOPWATCH_ID = 1;

type IdKind = 'term' | 'course' | 'event' | 'goal' | 'item' | 'rule';

/** One user's schedule, folded from their stream. */
export interface Schedule {
  /** The highest id ever used of each kind. Ids are never used again, not even after an undo. */
  lastIds: Readonly<Record<IdKind, number>>;
  /** The term that week numbers refer to. */
  currentTermId: number;
  terms: ById<Term>;
  courses: ById<Course>;
  goals: ById<Goal>;
  items: ById<Item>;
  /** By item id. */
  placements: ById<Placement>;
  /** By item id; an item without an entry is open. */
  progress: ById<Progress>;
  /** By item id. */
  efforts: ById<Effort>;
  /** At most one entry; read it with `settingsOf`. */
  settings: ById<StudySettings>;
  /** At most one entry; read it with `runningItem`. */
  stopwatch: ById<Stopwatch>;
  rules: ById<KeptRule>;
  calendarEvents: ById<CalendarEvent>;
  /** The last step of each draft that was saved lately, so that none is saved twice. */
  savedDrafts: readonly string[];
}

export const EMPTY_SCHEDULE: Schedule = {
  lastIds: { term: 0, course: 0, event: 0, goal: 0, item: 0, rule: 0 },
  currentTermId: 0,
  terms: {},
  courses: {},
  goals: {},
  items: {},
  placements: {},
  progress: {},
  efforts: {},
  settings: {},
  stopwatch: {},
  rules: {},
  calendarEvents: {},
  savedDrafts: [],
};

/** Hands out the next unused ids of a kind, for one decision. */
export function idSeries(schedule: Schedule, kind: IdKind): () => number {
  let last = schedule.lastIds[kind];
  return () => ++last;
}

export function withIdsUsed(schedule: Schedule, kind: IdKind, ids: number[]): Schedule {
  const last = ids.reduce((highest, id) => Math.max(highest, id), schedule.lastIds[kind]);
  return { ...schedule, lastIds: { ...schedule.lastIds, [kind]: last } };
}

export function currentTerm(schedule: Schedule): Term {
  const term = schedule.terms[schedule.currentTermId];
  if (!term) throw new Error('A schedule is opened with a term before it is read');
  return term;
}

export function termOn(schedule: Schedule, date: LocalDate): Term | undefined {
  return Object.values(schedule.terms).find((term) => holdsDate(term, date));
}

/** Outside every term, the nearest one lends a day its zone and its bells. */
export function termNearest(schedule: Schedule, date: LocalDate): Term {
  const distanceTo = (term: Term): number =>
    Math.max(daysBetween(date, term.startDate), daysBetween(lastDateOf(term), date));
  return (
    termOn(schedule, date) ??
    Object.values(schedule.terms).reduce((a, b) => (distanceTo(b) < distanceTo(a) ? b : a))
  );
}

export function zoneOn(schedule: Schedule, date: LocalDate): string {
  return termNearest(schedule, date).timeZone;
}

function zoneAt(schedule: Schedule, instant: Date): string {
  return zoneOn(schedule, instant.toISOString().slice(0, 10));
}

/** An instant as the API writes it, with the offset of the student's clock. */
export function localTimestamp(schedule: Schedule, instant: number | string): string {
  const time = new Date(instant);
  return timestamp(time, zoneAt(schedule, time));
}

/** What the student's clock shows at an instant. */
export function localNow(schedule: Schedule, now: Date): LocalMinute {
  return localMinuteAt(now, zoneAt(schedule, now));
}

export function todayOf(schedule: Schedule, now: Date): LocalDate {
  return dateOfMinute(localNow(schedule, now));
}

/** The stretches of a span that the student's clock skips or shows twice. */
export function clockChangesDuring(schedule: Schedule, span: Span): ClockChange[] {
  const zones = new Set(Object.values(schedule.terms).map(({ timeZone }) => timeZone));
  return [...zones].flatMap((zone) =>
    clockChangesIn(span, zone).filter(
      ({ start }) => zoneOn(schedule, dateOfMinute(start)) === zone,
    ),
  );
}

export function instantsOfSpan(schedule: Schedule, span: Span): { start: Date; end: Date } {
  const zone = zoneOn(schedule, dateOfMinute(span.start));
  const [start, end] = [instantOfMinute(span.start, zone), instantOfMinute(span.end, zone)];
  // A start in the hour that summer time skips is read an hour on, which may be past the end.
  return { start, end: end > start ? end : new Date(+start + minutesOf(span) * MINUTE_MS) };
}

export function termOf(schedule: Schedule, termId = schedule.currentTermId): Term {
  const term = schedule.terms[termId];
  if (!term) throw new Refusal('not-found', `There is no term ${termId}.`);
  return term;
}

export function coursesOfTerm(schedule: Schedule, termId: number): Course[] {
  return Object.values(schedule.courses).filter((course) => course.termId === termId);
}

export function courseOf(schedule: Schedule, courseId: number): Course {
  const course = schedule.courses[courseId];
  if (!course) throw new Refusal('not-found', `There is no course ${courseId}.`);
  return course;
}

export function eventOf(schedule: Schedule, eventId: number): CalendarEvent {
  const event = schedule.calendarEvents[eventId];
  if (!event) throw new Refusal('event-not-found', `There is no calendar event ${eventId}.`);
  return event;
}

export function goalOf(schedule: Schedule, goalId: number): Goal {
  const goal = schedule.goals[goalId];
  if (!goal) throw new Refusal('class-not-found', `There is no task class ${goalId}.`);
  return goal;
}

export function itemOf(schedule: Schedule, itemId: number): Item {
  const item = schedule.items[itemId];
  if (!item) throw new Refusal('item-not-found', `There is no item ${itemId}.`);
  return item;
}

/** In study order. */
export function itemsOfGoal(schedule: Schedule, goalId: number): Item[] {
  return Object.values(schedule.items)
    .filter((item) => item.classId === goalId)
    .sort((a, b) => a.order - b.order || a.id - b.id);
}
