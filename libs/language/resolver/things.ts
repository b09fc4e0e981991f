import { memoize } from '#collections';
import { type Work, workOf } from '#domain/goals/work';
import { nextOccurrence } from '#domain/recurrence/occurrences';
import { eventSpansOn } from '#domain/time/event-spans';
import { allLessons, type HeldLesson } from '#domain/time/lessons';
import { DAY_MINUTES, localMinuteAt, overlaps, type Span } from '#time/span';
import { datesOf, midnightOf } from '../dates/when';
import type { Unresolved } from '../intent';
import { type Thing, thingsNamed, thingsOf } from '../names';
import type { Setting } from '../setting';

export const allWork = memoize(({ schedule, instant }: Setting) => workOf(schedule, instant));

/** A goal's work that is still to do, in order. */
export function workLeft(goalId: number, setting: Setting): Work[] {
  return allWork(setting).filter(
    ({ goal, state }) => goal.id === goalId && (state === 'open' || state === 'overdue'),
  );
}

/** Of a repeating assignment, what is due next; of any other goal, all that is left. */
export function currentWork(goalId: number, setting: Setting): Work[] {
  const left = workLeft(goalId, setting);
  const [first] = [...left.filter(({ state }) => state === 'open'), ...left];
  return left.filter(({ item }) => item.round?.key === first?.item.round?.key);
}

/** Hours tell apart several on one day; they are not held against a single one. */
function closestTo<Timed extends { span: Span }>(when: Span, all: readonly Timed[]): Timed[] {
  const days = {
    start: midnightOf(when.start),
    end: midnightOf(Math.max(when.start, when.end - 1)) + DAY_MINUTES,
  };
  const thatDay = all.filter(({ span }) => days.start <= span.start && span.start < days.end);
  const then = thatDay.filter(({ span }) =>
    overlaps({ ...span, end: span.end + 1 }, { ...when, end: when.end + 1 }),
  );
  return then.length > 0 ? then : thatDay;
}

/** A course's lessons at those times, or with no time its coming ones. */
export function lessonsOf(courseId: number, whens: Span[], setting: Setting): HeldLesson[] {
  const all = allLessons(setting.schedule)
    .filter(({ course }) => course.id === courseId)
    .sort((a, b) => a.span.start - b.span.start);
  return whens.length > 0
    ? whens.flatMap((when) => closestTo(when, all))
    : all.filter(({ span }) => span.start > setting.minute);
}

export function occurrencesOf(eventId: number, when: Span, { schedule }: Setting): Span[] {
  const all = datesOf(when).flatMap((date) => eventSpansOn(schedule, date));
  const own = all.filter(({ event }) => event.id === eventId);
  return closestTo(when, own).map(({ span }) => span);
}

/** When an event takes place at that time, or with no time when it next does. */
export function occurrenceOf(
  eventId: number,
  when: Span | undefined,
  setting: Setting,
): Span | undefined {
  const { schedule, term, instant } = setting;
  if (when) return occurrencesOf(eventId, when, setting)[0];
  const event = schedule.calendarEvents[eventId];
  const next = event && nextOccurrence(event, term.timeZone, +instant);
  const local = (time: number): number => localMinuteAt(new Date(time), term.timeZone);
  return next && { start: local(next.start), end: local(next.end) };
}

function isCurrent({ kind, id }: Thing, whens: Span[], setting: Setting): boolean {
  if (kind === 'event') return occurrenceOf(id, whens[0], setting) !== undefined;
  if (kind === 'course') return lessonsOf(id, whens, setting).length > 0;
  if (kind === 'item') return setting.schedule.progress[id] !== 'done';
  return kind === 'todo' || workLeft(id, setting).length > 0;
}

/** What is over counts only if nothing else has that name. */
export function thingsMeant(
  words: string,
  kinds: Thing['kind'][],
  whens: Span[],
  setting: Setting,
): Thing[] {
  const named = thingsNamed(words, kinds, setting);
  const current = named.filter((thing) => isCurrent(thing, whens, setting));
  // Asked about a day, a lesson or an event on it goes before work of the same name.
  const then = current.filter(
    ({ kind }) => whens.length > 0 && (kind === 'course' || kind === 'event'),
  );
  return [then, current].find((some) => some.length > 0) ?? named;
}

/** The lessons and events that start at a time to come, as "my 2pm" does. */
export function thingsAt([when]: Span[], setting: Setting): Thing[] {
  if (!when || when.start < setting.minute) return [];
  return thingsOf(setting).filter(({ kind, id }) => {
    const span =
      kind === 'course'
        ? lessonsOf(id, [when], setting)[0]?.span
        : kind === 'event' && occurrenceOf(id, when, setting);
    return span && span.start === when.start;
  });
}

/** The one thing that is meant, or why there is none. */
export function oneOf(things: Thing[], words: string): Thing | Unresolved {
  const [thing, ...others] = things;
  if (!thing) return words ? { doubt: 'no-such', words: [words] } : { doubt: 'which-item' };
  const names = [...new Set(things.map(({ name }) => name))];
  if (others.length === 0) return thing;
  return names.length > 1 ? { doubt: 'which-one', words: names } : { doubt: 'which-day' };
}
