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
const LOOK_BACK_MS = 5 * MINUTE_MS;
/** So many stay known as fired, in case the clock falls behind and passes them again. */
const REMEMBERED_REMINDERS = 500;
const FORGET_EVERY_REMINDERS = 100;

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

type SubjectKey = Pick<Reminder, 'kind' | 'subjectId'>;

const keyOf = ({ kind, subjectId }: SubjectKey, dueAt: number): string =>
  `${kind}-${subjectId}-${dueAt}`;

const latestFired = ({ fired }: Inbox): number =>
  Object.values(fired.dueTimes).reduce((latest, dueAt) => Math.max(latest, dueAt), fired.since);

/** What the timer had long passed when the last reminder fired counts as fired, unless it is still to come. */
export function firedPredicate(
  inbox: Inbox,
  now: number,
): (subject: SubjectKey, dueAt: number) => boolean {
  const { since, dueTimes } = inbox.fired;
  const passed = Math.max(since, Math.min(latestFired(inbox), now) - LOOK_BACK_MS);
  return (subject, dueAt) => dueAt < passed || keyOf(subject, dueAt) in dueTimes;
}

function firedWith({ fired }: Inbox, reminder: Reminder): Inbox['fired'] {
  const dueAt = Date.parse(reminder.dueAt);
  const dueTimes = withEntry(fired.dueTimes, keyOf(reminder, dueAt), dueAt);
  if (reminder.id % FORGET_EVERY_REMINDERS !== 0) return { ...fired, dueTimes };

  const oldestKept = Object.values(dueTimes).sort((a, b) => b - a)[REMEMBERED_REMINDERS] ?? 0;
  const since = Math.max(fired.since, Math.min(oldestKept, dueAt - LOOK_BACK_MS));
  const kept = Object.entries(dueTimes).filter(([, time]) => time >= since);
  return { since, dueTimes: Object.fromEntries(kept) };
}

/** Whether something has fired whose time has not come, which only a clock that was ahead can cause. */
export function hasFiredEarly(inbox: Inbox, reached: number): boolean {
  return latestFired(inbox) > reached + MINUTE_MS;
}

/** Of what was due from then on, only that counts as fired which is still in the inbox. */
function firedAsOf({ fired, entries }: Inbox, from: number): Inbox['fired'] {
  const earlier = Object.entries(fired.dueTimes).filter(([, dueAt]) => dueAt < from);
  const shown = Object.values(entries).map(({ reminder }) => {
    const dueAt = Date.parse(reminder.dueAt);
    return [keyOf(reminder, dueAt), dueAt] as const;
  });
  return {
    since: Math.min(fired.since, from),
    dueTimes: Object.fromEntries([...earlier, ...shown]),
  };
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
  snapshotLayout: 2,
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
