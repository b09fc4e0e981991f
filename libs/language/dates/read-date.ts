import { MAX_SPOKEN_LENGTH } from '#contracts/reminders/time';
import { DAY_MS, localDateTimeOf, type WallTime, wallTimeOf } from '#time/wall-time';
import { namesDay, type Phrase, type Scene } from './phrase';
import { ruleOf } from './repetition';
import { endAfter, type Reading, readingsOf } from './resolve';
import { timesOf } from './resolve-times';
import { settled } from './settle';
import type { DateContext, SpokenDate } from './spoken-date';
import { type Statement, statementsIn } from './statements';

const MAX_STATEMENTS = 6;
const EARLIEST = wallTimeOf('1900-01-01');
const LATEST = wallTimeOf('2200-01-01');

const isInReach = ({ start, end = start }: Reading): boolean => start >= EARLIEST && end <= LATEST;

function valueOf({ kind, start, end }: Reading): string {
  if (kind === 'date') return localDateTimeOf(start).slice(0, 10);
  return [start, end ?? []].flat().map(localDateTimeOf).join('/');
}

/** Of a series whose words give its weeks or its length. */
function lastDayOf({ lastWeek, duration }: Phrase, first: Reading): WallTime | undefined {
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
    spans,
  };
}

/**
 * Reads when a Chinese or English text speaks of. If it names several times, the first is the value
 * and the others are alternatives. Nothing is returned unless that first one is understood.
 */
export function readDate(text: string, context: DateContext): SpokenDate | undefined {
  const scene = { ...context, today: context.now.slice(0, 10) };
  const [first, ...others] = statementsIn(text.slice(0, MAX_SPOKEN_LENGTH), scene)
    // A lunar festival with nothing else is a topic, as in 周五买中秋礼物, if another time is named.
    .toSorted((a, b) => Number(isOnlyUnreadable(a)) - Number(isOnlyUnreadable(b)))
    .slice(0, MAX_STATEMENTS)
    .map((statement) => understand(statement, scene));
  if (!first) return undefined;

  const values = [first, ...others].flatMap((one) => (one ? [one.value, ...one.alternatives] : []));
  return { ...first, alternatives: [...new Set(values)].slice(1) };
}

const isOnlyUnreadable = ({ from }: Statement): boolean =>
  from.unreadable === true && Object.keys(from).length === 1;
