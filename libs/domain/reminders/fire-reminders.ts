import { MAX_INBOX_SIZE, type Reminder, type ReminderEvent } from '#contracts/reminders/reminder';
import { timestamp } from '#time/dates';
import { MINUTE_MS } from '#time/wall-time';
import { foldEvents } from '../by-id';
import type { Decision } from '../decider';
import { currentTerm } from '../schedule';
import { evolveInbox, firedPredicate, hasFiredEarly, type Inbox, snoozedReminders } from './inbox';
import {
  type Occasion,
  type ReminderSubject,
  reminderUpdater,
  type Sources,
  subjectsOf,
} from './subjects';

export const NEVER = Number.MAX_SAFE_INTEGER;
const LATE_AFTER_MS = MINUTE_MS;
const MAX_FIRED_AT_ONCE = 200;

/** In epoch milliseconds. */
export interface ReminderCheck {
  /** Nothing that was due before this is owed. */
  from: number;
  now: number;
  /** What fell due before the server started is late, however little. */
  startedAt: number;
  /** The latest time that has truly come. It is after `now` while the clock is behind. */
  reached: number;
}

interface Alarm extends Occasion {
  subject: ReminderSubject;
  offsetMinutes: number;
  dueAt: number;
}

/** For one offset, the last alarm that is owed and the first to come: a series catches up only once. */
function alarmsAround(
  subject: ReminderSubject,
  offsetMinutes: number,
  { from, now }: ReminderCheck,
): Alarm[] {
  const lead = offsetMinutes * MINUTE_MS;
  let owed: Alarm[] = [];
  for (const { start, expiry } of subject.occasionsFrom(from + lead)) {
    const alarm = { subject, offsetMinutes, start, expiry, dueAt: start - lead };
    if (alarm.dueAt > now) return [...owed, alarm];
    owed = [alarm];
  }
  return owed;
}

/** The oldest make room for the new. */
function overflow({ entries }: Inbox, newCount: number): ReminderEvent[] {
  const all = Object.values(entries);
  return all
    .sort((a, b) => Number(a.snoozedUntil !== null) - Number(b.snoozedUntil !== null))
    .slice(0, Math.max(0, all.length + newCount - MAX_INBOX_SIZE))
    .map(({ reminder }) => dismissed(reminder, 'overflow'));
}

function dismissed({ id }: Reminder, reason: 'withdrawn' | 'overflow'): ReminderEvent {
  return { type: 'ReminderDismissed', reminderId: id, reason };
}

function reminderOf(alarm: Alarm, id: number, zone: string): Reminder {
  const { kind, subjectId, title, location, allDay } = alarm.subject;
  return {
    id,
    kind,
    subjectId,
    title,
    location,
    allDay,
    start: timestamp(new Date(alarm.start), zone),
    offsetMinutes: alarm.offsetMinutes,
    dueAt: timestamp(new Date(alarm.dueAt), zone),
    late: false,
  };
}

function due(reminder: Reminder, { now, startedAt }: ReminderCheck): ReminderEvent {
  const late = Date.parse(reminder.dueAt) < Math.max(startedAt, now - LATE_AFTER_MS);
  return { type: 'ReminderDue', reminder: { ...reminder, late } };
}

/** Takes back what a clock that was ahead has fired, so that it fires at its true time. */
function rearming(inbox: Inbox, { from, now }: ReminderCheck): ReminderEvent[] {
  const early = Object.values(inbox.entries).filter(
    ({ reminder }) => Date.parse(reminder.dueAt) > now,
  );
  return [
    ...early.map(({ reminder }) => dismissed(reminder, 'withdrawn')),
    { type: 'RemindersRearmed', from: new Date(Math.min(from, now)).toISOString() },
  ];
}

/**
 * Fires what is owed, and withdraws what has lost its subject. The inbox records what has fired, so
 * the same check made twice fires nothing twice. The result is when the next reminder is due.
 */
export function fireReminders(
  inbox: Inbox,
  sources: Sources,
  check: ReminderCheck,
): Decision<ReminderEvent, { nextAt: number }> {
  const { now } = check;
  if (hasFiredEarly(inbox, check.reached)) {
    return { events: rearming(inbox, check), result: { nextAt: Math.min(check.from, now) } };
  }
  const subjects = subjectsOf(sources, inbox.settings);
  const hasFired = firedPredicate(inbox, now);
  const alarms = subjects
    .flatMap((subject) => subject.offsets.flatMap((offset) => alarmsAround(subject, offset, check)))
    .filter(({ subject, dueAt, expiry = NEVER }) => expiry > now && !hasFired(subject, dueAt))
    .sort((a, b) => a.dueAt - b.dueAt);
  const owed = alarms.slice(0, MAX_FIRED_AT_ONCE).filter(({ dueAt }) => dueAt <= now);
  const { timeZone } = currentTerm(sources.schedule);
  const fresh = owed.map((alarm, index) => reminderOf(alarm, inbox.lastId + index + 1, timeZone));

  const refreshed = reminderUpdater(sources.schedule, subjects);
  const withdrawn = Object.values(inbox.entries)
    .filter(({ reminder }) => !refreshed(reminder))
    .map(({ reminder }) => dismissed(reminder, 'withdrawn'));
  const cleared = [
    ...withdrawn,
    ...overflow(foldEvents(evolveInbox, inbox, withdrawn), fresh.length),
  ];
  const snoozed = snoozedReminders(foldEvents(evolveInbox, inbox, cleared));
  const woken = snoozed.filter(({ dueAt }) => Date.parse(dueAt) <= now);

  const nextWaking = snoozed[woken.length]?.dueAt;
  const nextAt = Math.min(
    alarms[owed.length]?.dueAt ?? NEVER,
    nextWaking ? Date.parse(nextWaking) : NEVER,
  );
  const fired = [...woken.map((one) => refreshed(one) ?? one), ...fresh].map((reminder) =>
    due(reminder, check),
  );
  return { events: [...cleared, ...fired], result: { nextAt } };
}
