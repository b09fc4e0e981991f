import { z } from 'zod';
import { defineEvent, EventCatalog, type EventOf } from '../event-catalog';
import { reminderOffsets } from '../schedule/calendar-event';
import { id, instant } from '../values';

export const MAX_INBOX_SIZE = 1000;

export const reminderKind = z.enum(['event', 'todo', 'lesson', 'item', 'deadline']);
export type ReminderKind = z.infer<typeof reminderKind>;

/** A reminder that has come due. Its times carry the offset of the user's zone. */
export const reminder = z.object({
  id,
  kind: reminderKind,
  subjectId: id.describe('The id of the calendar event, to-do, lesson, study item or goal.'),
  title: z.string(),
  location: z.string(),
  start: instant.describe('When the thing starts, or its deadline.'),
  allDay: z.boolean(),
  offsetMinutes: z.int(),
  dueAt: instant.describe('`start` less the offset, or the end of the last snooze.'),
  late: z.boolean().describe('It fired over a minute after `dueAt`, or fell due in an outage.'),
});
export type Reminder = z.infer<typeof reminder>;

/** Minutes before each kind of thing. A calendar event carries its own, and a goal's deadline takes `todo`. */
const reminderSettings = z.object({
  todo: reminderOffsets,
  lesson: reminderOffsets,
  item: reminderOffsets,
});
export type ReminderSettings = z.infer<typeof reminderSettings>;

const schemas = [
  defineEvent('ReminderDue', 'A reminder fired, for the first time or after a snooze.', {
    reminder,
  }),
  defineEvent('ReminderSnoozed', 'A reminder was put off.', { reminderId: id, until: instant }),
  defineEvent('ReminderDismissed', 'A reminder left the inbox.', {
    reminderId: id,
    reason: z
      .enum(['user', 'withdrawn', 'overflow'])
      .describe('`withdrawn`: the thing was moved, finished or deleted.'),
  }),
  defineEvent(
    'RemindersRearmed',
    "The server's clock had been ahead. What fired too early will fire again.",
    {
      from: instant.describe('Whatever was due before this still counts as fired.'),
    },
  ),
  defineEvent('ReminderSettingsChanged', 'The offsets for to-dos, lessons or items changed.', {
    settings: reminderSettings,
  }),
] as const;

export type ReminderEvent = EventOf<typeof schemas>;
export const reminderCatalog = new EventCatalog<ReminderEvent>(schemas);
