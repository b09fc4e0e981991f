import { DateTime } from 'luxon';
import { MAX_SPOKEN_LENGTH } from '#contracts/reminders/time';
import { DAY_MS, localDateTimeOf, type WallTime, wallTimeOf } from '#time/wall-time';
import type { DateContext } from './date-context';
import { touchesTimeWord } from './left-over';
import { namesDay, type Phrase, type Scene } from './phrase';
import { ruleOf } from './repetition';
import { endAfter, type Reading, readingsOf } from './resolve';
import { timesOf } from './resolve-times';
import { settled } from './settle';
import type { Span, SpokenDate } from './spoken-date';
import { type Statement, statementsIn } from './statements';

const MAX_STATEMENTS = 12;
const MONTH_DAY = /(?<=BYMONTHDAY=)-?\d+/;
const EARLIEST = wallTimeOf('1900-01-01');
const LATEST = wallTimeOf('2200-01-01');

const isInReach = ({ start, end = start }: Reading): boolean => start >= EARLIEST && end <= LATEST;

function valueOf({ kind, start, end }: Reading): string {
  if (kind === 'date') return localDateTimeOf(start).slice(0, 10);
  return [start, end ?? []].flat().map(localDateTimeOf).join('/');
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

function understand(statement: Statement, scene: Scene): SpokenDate | undefined {
  const { from, to, until, spans } = settled(statement, scene);
  const days = from.repeat ? undefined : from.days;
  const [first, ...others] = readingsOf({ from: { ...from, days }, to, spans }, scene);
  if (!first || !isInReach(first)) return undefined;
  // "Until Friday" counts from the first time, not from today.
  const then = { ...scene, now: localDateTimeOf(first.start) };
  const [last] = until ? readingsOf({ from: until, spans }, then) : [];
  if (until && !(last && isInReach(last))) return undefined;

  const lateDays = Math.floor((timesOf(from)[0]?.start ?? 0) / DAY_MS);
  const lastDay = last ? (last.end ? last.end - 1 : last.start) : lastDayOf(from, first);
  const rrule = ruleOf(from, lateDays, lastDay);
  return {
    kind: first.kind,
    value: valueOf(first),
    alternatives: others.filter(isInReach).map(valueOf),
    before: Boolean(from.before ?? to?.before),
    isPartOfDay: Boolean(from.partOfDay && !from.clock && !to),
    isTimeOnly: !namesDay(from) && !from.shift && !from.repeat,
    ...(rrule && { rrule }),
    phrase: from,
    spans,
  };
}

/** Words about when. Without a `date` they name no time that we can work out. */
export interface Mention {
  spans: Span[];
  date?: SpokenDate;
}

export const spansOfAll = (mentions: Mention[]): Span[] => mentions.flatMap(({ spans }) => spans);

/** Each time that a Chinese or English text speaks of, in order. */
export function mentionsIn(whole: string, context: DateContext): Mention[] {
  const text = whole.slice(0, MAX_SPOKEN_LENGTH);
  const scene = { ...context, today: context.now.slice(0, 10) };
  const statements = statementsIn(text, scene);
  const read = spansOfAll(statements);
  return statements.map((statement, index) => {
    const { spans } = statement;
    const isWhole = index < MAX_STATEMENTS && !touchesTimeWord(text, spans, read);
    return { spans, date: isWhole ? understand(statement, scene) : undefined };
  });
}

/** 每月1号和15号 is one series. Two that differ in more than their days of the month are not. */
function asOneSeries(dates: SpokenDate[]): SpokenDate | undefined {
  const [first] = dates.toSorted((a, b) => a.value.localeCompare(b.value));
  const days = dates.map(({ rrule = '' }) => MONTH_DAY.exec(rrule)?.[0]).join();
  const rests = dates.map(
    ({ rrule = '', value }) => rrule.replace(MONTH_DAY, '') + value.slice(10, 16),
  );
  if (!first || new Set(rests).size > 1) return undefined;
  return { ...first, alternatives: [], rrule: first.rrule?.replace(MONTH_DAY, days) };
}

/** The first time in a text, with any others as its alternatives; nothing unless it is understood. */
export function readDate(text: string, context: DateContext): SpokenDate | undefined {
  const dates = mentionsIn(text, context).map(({ date }) => date);
  const values = dates.flatMap((one) => (one ? [one.value, ...one.alternatives] : []));
  const rules = [...new Set(dates.map((one) => one?.rrule))];
  if (rules[0] && rules[1]) return asOneSeries(dates.flatMap((one) => one ?? []));
  return dates[0] && { ...dates[0], alternatives: [...new Set(values)].slice(1) };
}
