import type { CalendarDeadline, PortableEvent } from '#contracts/schedule/calendar-exchange';
import { MAX_NAME_LENGTH } from '#contracts/values';
import { isRecurring } from '#domain/recurrence/occurrences';
import { instantOf, wallTimeOf } from '#time/wall-time';
import { clipped } from '../files/unreadable';
import { type Component, propertyText } from './content-lines';

/** Canvas and Blackboard say in the UID whether an entry is graded work or an appointment. */
const GRADED = /^event-(?:sub-)?assignment-|^_blackboard\.platform\.gradebook2\./;
const APPOINTMENT = /^event-calendar-event-|^_blackboard\.data\.calendar\./;
/** Moodle gives a quiz two entries, and words both in the course's language. */
const OPENING = /\s(?:opens|abre|abren|ouvre|öffnet|beginnt)$|(?:开放|开始)$/i;
const DUE_WORDS = /\s(?:is due|closes|should be completed|pendiente|cierran?|ist fällig)$/i;
/** Canvas ends a title with the course's code. */
const TITLE_AND_COURSE = /^(.+) \[([^[\]]+)\]$/s;
const END_OF_DAY = 'T23:59:00';

function isDeadline(event: PortableEvent): boolean {
  if (event.recurrenceId !== null || isRecurring(event)) return false;
  if (GRADED.test(event.uid)) return true;
  return event.start === event.end && !APPOINTMENT.test(event.uid) && !OPENING.test(event.title);
}

/** What is due by an event, if anything is. Blackboard names no course. */
export function deadlineIn(
  event: PortableEvent,
  component: Component,
  floatingZone: string,
): CalendarDeadline | undefined {
  if (!isDeadline(event)) return undefined;
  const [, title = event.title, code] = TITLE_AND_COURSE.exec(event.title) ?? [];
  const course = code ?? propertyText(component, 'CATEGORIES');
  // Canvas writes work that is due at 23:59 as an all-day event.
  const due = event.allDay ? event.start.slice(0, 10) + END_OF_DAY : event.end;
  return {
    uid: event.uid,
    title: clipped(title.replace(DUE_WORDS, ''), MAX_NAME_LENGTH),
    ...(course && { course: clipped(course, MAX_NAME_LENGTH) }),
    dueAt: new Date(instantOf(wallTimeOf(due), event.timeZone ?? floatingZone)).toISOString(),
  };
}
