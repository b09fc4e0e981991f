import type { InputOf } from '#contracts/call';
import { Refusal } from '#contracts/refusal';
import type {
  ReminderSettingsView,
  ReminderView,
  SnoozeReminder,
} from '#contracts/reminders/inbox';
import type { ReminderEvent } from '#contracts/reminders/reminder';
import { MAX_REMINDER_OFFSET_MINUTES } from '#contracts/schedule/calendar-event';
import { longestFirst } from '../calendar/event-fields';
import { MINUTE_MS } from '#time/wall-time';
import { type Decision, happen } from '../decider';
import { timestamp } from '#time/dates';
import { type Inbox, shownEntries } from './inbox';
import { reminderView, settingsView } from './reminder-views';

const notFound = (id: number): Refusal =>
  new Refusal('not-found', `There is no reminder ${id} in the inbox.`);

const dismissed = (reminderId: number): ReminderEvent => ({
  type: 'ReminderDismissed',
  reminderId,
  reason: 'user',
});

/** One that is gone already is no error: another device may have been quicker. */
export function dismissReminder(inbox: Inbox, id: number): Decision<ReminderEvent> {
  if (id > inbox.lastId) throw notFound(id);
  return happen(inbox.entries[id] ? [dismissed(id)] : []);
}

/** The snoozed ones stay. */
export function dismissAll(inbox: Inbox): Decision<ReminderEvent, { dismissed: number }> {
  const events = shownEntries(inbox).map(({ reminder }) => dismissed(reminder.id));
  return { events, result: { dismissed: events.length } };
}

export function snoozeReminder(
  inbox: Inbox,
  { id, minutes, until: given }: InputOf<typeof SnoozeReminder>,
  { now, zone }: { now: Date; zone: string },
): Decision<ReminderEvent, ReminderView> {
  const entry = inbox.entries[id];
  if (!entry) throw notFound(id);
  const waitMs = given ? Date.parse(given) - now.getTime() : minutes * MINUTE_MS;
  if (waitMs <= 0 || waitMs > MAX_REMINDER_OFFSET_MINUTES * MINUTE_MS) {
    throw new Refusal('invalid-input', 'until: expected a time within the next 30 days.').because({
      code: 'snooze-out-of-range',
    });
  }
  const until = timestamp(new Date(now.getTime() + waitMs), zone);
  return {
    events: [{ type: 'ReminderSnoozed', reminderId: id, until }],
    result: reminderView({ ...entry.reminder, dueAt: until, late: false }),
  };
}

export function changeSettings(
  { settings: before }: Inbox,
  changes: Partial<ReminderSettingsView>,
): Decision<ReminderEvent, ReminderSettingsView> {
  const settings = {
    todo: longestFirst(changes.todo_offset_minutes ?? before.todo),
    lesson: longestFirst(changes.lesson_offset_minutes ?? before.lesson),
    item: longestFirst(changes.item_offset_minutes ?? before.item),
  };
  const isSame = JSON.stringify(settings) === JSON.stringify(before);
  return {
    events: isSame ? [] : [{ type: 'ReminderSettingsChanged', settings }],
    result: settingsView(settings),
  };
}
