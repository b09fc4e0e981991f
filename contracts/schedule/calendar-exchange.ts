import { z } from 'zod';
import { scheduleCall } from '../call';
import { wording } from '../language';
import { id, instant, name } from '../values';
import { calendarEvent, MAX_CALENDAR_EVENTS, MAX_REMINDER_OFFSET_MINUTES } from './calendar-event';
import { displacedItem } from './placement';
import { skipped } from './timetable';

const MAX_URL_LENGTH = 2000;
const DEFAULT_ALARM_MINUTES = 15;

/** An event as it travels between calendars: known by its UID, and not by our id. */
const portableEvent = calendarEvent
  .omit({ id: true, source: true, isNotWork: true })
  .extend({ uid: z.string() });
export type PortableEvent = z.infer<typeof portableEvent>;

/** Work that is due by one of a calendar's events. */
const deadline = z.object({
  uid: z.string(),
  /** Without the course and the words that the system adds, such as "is due". */
  title: z.string(),
  /** As the calendar names it, which is often a code. */
  course: z.string().optional(),
  dueAt: instant,
});
export type CalendarDeadline = z.infer<typeof deadline>;

export const calendarContent = z.object({
  events: z.array(portableEvent).max(MAX_CALENDAR_EVENTS),
  /** Whole events, and instances of a series that the file does not hold. */
  cancellations: z.array(
    portableEvent.pick({ uid: true, recurrenceId: true }).extend({ title: z.string().optional() }),
  ),
  deadlines: z.array(deadline).max(MAX_CALENDAR_EVENTS).default([]),
  /** The UIDs of events that say that they are a later version of themselves. */
  revisedUids: z.array(z.string()).default([]),
  /** The UIDs of events that could not be read. What is stored under them stays. */
  unreadUids: z.array(z.string()),
  /** Whether the file ends as it should. What a cut-off one lacks has not been deleted. */
  isComplete: z.boolean(),
});
export type CalendarContent = z.infer<typeof calendarContent>;

const deadlinesAsWork = z
  .boolean()
  .default(false)
  .describe('Makes an assignment of each deadline, which then follows its source.');

export const calendarImportQuery = z.strictObject({
  dry_run: z.boolean().default(false),
  alarms: z.boolean().default(false).describe("Turns the file's alarms into reminders."),
  deadlines_as_work: deadlinesAsWork,
  filename: z.string().max(1000).optional().describe('Ignored; content decides.'),
});
export type CalendarImportQuery = z.infer<typeof calendarImportQuery>;

/** A subscription is mirrored: what it no longer holds is removed. A file only adds and updates. */
export const ImportCalendar = scheduleCall('ImportCalendar', {
  input: calendarImportQuery.extend({
    /** A `calendarContent` as JSON. It can be megabytes, so only threads write and read it. */
    content: z.string(),
    subscriptionId: id.optional(),
    endsSubscription: z.boolean().optional(),
  }),
  output: z.object({
    added: z.int(),
    updated: z.int(),
    unchanged: z.int(),
    removed: z.int(),
    displaced: z.array(displacedItem),
    work: z
      .object({ added: z.int(), moved: z.int(), removed: z.int(), left_out: z.int() })
      .optional()
      .describe('What became of assignments. `left_out` did not fit the limit on unfinished work.'),
  }),
  deadlineMs: 60_000,
});

export const importedCalendar = ImportCalendar.output.extend({
  skipped: z.array(skipped),
  notes: z.array(z.string()).describe('What was assumed, for the student to check.'),
  wordings: z
    .object({ skipped: z.array(wording), notes: z.array(wording) })
    .optional()
    .describe('The same in both languages. A subscription that format 1 last read has none.'),
});
export type ImportedCalendar = z.infer<typeof importedCalendar>;

export const newSubscription = z.strictObject({
  url: z.string().trim().min(1).max(MAX_URL_LENGTH).describe('http, https or webcal.'),
  name: name.optional(),
  alarms: z.boolean().default(false).describe("Turns the calendar's alarms into reminders."),
  deadlines_as_work: deadlinesAsWork,
});
export type NewSubscription = z.infer<typeof newSubscription>;

export const subscriptionView = z.object({
  id,
  name: z.string(),
  url: z.string(),
  alarms: z.boolean(),
  deadlines_as_work: z.boolean(),
  checked_at: instant,
  error: z.string().nullable().describe('Why the last check failed. The events stay meanwhile.'),
  last_import: importedCalendar.nullable(),
});
export type SubscriptionView = z.infer<typeof subscriptionView>;

export const exportOptions = z.strictObject({
  lessons: z.boolean().default(true),
  study: z.boolean().default(true),
  events: z.boolean().default(true),
  subscribed: z.boolean().default(true).describe('With `events`, those of subscribed calendars.'),
  alarms: z.boolean().default(true),
  alarm_minutes: z
    .int()
    .min(0)
    .max(MAX_REMINDER_OFFSET_MINUTES)
    .default(DEFAULT_ALARM_MINUTES)
    .describe('Before lessons and study blocks. Events have their own reminders.'),
});
export type ExportOptions = z.infer<typeof exportOptions>;

export const ExportCalendar = scheduleCall('ExportCalendar', {
  input: exportOptions,
  output: z.object({
    events: z.array(portableEvent),
    timeZone: z.string(),
    /** The schedule's version, and when it was reached. */
    version: z.int(),
    changedAt: instant,
  }),
});
export type ExportedCalendar = z.infer<typeof ExportCalendar.output>;

export const feedView = z.object({
  url: z.string().nullable().describe('Anyone who has it can read the calendar. Null while off.'),
  webcal_url: z.string().nullable(),
});
export type FeedView = z.infer<typeof feedView>;
