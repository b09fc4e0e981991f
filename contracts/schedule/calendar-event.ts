import { z } from 'zod';
import { defineCommand, scheduleCall } from '../call';
import { defineEvent, type EventOf } from '../event-catalog';
import { id, instant, localDate, MAX_NAME_LENGTH, name } from '../values';
import { displacedItem } from './placement';

export const MAX_CALENDAR_EVENTS = 10_000;
export const MAX_REMINDER_OFFSET_MINUTES = 43_200;
export const MAX_REMINDERS_PER_EVENT = 10;
export const MAX_DESCRIPTION_LENGTH = 4000;
export const MAX_LISTED_STARTS = 2000;
const MAX_RULE_LENGTH = 500;

/** A wall-clock time with no offset, such as `2026-03-09T08:00:00`. */
export const localDateTime = z.iso.datetime({ local: true });
export type LocalDateTime = string;

export const reminderOffsets = z
  .array(z.int().min(0).max(MAX_REMINDER_OFFSET_MINUTES))
  .max(MAX_REMINDERS_PER_EVENT);

const eventSource = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('manual') }),
  z.object({ kind: z.literal('file') }),
  z.object({ kind: z.literal('subscription'), subscriptionId: id }),
]);
export type EventSource = z.infer<typeof eventSource>;

/** An appointment, exam or deadline. It is held in local time, so summer time does not shift it. */
export const calendarEvent = z.object({
  id,
  title: z.string(),
  location: z.string(),
  description: z.string(),
  start: localDateTime,
  /** Not included. An all-day event runs from midnight to midnight; a deadline ends as it starts. */
  end: localDateTime,
  /** An IANA zone or a fixed one such as `UTC+8`; `null` floats with the term's. */
  timeZone: z.string().nullable(),
  allDay: z.boolean(),
  /** Whether it keeps study items out of its time. An all-day event also needs `blocksDays`. */
  busy: z.boolean(),
  /** An all-day event that was marked busy, and is not merely so by default. */
  blocksDays: z.literal(true).optional(),
  /** An RFC 5545 rule without its `RRULE:` prefix. */
  rrule: z.string().nullable(),
  /** Starts left out of the series, in its zone. A bare date leaves out that whole day. */
  excludedStarts: z.array(z.union([localDateTime, localDate])).max(MAX_LISTED_STARTS),
  extraStarts: z.array(localDateTime).max(MAX_LISTED_STARTS),
  source: eventSource,
  /** Its UID in the calendar that it came from. */
  uid: z.string().nullable(),
  /** For an instance that left its series to be an event of its own: the start that it had there. */
  recurrenceId: z.string().nullable(),
  /** The series that it left, as one instance or as all those from some date on. */
  splitFrom: id.optional(),
  reminderOffsetMinutes: reminderOffsets,
  /** The student deleted the assignment that was made from it. */
  isNotWork: z.literal(true).optional(),
});
export type CalendarEvent = z.infer<typeof calendarEvent>;

export const calendarEvents = [
  defineEvent('CalendarEventAdded', 'A calendar event was added.', { event: calendarEvent }),
  defineEvent('CalendarEventChanged', 'A calendar event changed.', { event: calendarEvent }),
  defineEvent('CalendarEventRemoved', 'A calendar event was removed.', { eventId: id }),
] as const;
export type CalendarChange = EventOf<typeof calendarEvents>;

const eventTime = z
  .union([instant, localDateTime, localDate], 'Expected a time like 2026-03-09T08:00:00+08:00')
  .describe("RFC 3339. A time without an offset, or a date, is read in the event's zone.");

const eventFields = z.strictObject({
  title: name,
  start: eventTime,
  end: eventTime.optional().describe('Not included. Without it a new event takes no time.'),
  all_day: z.boolean().optional().describe('By default, whether `start` is a date.'),
  time_zone: z.string().max(64).optional().describe("By default the term's."),
  rrule: z.string().max(MAX_RULE_LENGTH).nullish().describe('Such as `FREQ=WEEKLY;BYDAY=TU`.'),
  location: z.string().trim().max(MAX_NAME_LENGTH).optional(),
  description: z.string().max(MAX_DESCRIPTION_LENGTH).optional(),
  busy: z.boolean().optional().describe('Whether it keeps study items out of its time.'),
  reminder_offset_minutes: reminderOffsets.optional(),
});
export type EventFields = z.infer<typeof eventFields>;
export const eventChanges = eventFields.partial();
export type EventChanges = z.infer<typeof eventChanges>;

const scope = z
  .enum(['one', 'following', 'all'])
  .describe('Which part of a series is meant. By default the `occurrence`, or else all of `id`.');

export const eventTarget = z.strictObject({
  id,
  occurrence: instant.optional().describe('The start of the one occurrence that is meant.'),
  scope: scope.optional(),
});
export type EventTarget = z.infer<typeof eventTarget>;

const eventEdit = z
  .object({
    title: name,
    start: eventTime,
    end: eventTime,
    allDay: z.boolean(),
    timeZone: z.string(),
    rrule: z.string().nullable(),
    location: z.string(),
    description: z.string(),
    busy: z.boolean(),
    reminderOffsetMinutes: reminderOffsets,
  })
  .partial();
export type EventEdit = z.infer<typeof eventEdit>;

const seriesPart = z.object({
  eventId: id,
  occurrence: instant.optional(),
  scope: scope.optional(),
});
export type SeriesPart = z.infer<typeof seriesPart>;

export const eventCommands = [
  defineCommand('AddEvent', { fields: eventEdit.required({ title: true, start: true }) }),
  /** With an `occurrence`, a new start is that occurrence's, and the others move as far. */
  defineCommand('ChangeEvent', { ...seriesPart.shape, changes: eventEdit }),
  defineCommand('RemoveEvent', seriesPart.shape),
] as const;

const eventView = z.object({
  id,
  title: z.string(),
  start: instant,
  end: instant,
  all_day: z.boolean(),
  time_zone: z.string(),
  rrule: z.string().nullable(),
  series_id: id.nullable().describe('For an occurrence that was changed alone, its series.'),
  location: z.string(),
  description: z.string(),
  busy: z.boolean(),
  source: z.enum(['manual', 'file', 'subscription']),
  reminder_offset_minutes: z.array(z.int()),
  reminders: z
    .array(z.object({ offset_minutes: z.int(), due_at: instant }))
    .describe('When each offset is next due. Those that have passed for good are left out.'),
});
export type EventView = z.infer<typeof eventView>;

const savedEvent = eventView.extend({ displaced: z.array(displacedItem) });
export type SavedEvent = z.infer<typeof savedEvent>;

const occurrenceView = z.object({
  event_id: id,
  start: instant,
  end: instant,
  summary: z.string(),
  all_day: z.boolean(),
  location: z.string(),
  recurring: z.boolean(),
  source: eventView.shape.source,
});
export type OccurrenceView = z.infer<typeof occurrenceView>;

export const AddCalendarEvent = scheduleCall('AddCalendarEvent', {
  input: eventFields,
  output: savedEvent,
});

export const ChangeCalendarEvent = scheduleCall('ChangeCalendarEvent', {
  input: eventTarget.extend({ changes: eventChanges }),
  output: savedEvent,
});

export const RemoveCalendarEvent = scheduleCall('RemoveCalendarEvent', {
  input: eventTarget,
  output: z.object({ id, title: z.string() }),
});

export const ListCalendarEvents = scheduleCall('ListCalendarEvents', {
  input: z.strictObject({ id: id.optional(), keyword: name.optional() }),
  output: z.object({ events: z.array(eventView) }),
});

export const ListOccurrences = scheduleCall('ListOccurrences', {
  input: z.strictObject({
    from: instant,
    to: instant,
    overlapping: z.boolean().optional().describe('Also list those under way at `from`.'),
  }),
  output: z.object({ occurrences: z.array(occurrenceView) }),
});
