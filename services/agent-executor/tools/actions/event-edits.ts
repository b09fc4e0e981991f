import type { EventEntry } from '#contracts/actions';
import { Refusal } from '#contracts/refusal';
import {
  type CalendarEvent,
  type EventEdit,
  MAX_REMINDERS_PER_EVENT,
  type SeriesPart,
} from '#contracts/schedule/calendar-event';
import type { LocalDate } from '#contracts/values';
import { viewOfEvent } from '#domain/calendar/event-views';
import { firstOccurrence, isRecurring, nextOccurrence } from '#domain/recurrence/occurrences';
import { currentTerm, eventOf, localNow } from '#domain/schedule';
import { eventSpansOn, spanOfOccurrence } from '#domain/time/event-spans';
import { sayLead, sayRepetition } from '#language/dates/say-date';
import { addDays } from '#time/dates';
import { clockTimeOf, dateOfMinute, DAY_MINUTES, minuteOn } from '#time/span';
import { wordingFor } from '../../prompt/wording';
import type { ToolContext } from '../tool';
import { END_OF_DAY, instantOfLocalTime, isDate, minuteAt, needed, USUAL_HOUR } from './given';
import type { Edit } from './outcome';

/** An all-day `end` names the last day. Other times carry their offset, whatever the event's own zone. */
function timesOf(
  { start, end }: EventEntry,
  { draft: { schedule } }: ToolContext,
  isAllDay: boolean,
): EventEdit {
  if (isAllDay) return { start, end: end && addDays(end.slice(0, 10), 1) };
  const exact = (time: string): string => instantOfLocalTime(schedule, time, END_OF_DAY);
  return { start: start && exact(start), end: end && exact(end) };
}

function checkTimes(
  { start, end, repeat }: EventEntry & { start: string },
  context: ToolContext,
): void {
  const last = minuteAt(end ?? start, END_OF_DAY);
  if (!repeat && last < localNow(context.draft.schedule, context.now)) {
    const words = wordingFor(context);
    const when = isDate(start) ? words.day(start) : words.moment(minuteAt(start));
    throw new Refusal('invalid-input', words.past(when));
  }
  if (repeat && !isDate(start) && last - minuteAt(start) > DAY_MINUTES) {
    throw new Refusal(
      'invalid-input',
      'end: give the end of the first time. UNTIL in repeat ends the series.',
    );
  }
}

/** Something with no end is a reminder. If all that were asked for have passed, one comes at the start. */
function offsetsOf(entry: EventEntry & { start: string }, context: ToolContext): number[] {
  const {
    start,
    end,
    repeat,
    remind_minutes_before: offsets = (end && end !== start) || isDate(start) ? [] : [0],
  } = entry;
  const minutesLeft = minuteAt(start) - localNow(context.draft.schedule, context.now);
  const haveAllPassed =
    offsets.length > 0 && offsets.every((one) => one > Math.max(0, minutesLeft));
  return haveAllPassed && !repeat ? [...offsets.slice(0, MAX_REMINDERS_PER_EVENT - 1), 0] : offsets;
}

/** A series is named by its next time, as its first may be over. */
function sayTimes(event: CalendarEvent, context: ToolContext): string {
  const [words, zone] = [wordingFor(context), currentTerm(context.draft.schedule).timeZone];
  const shown =
    (isRecurring(event) ? nextOccurrence(event, zone, +context.now) : undefined) ??
    firstOccurrence(event, zone);
  const span = spanOfOccurrence(shown, zone);
  return words.list([
    event.allDay
      ? words.days(dateOfMinute(span.start), dateOfMinute(span.end - 1))
      : words.span(span),
    event.rrule ? sayRepetition(event.rrule, words.language) : '',
    event.location,
  ]);
}

/** It promises only those that will come. */
function sayReminders(event: CalendarEvent, context: ToolContext): string[] {
  const words = wordingFor(context);
  const { reminders } = viewOfEvent(context.draft.schedule, event, context.now);
  // One for this very moment is no longer listed, and still fires.
  const comes = (minutes: number): boolean =>
    minutes === 0 || reminders.some((one) => one.offset_minutes === minutes);
  const leads = (willCome: boolean): string =>
    words.list(
      event.reminderOffsetMinutes
        .filter((one) => comes(one) === willCome)
        .map((one) => sayLead(one, words.language)),
    );
  return [leads(false) && words.tooLate(leads(false)), leads(true) && words.reminders(leads(true))];
}

function telling(verb: 'added' | 'changed', before: ToolContext, eventId?: number): Edit['tell'] {
  return (edited) => {
    const { schedule } = edited.draft;
    const isNew = schedule.lastIds.event > before.draft.schedule.lastIds.event;
    const newest = Object.values(schedule.calendarEvents).at(-1);
    const event = isNew && newest ? newest : eventOf(schedule, eventId ?? 0);
    return [
      wordingFor(edited)[verb](event.title, sayTimes(event, edited)),
      ...sayReminders(event, edited),
    ];
  };
}

/** A reminder for a day comes in its morning, or at the next full hour if that has gone. */
function reminderHourOn(date: LocalDate, { draft, now }: ToolContext): string {
  const nextHour = (Math.floor(localNow(draft.schedule, now) / 60) + 1) * 60;
  const isToday = dateOfMinute(nextHour - 1) === date;
  return isToday && nextHour > minuteOn(date, USUAL_HOUR)
    ? clockTimeOf(Math.min(nextHour, minuteOn(date, END_OF_DAY)))
    : USUAL_HOUR;
}

function adding(given: EventEntry, context: ToolContext): Edit {
  const [title, day] = [needed(given.title, 'title'), needed(given.start, 'start')];
  const isReminderForDay = isDate(day) && !given.end && given.remind_minutes_before?.includes(0);
  const hour = isReminderForDay ? reminderHourOn(day, context) : undefined;
  const entry = { ...given, start: hour ? `${day}T${hour}` : day };
  checkTimes(entry, context);

  const isAllDay = isDate(entry.start);
  const { start = entry.start, end } = timesOf(entry, context, isAllDay);
  // One day is a birthday or a holiday as often as a duty. Several are a trip.
  const busy = entry.busy ?? (isAllDay && (entry.end ?? day) > day ? true : undefined);
  const fields = { title, start, end, busy, rrule: entry.repeat, location: entry.location };
  const [tell, words] = [telling('added', context), wordingFor(context)];
  return {
    commands: [
      { type: 'AddEvent', fields: { ...fields, reminderOffsetMinutes: offsetsOf(entry, context) } },
    ],
    tell: (edited) => [
      ...tell(edited),
      hour ? words.assumedHour(hour) : '',
      isAllDay ? (busy ? words.noStudyThen : words.studyStays) : '',
    ],
  };
}

function startOn(event: CalendarEvent, date: LocalDate, context: ToolContext): number {
  const found = eventSpansOn(context.draft.schedule, date).find((one) => one.event.id === event.id);
  if (found) return found.startsAt;
  const words = wordingFor(context);
  throw new Refusal('event-not-found', words.notOn(event.title, words.day(date)));
}

/** New times for a series hold from its next occurrence on, and the earlier ones stay as they were. */
function partOf(event: CalendarEvent, entry: EventEntry, context: ToolContext): SeriesPart {
  const at = (start: number): SeriesPart => ({
    eventId: event.id,
    occurrence: new Date(start).toISOString(),
  });
  if (entry.only_on) return at(startOn(event, entry.only_on, context));
  const isRetimed = (entry.start ?? entry.end ?? entry.repeat) !== undefined && isRecurring(event);
  const next =
    isRetimed && nextOccurrence(event, currentTerm(context.draft.schedule).timeZone, +context.now);
  return next ? { ...at(next.start), scope: 'following' } : { eventId: event.id };
}

function changing(event: CalendarEvent, given: EventEntry, context: ToolContext): Edit {
  const part = partOf(event, given, context);
  const { schedule } = context.draft;
  const from = part.occurrence ?? firstOccurrence(event, currentTerm(schedule).timeZone).start;
  // A new day alone keeps the hour.
  const hour = clockTimeOf(localNow(schedule, new Date(from)));
  const keepsHour = given.start !== undefined && isDate(given.start) && !event.allDay;
  const entry = keepsHour ? { ...given, start: `${given.start}T${hour}` } : given;
  const changes = {
    ...timesOf(entry, context, entry.start ? isDate(entry.start) : event.allDay),
    title: entry.title,
    busy: entry.busy,
    rrule: entry.repeat,
    location: entry.location,
    reminderOffsetMinutes: entry.remind_minutes_before,
  };
  return {
    commands: [{ type: 'ChangeEvent', ...part, changes }],
    tell: telling('changed', context, event.id),
  };
}

export function eventEditOf(entry: EventEntry, context: ToolContext): Edit {
  if (entry.id === undefined && !entry.delete) return adding(entry, context);
  const event = eventOf(context.draft.schedule, needed(entry.id, 'id'));
  if (!entry.delete) return changing(event, entry, context);

  const [words, { only_on }] = [wordingFor(context), entry];
  return {
    commands: [{ type: 'RemoveEvent', ...partOf(event, { only_on }, context) }],
    tell: () => [
      only_on && isRecurring(event)
        ? words.cancelled(event.title, words.day(only_on))
        : words.deleted(event.title),
    ],
    needsReview: true,
  };
}
