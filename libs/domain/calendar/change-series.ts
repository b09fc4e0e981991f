import { isDeepStrictEqual } from 'node:util';
import type { CalendarEvent, EventEdit, LocalDateTime } from '#contracts/schedule/calendar-event';
import {
  DAY_MS,
  dayOf,
  instantOf,
  localDateTimeOf,
  type WallTime,
  wallTimeOf,
} from '#time/wall-time';
import { fieldRefusal } from '../decider';
import { nextOccurrence, ONE_OFF } from '../recurrence/occurrences';
import { timesFitting } from '../recurrence/recurrence';
import {
  compactTime,
  parseRrule,
  type RecurrenceRule,
  WEEKDAY_CODES,
  withRruleParts,
} from '../recurrence/recurrence-rule';
import { readRrule, withEventChanges } from './event-fields';
import { startingAt } from './series';

/** How far from its old date an exception looks for its new one, in a rule that is not by the week. */
const HALF_A_MONTH_MS = 16 * DAY_MS;

const timeOfDay = (wall: WallTime): number => wall - dayOf(wall) * DAY_MS;

const goesByMonth = (rule?: RecurrenceRule): boolean =>
  rule?.FREQ === 'MONTHLY' || rule?.FREQ === 'YEARLY';

/** How many days each occurrence moves. None, if the series only starts at another of its own days. */
function daysMoved({ rrule, start }: CalendarEvent, to: WallTime): number {
  const from = wallTimeOf(start);
  const days = dayOf(to) - dayOf(from);
  if (rrule === null) return days;
  const [rule, midnight] = [parseRrule(rrule), dayOf(to) * DAY_MS];
  if (rule.FREQ === 'HOURLY') return 0;
  // From the earlier of the two, since a rule names nothing before its start.
  const anchor = !goesByMonth(rule) && days < 0 ? from + 7 * rule.INTERVAL * days * DAY_MS : from;
  const [named] = timesFitting(rule, anchor, midnight, midnight + DAY_MS);
  if (named !== undefined) return 0;
  return goesByMonth(rule) ? days : days % (7 * rule.INTERVAL);
}

/** The parts of a rule that name days, for a start that has moved. */
function dayPartsAt(
  rule: RecurrenceRule,
  start: Date,
  days: number,
): Record<string, string | undefined> {
  const codeOf = (dayOfWeek: number): string => WEEKDAY_CODES.at((dayOfWeek - 1 + days) % 7) ?? '';
  const isInLastWeek = new Date(+start + 7 * DAY_MS).getUTCMonth() !== start.getUTCMonth();
  const nthOf = (nth: number): string =>
    nth === 0 ? '' : String(nth < 0 && isInLastWeek ? -1 : Math.ceil(start.getUTCDate() / 7));
  return {
    BYDAY: rule.BYDAY?.map(({ dayOfWeek, nth }) => `${nthOf(nth)}${codeOf(dayOfWeek)}`).join(','),
    // Days that shared one of every other week go on sharing it.
    ...(rule.INTERVAL > 1 && (rule.BYDAY?.length ?? 0) > 1 && { WKST: codeOf(rule.WKST) }),
    ...(rule.BYMONTHDAY?.length === 1 && { BYMONTHDAY: String(start.getUTCDate()) }),
    ...(rule.BYMONTH?.length === 1 && { BYMONTH: String(start.getUTCMonth() + 1) }),
  };
}

/** A rule names its days, its hour and its end itself, so they have to move with the start. */
function movedRule(series: CalendarEvent, rrule: string, to: WallTime, days: number): string {
  const rule = parseRrule(rrule);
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
function startMapper(
  before: CalendarEvent,
  after: CalendarEvent,
  days: number,
): (start: string) => string {
  const [from, to] = [wallTimeOf(before.start), wallTimeOf(after.start)];
  const rule = after.rrule === null ? undefined : parseRrule(after.rrule);
  const isByMonth = rule && days !== 0 && goesByMonth(rule);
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

/** What is to change, with times that are given for the occurrence at `start`. */
export interface SeriesEdit {
  changes: EventEdit;
  start: LocalDateTime;
  zone: string;
}

/** The occurrence at `start` as the changes leave it. */
function editedOccurrence(
  series: CalendarEvent,
  { changes, start, zone }: SeriesEdit,
): CalendarEvent {
  const occurrence = { ...startingAt(series, start), ...ONE_OFF };
  return withEventChanges(occurrence, { ...changes, rrule: null }, zone);
}

/** Some rules, such as "the 1st and the 15th", have no form that lies a day later. */
function checkMeetsAt(
  series: CalendarEvent,
  { start, timeZone }: CalendarEvent,
  termZone: string,
): void {
  const from = instantOf(wallTimeOf(start), timeZone ?? termZone);
  if (nextOccurrence({ ...series, excludedStarts: [] }, termZone, from)?.start === from) return;
  const why = `the series cannot move to ${start} under its rule. Give it a new rrule, or move one time.`;
  throw fieldRefusal('start', why, { code: 'series-cannot-move' });
}

/** A whole series after a change, then its instances. What was deleted or moved stays so. */
export function changedSeries(
  before: CalendarEvent,
  instances: CalendarEvent[],
  edit: SeriesEdit,
): [CalendarEvent, ...CalendarEvent[]] {
  const { changes, zone } = edit;
  const occurrence = editedOccurrence(before, edit);
  const [from, shift] = [
    wallTimeOf(before.start),
    wallTimeOf(occurrence.start) - wallTimeOf(edit.start),
  ];
  const { start, end, allDay } = startingAt(occurrence, localDateTimeOf(from + shift));
  // A new first day may only be a later start. Any other occurrence takes the rest along.
  const daysTo = (to: WallTime): number =>
    edit.start === before.start ? daysMoved(before, to) : dayOf(to) - dayOf(from);

  const keepsRule = changes.rrule === undefined || readRrule(changes.rrule) === before.rrule;
  const rrule =
    keepsRule && before.rrule !== null
      ? movedRule(before, before.rrule, from + shift, daysTo(from + shift))
      : changes.rrule;
  const times = (changes.start ?? changes.end) === undefined ? {} : { start, end, allDay };
  const changed = withEventChanges(before, { ...changes, ...times, rrule }, zone);

  const carry = startMapper(before, changed, daysTo(wallTimeOf(changed.start)));
  const after = {
    ...changed,
    excludedStarts: before.excludedStarts.map(carry),
    extraStarts: before.extraStarts.map(carry),
  };
  if (keepsRule && shift !== 0) checkMeetsAt(after, occurrence, zone);
  const carried = instances.map((one) =>
    updatedInstance(one, before, after, carry(one.recurrenceId ?? one.start)),
  );
  return [after, ...carried];
}
