import { isDeepStrictEqual } from 'node:util';
import type { CalendarEvent, EventEdit } from '#contracts/schedule/calendar-event';
import { DAY_MS, dayOf, localDateTimeOf, type WallTime, wallTimeOf } from '#time/wall-time';
import { timesFitting } from '../recurrence/recurrence';
import {
  compactTime,
  parseRrule,
  type RecurrenceRule,
  WEEKDAY_CODES,
  withRruleParts,
} from '../recurrence/recurrence-rule';
import { readRrule, withEventChanges } from './event-fields';

/** How far from its old date an exception looks for its new one, in a rule that is not by the week. */
const HALF_A_MONTH_MS = 16 * DAY_MS;

const timeOfDay = (wall: WallTime): number => wall - dayOf(wall) * DAY_MS;

/** How many days each occurrence moves. None, if the series only starts at another of its own days. */
function daysMoved({ rrule, start }: CalendarEvent, to: WallTime): number {
  const from = wallTimeOf(start);
  const days = dayOf(to) - dayOf(from);
  if (rrule === null) return days;
  const [rule, midnight] = [parseRrule(rrule), dayOf(to) * DAY_MS];
  if (rule.FREQ === 'DAILY' || rule.FREQ === 'HOURLY') return 0;
  // From the earlier of the two, since a rule names nothing before its start.
  const anchor =
    rule.FREQ === 'WEEKLY' && days < 0 ? from + 7 * rule.INTERVAL * days * DAY_MS : from;
  const [named] = timesFitting(rule, anchor, midnight, midnight + DAY_MS);
  if (named !== undefined) return 0;
  return rule.FREQ === 'WEEKLY' ? days % (7 * rule.INTERVAL) : days;
}

/** The parts of a rule that name days, for a start that has moved. */
function dayPartsAt(
  rule: RecurrenceRule,
  start: Date,
  days: number,
): Record<string, string | undefined> {
  const codeOf = (dayOfWeek: number): string => WEEKDAY_CODES.at((dayOfWeek - 1 + days) % 7) ?? '';
  const nthOf = (nth: number): string =>
    String((nth > 0 ? Math.ceil(start.getUTCDate() / 7) : nth) || '');
  return {
    BYDAY: rule.BYDAY?.map(({ dayOfWeek, nth }) => `${nthOf(nth)}${codeOf(dayOfWeek)}`).join(','),
    ...(rule.BYMONTHDAY?.length === 1 && { BYMONTHDAY: String(start.getUTCDate()) }),
    ...(rule.BYMONTH?.length === 1 && { BYMONTH: String(start.getUTCMonth() + 1) }),
  };
}

/** A rule names its days, its hour and its end itself, so they have to move with the start. */
function movedRule(series: CalendarEvent, rrule: string, to: WallTime): string {
  const [rule, days] = [parseRrule(rrule), daysMoved(series, to)];
  const time = timeOfDay(to) - timeOfDay(wallTimeOf(series.start));
  const { at: until = 0, isUtc = false } = rule.UNTIL ?? {};
  // An end given as a date already covers its whole day.
  const shift = days * DAY_MS + (/UNTIL=\d{8}T/.test(rrule) && !series.allDay ? time : 0);
  const movedUntil = compactTime(until + shift).slice(
    0,
    /UNTIL=\d{8}T/.test(rrule) ? undefined : 8,
  );
  return withRruleParts(rrule, {
    ...(days !== 0 && dayPartsAt(rule, new Date(to), days)),
    ...(time !== 0 && rule.BYHOUR?.length === 1 && { BYHOUR: undefined }),
    ...(time !== 0 && rule.BYMINUTE?.length === 1 && { BYMINUTE: undefined }),
    ...(rule.UNTIL && shift !== 0 && { UNTIL: movedUntil + (isUtc ? 'Z' : '') }),
  });
}

/** Gives, for a start of the series as it was, the one that takes its place. A date stays a date. */
function startMapper(before: CalendarEvent, after: CalendarEvent): (start: string) => string {
  const [from, to] = [wallTimeOf(before.start), wallTimeOf(after.start)];
  const [days, rule] = [
    daysMoved(before, to),
    after.rrule === null ? undefined : parseRrule(after.rrule),
  ];
  const isByMonth = days !== 0 && (rule?.FREQ === 'MONTHLY' || rule?.FREQ === 'YEARLY');
  return (start) => {
    const isDate = !start.includes('T');
    const shifted =
      wallTimeOf(start) + days * DAY_MS + (isDate ? 0 : timeOfDay(to) - timeOfDay(from));
    const [ruled] = isByMonth
      ? timesFitting(rule, to, shifted - HALF_A_MONTH_MS, shifted + HALF_A_MONTH_MS)
      : [];
    return localDateTimeOf(ruled ?? shifted).slice(0, isDate ? 10 : undefined);
  };
}

const SHARED_FIELDS = [
  'title',
  'location',
  'description',
  'busy',
  'reminderOffsetMinutes',
] as const;

/** An instance takes over whatever it had in common with its series, its time included. */
function updatedInstance(
  instance: CalendarEvent,
  before: CalendarEvent,
  after: CalendarEvent,
  start: string,
): CalendarEvent {
  const shared = SHARED_FIELDS.filter((field) => isDeepStrictEqual(instance[field], before[field]));
  const lengthOf = (event: CalendarEvent): number =>
    wallTimeOf(event.end) - wallTimeOf(event.start);
  const isOnTime =
    instance.start === instance.recurrenceId && lengthOf(instance) === lengthOf(before);
  const { allDay, timeZone } = after;
  const end = localDateTimeOf(wallTimeOf(start) + lengthOf(after));
  return {
    ...instance,
    ...Object.fromEntries(shared.map((field) => [field, after[field]])),
    ...(isOnTime && { start, end, allDay, timeZone }),
    recurrenceId: start,
    splitFrom: after.id,
  };
}

/** A whole series after a change, then its instances. What was deleted or moved stays so. */
export function changedSeries(
  before: CalendarEvent,
  instances: CalendarEvent[],
  changes: EventEdit,
  termZone: string,
): [CalendarEvent, ...CalendarEvent[]] {
  const keepsRule = changes.rrule === undefined || readRrule(changes.rrule) === before.rrule;
  const start = wallTimeOf(
    withEventChanges({ ...before, rrule: null }, { ...changes, rrule: null }, termZone).start,
  );
  const rrule =
    keepsRule && before.rrule !== null ? movedRule(before, before.rrule, start) : changes.rrule;
  const changed = withEventChanges(before, { ...changes, rrule }, termZone);

  const carry = startMapper(before, changed);
  const after = {
    ...changed,
    excludedStarts: before.excludedStarts.map(carry),
    extraStarts: before.extraStarts.map(carry),
  };
  const carried = instances.map((one) =>
    updatedInstance(one, before, after, carry(one.recurrenceId ?? one.start)),
  );
  return [after, ...carried];
}
