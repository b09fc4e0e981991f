import { DateTime } from 'luxon';
import { MAX_SPOKEN_LENGTH } from '#contracts/schedule/spoken-time';
import { WEEKDAY_CODES } from '#domain/recurrence/recurrence-rule';
import { currentTerm, type Schedule } from '#domain/schedule';
import type { Span } from '#time/span';
import {
  DAY_MS,
  localDateTimeOf,
  MINUTE_MS,
  type WallTime,
  wallTimeAt,
  wallTimeOf,
} from '#time/wall-time';
import type { TextSpan } from '../patterns';
import { type Expression, expressionsIn } from './expressions';
import { touchesTimeWord } from './left-over';
import { type DateContext, namesDay, type Phrase, type Scene } from './phrase';
import { endAfter, type Reading, readingsOf } from './resolve';
import { timesOfDay } from './resolve-times';
import { settled } from './settle';

const MAX_EXPRESSIONS = 12;
const MONTH_DAY = /(?<=BYMONTHDAY=)-?\d+/;
const EARLIEST = wallTimeOf('1900-01-01');
const LATEST = wallTimeOf('2200-01-01');

/** One time that words name, on the user's clock. A moment is a span of no length. */
export interface When extends Span {
  /** How exact the words are: whole days, a part of a day, or the clock. */
  grain: 'day' | 'part' | 'clock';
  /** Without one it is on the next day on which that time comes. */
  hasDay: boolean;
  /** Its clock may be in either half of the day. */
  isOpen: boolean;
  kind: 'date' | 'datetime' | 'range';
  /** `2026-03-09`, `2026-03-09T08:00:00`, or two of either as `start/end` with the end left out. */
  value: string;
  /** What else the words could mean. */
  alternatives: string[];
  /** It is a deadline, as in "before Friday". */
  before: boolean;
  /** How it repeats; `value` is then its first time. */
  rrule?: string;
  /** What the words said, before it was fitted to the calendar. */
  phrase: Phrase;
}

export function dateContextOf(schedule: Schedule, now: Date): DateContext {
  const term = currentTerm(schedule);
  return { now: localDateTimeOf(wallTimeAt(now.getTime(), term.timeZone)), term };
}

const isInReach = ({ start, end = start }: Reading): boolean => start >= EARLIEST && end <= LATEST;

function valueOf({ kind, start, end }: Reading): string {
  if (kind === 'date') return localDateTimeOf(start).slice(0, 10);
  return [start, end ?? []].flat().map(localDateTimeOf).join('/');
}

/**
 * The RFC 5545 rule of a phrase that repeats. `lateDays` is 1 if its time is after midnight, where
 * "every Friday at 12 at night" falls on Saturdays.
 */
function ruleOf(phrase: Phrase, lateDays: number, lastDay?: WallTime): string | undefined {
  const { repeat, weekdays, nth, monthDay, month, count } = phrase;
  if (!repeat) return undefined;
  const byDay = weekdays?.map((day) => `${nth ?? ''}${WEEKDAY_CODES[(day - 1 + lateDays) % 7]}`);
  // In "daily from Monday" the weekday is only the start.
  const isStartOnly = repeat.frequency === 'DAILY' && [1, 7].includes(weekdays?.length ?? 0);
  const parts = {
    FREQ: repeat.frequency,
    INTERVAL: repeat.interval > 1 && repeat.interval,
    BYMONTH: repeat.frequency === 'YEARLY' && nth && month,
    BYMONTHDAY: repeat.frequency === 'MONTHLY' && monthDay && (monthDay + lateDays || 1),
    BYDAY: !isStartOnly && byDay?.join(','),
    COUNT: count,
    UNTIL: lastDay && !count && localDateTimeOf(lastDay).slice(0, 10).replaceAll('-', ''),
  };
  return Object.entries(parts)
    .flatMap(([name, value]) => (value ? `${name}=${value}` : []))
    .join(';');
}

/** Of a series whose words give its weeks or its length. */
function lastDayOf(phrase: Phrase, first: Reading): WallTime | undefined {
  const { lastWeek, duration, month, monthDay, nth, edge, date, days } = phrase;
  if (date && days) return wallTimeOf(date) + (days - 1) * DAY_MS;
  if (month && !monthDay && !nth && edge !== 'start')
    return DateTime.fromMillis(first.start, { zone: 'utc' }).endOf('month').toMillis();
  if (lastWeek) return wallTimeOf(lastWeek) + 6 * DAY_MS;
  return duration && !duration.seconds ? endAfter(first.start, duration) - DAY_MS : undefined;
}

function whenOf(expression: Expression, scene: Scene): When | undefined {
  const { from, to, until, spans } = settled(expression, scene);
  const days = from.repeat ? undefined : from.days;
  const [first, ...others] = readingsOf({ from: { ...from, days }, to, spans }, scene);
  if (!first || !isInReach(first)) return undefined;
  // "Until Friday" counts from the first time, not from today.
  const then = { ...scene, now: localDateTimeOf(first.start) };
  const [last] = until ? readingsOf({ from: until, spans }, then) : [];
  if (until && !(last && isInReach(last))) return undefined;

  const lateDays = Math.floor((timesOfDay(from)[0]?.start ?? 0) / DAY_MS);
  const lastDay = last ? (last.end ? last.end - 1 : last.start) : lastDayOf(from, first);
  const rrule = ruleOf(from, lateDays, lastDay);
  const { kind, start, end = start + (kind === 'date' ? DAY_MS : 0) } = first;
  const isDays = !from.clock && end > start && start % DAY_MS === 0 && end % DAY_MS === 0;
  return {
    start: Math.floor(start / MINUTE_MS),
    end: Math.floor(end / MINUTE_MS),
    grain: isDays ? 'day' : from.partOfDay && !from.clock && !to ? 'part' : 'clock',
    hasDay: namesDay(from) || (!rrule && 'shift' in from),
    isOpen: others.some((other) => (other.start - start) % DAY_MS !== 0),
    kind,
    value: valueOf(first),
    alternatives: others.filter(isInReach).map(valueOf),
    before: Boolean(from.before ?? to?.before),
    ...(rrule && { rrule }),
    phrase: from,
  };
}

/** Words about when. Without a `date` they name no time that we can work out. */
export interface Mention {
  spans: TextSpan[];
  date?: When;
}

export const spansOfAll = (mentions: Mention[]): TextSpan[] =>
  mentions.flatMap(({ spans }) => spans);

/** Each time that a Chinese or English text speaks of, in order. */
export function mentionsIn(whole: string, context: DateContext): Mention[] {
  const text = whole.slice(0, MAX_SPOKEN_LENGTH);
  const scene = { ...context, today: context.now.slice(0, 10) };
  const expressions = expressionsIn(text, scene);
  const read = spansOfAll(expressions);
  return expressions.map((expression, index) => {
    const { spans } = expression;
    const isWhole = index < MAX_EXPRESSIONS && !touchesTimeWord(text, spans, read);
    return { spans, date: isWhole ? whenOf(expression, scene) : undefined };
  });
}

/** 每月1号和15号 is one series. Two that differ in more than their days of the month are not. */
function asOneSeries(dates: When[]): When | undefined {
  const [first] = dates.toSorted((a, b) => a.value.localeCompare(b.value));
  const days = dates.map(({ rrule = '' }) => MONTH_DAY.exec(rrule)?.[0]).join();
  const rests = dates.map(
    ({ rrule = '', value }) => rrule.replace(MONTH_DAY, '') + value.slice(10, 16),
  );
  if (!first || new Set(rests).size > 1) return undefined;
  return { ...first, alternatives: [], rrule: first.rrule?.replace(MONTH_DAY, days) };
}

/** The first time in a text, with any others as its alternatives; nothing unless it is understood. */
export function readDate(text: string, context: DateContext): When | undefined {
  const dates = mentionsIn(text, context).map(({ date }) => date);
  const values = dates.flatMap((one) => (one ? [one.value, ...one.alternatives] : []));
  const rules = [...new Set(dates.map((one) => one?.rrule))];
  if (rules[0] && rules[1]) return asOneSeries(dates.flatMap((one) => one ?? []));
  return dates[0] && { ...dates[0], alternatives: [...new Set(values)].slice(1) };
}
