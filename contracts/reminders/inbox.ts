import { z } from 'zod';
import { scheduleCall } from '../call';
import { MAX_REMINDER_OFFSET_MINUTES, reminderOffsets } from '../schedule/calendar-event';
import { id, instant, noInput, noOutput } from '../values';
import { reminder, reminderKind } from './reminder';

export const reminderView = z.object({
  id,
  kind: reminderKind,
  event_id: id.nullable().describe('Of the calendar event or the lesson.'),
  task_class_id: id.nullable().describe('Of the goal that is due.'),
  task_id: id.nullable().describe('Of the to-do.'),
  task_item_id: id.nullable().describe('Of the study item.'),
  title: z.string(),
  location: z.string(),
  start: reminder.shape.start,
  all_day: z.boolean(),
  offset_minutes: z.int(),
  due_at: reminder.shape.dueAt,
  late: reminder.shape.late,
});
export type ReminderView = z.infer<typeof reminderView>;

export const ReadInbox = scheduleCall('ReadInbox', {
  input: noInput,
  output: z.object({
    reminders: z.array(reminderView).describe('Due and not dismissed, newest first.'),
    snoozed: z.array(reminderView).describe('In the order in which they come back, at `due_at`.'),
  }),
});

export const DismissReminder = scheduleCall('DismissReminder', {
  input: z.strictObject({ id }),
  output: noOutput,
});

export const DismissAllReminders = scheduleCall('DismissAllReminders', {
  input: noInput,
  output: z.object({ dismissed: z.int() }),
});

export const SnoozeReminder = scheduleCall('SnoozeReminder', {
  input: z.strictObject({
    id,
    minutes: z.int().min(1).max(MAX_REMINDER_OFFSET_MINUTES).default(10),
    until: instant.optional().describe('In place of `minutes`.'),
  }),
  output: reminderView,
});

const settingsView = z.strictObject({
  todo_offset_minutes: reminderOffsets.describe("Before a to-do's deadline."),
  lesson_offset_minutes: reminderOffsets.describe('Before each lesson; empty for none.'),
  item_offset_minutes: reminderOffsets.describe('Before each placed study item; empty for none.'),
});
export type ReminderSettingsView = z.infer<typeof settingsView>;

export const ReadReminderSettings = scheduleCall('ReadReminderSettings', {
  input: noInput,
  output: settingsView,
});

export const ChangeReminderSettings = scheduleCall('ChangeReminderSettings', {
  input: settingsView.partial(),
  output: settingsView,
});
