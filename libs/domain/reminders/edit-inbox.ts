import { isDeepStrictEqual } from 'node:util';
import { Refusal } from '#contracts/refusal';
import type { Reminder, ReminderEvent, ReminderSettings } from '#contracts/reminders/reminder';
import { MAX_REMINDER_OFFSET_MINUTES } from '#contracts/schedule/calendar-event';
import { timestamp } from '#time/dates';
import { MINUTE_MS } from '#time/wall-time';
import { longestFirst } from '../calendar/event-fields';
import { type Decision, decisionOf } from '../decider';
import { type Inbox, shownEntries } from './inbox';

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
  return decisionOf(inbox.entries[id] ? [dismissed(id)] : []);
}

/** The snoozed ones stay. */
export function dismissAll(inbox: Inbox): Decision<ReminderEvent, { dismissed: number }> {
  const events = shownEntries(inbox).map(({ reminder }) => dismissed(reminder.id));
  return { events, result: { dismissed: events.length } };
}

export function snoozeReminder(
  inbox: Inbox,
  { reminderId, until: instant }: { reminderId: number; until: Date },
  { now, zone }: { now: Date; zone: string },
): Decision<ReminderEvent, Reminder> {
  const entry = inbox.entries[reminderId];
  if (!entry) throw notFound(reminderId);
  const waitMs = instant.getTime() - now.getTime();
  if (waitMs <= 0 || waitMs > MAX_REMINDER_OFFSET_MINUTES * MINUTE_MS) {
    throw new Refusal('invalid-input', 'until: expected a time within the next 30 days.').because({
      code: 'snooze-out-of-range',
    });
  }
  const until = timestamp(instant, zone);
  return {
    events: [{ type: 'ReminderSnoozed', reminderId, until }],
    result: { ...entry.reminder, dueAt: until, late: false },
  };
}

export function changeReminderSettings(
  { settings: before }: Inbox,
  changes: Partial<ReminderSettings>,
): Decision<ReminderEvent, ReminderSettings> {
  const settings = {
    todo: longestFirst(changes.todo ?? before.todo),
    lesson: longestFirst(changes.lesson ?? before.lesson),
    item: longestFirst(changes.item ?? before.item),
  };
  const isSame = isDeepStrictEqual(settings, before);
  return {
    events: isSame ? [] : [{ type: 'ReminderSettingsChanged', settings }],
    result: settings,
  };
}
