import { z } from 'zod';
import { defineEvent, type EventOf } from '../event-catalog';
import { id } from '../values';

export const MAX_REMINDER_OFFSET_MINUTES = 43_200;

/** A wall-clock time with no offset, such as `2026-03-09T08:00:00`. */
const localDateTime = z.iso.datetime({ local: true });

/** An appointment, exam or deadline. It is held in local time, so summer time does not shift it. */
export const calendarEvent = z.object({
  id,
  title: z.string(),
  start: localDateTime,
  end: localDateTime,
  /** An IANA zone; `null` floats with the term's. */
  timeZone: z.string().nullable(),
  allDay: z.boolean(),
  /** An RFC 5545 rule without its `RRULE:` prefix. */
  rrule: z.string().nullable(),
  reminderOffsetMinutes: z.array(z.int().min(0).max(MAX_REMINDER_OFFSET_MINUTES)),
});
export type CalendarEvent = z.infer<typeof calendarEvent>;

export const calendarEvents = [
  defineEvent('CalendarEventAdded', 'A calendar event was added.', { event: calendarEvent }),
  defineEvent('CalendarEventChanged', 'A calendar event changed.', { event: calendarEvent }),
  defineEvent('CalendarEventRemoved', 'A calendar event was removed.', { eventId: id }),
] as const;
export type CalendarChange = EventOf<typeof calendarEvents>;
