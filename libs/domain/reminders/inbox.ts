import {
  type Reminder,
  reminderCatalog,
  type ReminderEvent,
  type ReminderSettings,
} from '#contracts/reminders/reminder';
import { MINUTE_MS } from '#time/wall-time';
import { type ById, withEntry, withoutEntry } from '../by-id';
import { evolveBy } from '../decider';

/** Further than the timer ever looks back past a reminder that has fired. */
const REMEMBERED_MS = 5 * MINUTE_MS;

export interface InboxEntry {
  reminder: Reminder;
  /** The inbox's version when it last fired. */
  version: number;
  snoozedUntil: string | null;
}

/** One user's reminders that have fired, folded from their stream. Those still to come are derived. */
export interface Inbox {
  version: number;
  lastId: number;
  settings: ReminderSettings;
  entries: ById<InboxEntry>;
  /** Whatever was due before `since` counts as fired; `dueTimes` has those after it, by key. */
  fired: { since: number; dueTimes: Readonly<Record<string, number>> };
}

export const EMPTY_INBOX: Inbox = {
  version: 0,
  lastId: 0,
  settings: { todo: [180, 0], lesson: [], item: [] },
  entries: {},
  fired: { since: 0, dueTimes: {} },
};

type Subject = Pick<Reminder, 'kind' | 'subjectId'>;

const keyOf = ({ kind, subjectId }: Subject, dueAt: number): string =>
  `${kind}-${subjectId}-${dueAt}`;

export function hasFired({ fired }: Inbox, subject: Subject, dueAt: number): boolean {
  return dueAt < fired.since || keyOf(subject, dueAt) in fired.dueTimes;
}

function firedWith({ fired }: Inbox, reminder: Reminder): Inbox['fired'] {
  const dueAt = Date.parse(reminder.dueAt);
  const since = Math.max(fired.since, dueAt - REMEMBERED_MS);
  const kept =
    since === fired.since
      ? fired.dueTimes
      : Object.fromEntries(Object.entries(fired.dueTimes).filter(([, time]) => time >= since));
  return { since, dueTimes: withEntry(kept, keyOf(reminder, dueAt), dueAt) };
}

/** Whether something has fired that is not due yet, which only a clock that was ahead can cause. */
export function hasFiredEarly({ fired }: Inbox, now: number): boolean {
  return Object.values(fired.dueTimes).some((dueAt) => dueAt > now + MINUTE_MS);
}

/** Of what was due since then, only that counts as fired which is still in the inbox. */
function firedAsOf({ entries }: Inbox, since: number): Inbox['fired'] {
  const dueTimes = Object.values(entries)
    .map(({ reminder }) => [reminder, Date.parse(reminder.dueAt)] as const)
    .filter(([, dueAt]) => dueAt >= since)
    .map(([reminder, dueAt]) => [keyOf(reminder, dueAt), dueAt] as const);
  return { since, dueTimes: Object.fromEntries(dueTimes) };
}

const evolveCounted = evolveBy<Inbox, ReminderEvent>({
  ReminderDue: (inbox, { reminder }) => ({
    ...inbox,
    lastId: Math.max(inbox.lastId, reminder.id),
    entries: withEntry(inbox.entries, reminder.id, {
      reminder,
      version: inbox.version,
      snoozedUntil: null,
    }),
    fired: reminder.id > inbox.lastId ? firedWith(inbox, reminder) : inbox.fired,
  }),
  ReminderSnoozed: (inbox, { reminderId, until }) => {
    const entry = inbox.entries[reminderId];
    if (!entry) return inbox;
    const entries = withEntry(inbox.entries, reminderId, { ...entry, snoozedUntil: until });
    return { ...inbox, entries };
  },
  ReminderDismissed: (inbox, { reminderId }) => ({
    ...inbox,
    entries: withoutEntry(inbox.entries, reminderId),
  }),
  RemindersRearmed: (inbox, { from }) => ({ ...inbox, fired: firedAsOf(inbox, Date.parse(from)) }),
  ReminderSettingsChanged: (inbox, { settings }) => ({ ...inbox, settings }),
});

export function evolveInbox(inbox: Inbox, event: ReminderEvent): Inbox {
  return evolveCounted({ ...inbox, version: inbox.version + 1 }, event);
}

export const inboxFold = {
  catalog: reminderCatalog,
  initial: EMPTY_INBOX,
  evolve: evolveInbox,
  snapshotLayout: 1,
};

/** Those that wait for the user, in the order in which they fired. */
export function shownEntries({ entries }: Inbox): InboxEntry[] {
  return Object.values(entries)
    .filter(({ snoozedUntil }) => snoozedUntil === null)
    .sort((a, b) => a.version - b.version);
}

/** Each as it will be when it comes back, soonest first. */
export function snoozedReminders({ entries }: Inbox): Reminder[] {
  return Object.values(entries)
    .flatMap(({ reminder, snoozedUntil: dueAt }) =>
      dueAt === null ? [] : { ...reminder, dueAt, late: false },
    )
    .sort((a, b) => Date.parse(a.dueAt) - Date.parse(b.dueAt));
}
