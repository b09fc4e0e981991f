import { DAY_MS, dayOf, instantOf, type WallTime, wallTimeAt, wallTimeOf } from '#time/wall-time';
import { namesDay, namesTime, type Phrase, type Scene, type Shift } from './phrase';
import { type Days, daysFitting, shifted } from './resolve-days';
import { type Times, timesOfDay } from './resolve-times';
import type { Expression } from './expressions';

/** One thing that an expression may mean. */
export interface Reading {
  kind: 'date' | 'datetime' | 'range';
  start: WallTime;
  end?: WallTime;
}

const lastMomentOf = ({ kind, start, end }: Reading): WallTime =>
  kind === 'datetime' ? start : (end ?? start + DAY_MS) - 1;

function readingOn({ first, count }: Days, times: Times | undefined): Reading {
  const midnight = first * DAY_MS;
  if (!times && count === 1) return { kind: 'date', start: midnight };
  const { start, end } = times ?? { start: 0, end: count * DAY_MS };
  if (end === undefined) return { kind: 'datetime', start: midnight + start };
  return { kind: 'range', start: midnight + start, end: midnight + end };
}

/** The first that is not over yet; if the words allow only times that are, the first of those. */
function nextReading(phrase: Phrase, times: Times | undefined, now: WallTime): Reading | undefined {
  let first: Reading | undefined;
  // Just after midnight, "one at night" is the hour ahead, which belongs to yesterday's night.
  const isNightGoingOn = !namesDay(phrase) && !phrase.shift && times && times.start >= DAY_MS;
  for (const days of daysFitting(phrase, dayOf(now) - (isNightGoingOn ? 1 : 0))) {
    const reading = readingOn(shifted(days, phrase.shift), times);
    if (phrase.shift || lastMomentOf(reading) >= now) return reading;
    first ??= reading;
  }
  return first;
}

/** Hours really pass, so they are added to the instant and not to the clock. */
function later(wall: WallTime, seconds: number, { term }: Scene): Reading {
  const instant = instantOf(wall, term.timeZone) + seconds * 1000;
  return { kind: 'datetime', start: wallTimeAt(instant, term.timeZone) };
}

function pointsOf(phrase: Phrase, now: WallTime, scene: Scene): Reading[] {
  const times = timesOfDay(phrase);
  const readings = (times.length > 0 ? times : [undefined]).flatMap(
    (time) => nextReading(phrase, time, now) ?? [],
  );
  const isHourly = phrase.repeat?.frequency === 'HOURLY' && !phrase.clock;
  const seconds = isHourly ? (phrase.repeat?.interval ?? 0) * 3600 : phrase.shift?.seconds;
  if (seconds) {
    return readings.map(({ kind, start }) =>
      later(kind === 'date' ? start + (now % DAY_MS) : start, seconds, scene),
    );
  }
  // Of morning and evening, one that is still to come today goes before one that is not.
  const rank = (reading: Reading): number =>
    lastMomentOf(reading) < now ? Infinity : dayOf(reading.start);
  return phrase.repeat || phrase.weekdays
    ? readings
    : readings.toSorted((a, b) => Math.sign(rank(a) - rank(b)) || 0);
}

/** The end is the first such time after the start: 下午两点到五点, "Friday to Monday". */
function rangesOf(from: Phrase, to: Phrase, now: WallTime, scene: Scene): Reading[] {
  const rangesFrom = (opening: Phrase): Reading[] =>
    pointsOf(opening, now, scene).flatMap(({ start }): Reading[] => {
      const after = namesTime(to) ? start + 1000 : start;
      const ends = pointsOf(to, after, scene).map((end) =>
        end.kind === 'datetime' ? end.start : lastMomentOf(end) + 1,
      );
      const end = Math.min(...ends.filter((one) => one > start));
      return Number.isFinite(end) ? [{ kind: 'range', start, end }] : [];
    });
  // The end's day is the start's too, unless it is the next, as in "9pm to tomorrow 6am".
  const onOneDay =
    namesDay(to) && !namesDay(from) && namesTime(from) ? rangesFrom({ ...to, ...from }) : [];
  const ranges = onOneDay.length > 0 ? onOneDay : rangesFrom(from);
  const lengthOf = ({ start, end = start }: Reading): number => end - start;
  const shortest = Math.min(...ranges.map(lengthOf));
  // "9 to 5" is a working day, even when the night is nearer.
  const nightsOf = ({ start, end = start }: Reading): number => dayOf(end - 1) - dayOf(start);
  // "Tomorrow morning to 7am" sets an alarm, and does not last until the day after.
  const isOneDay = from.partOfDay && !from.clock && to.clock && !namesDay(to);
  return ranges
    .filter((range) => lengthOf(range) === shortest && !(isOneDay && lengthOf(range) > DAY_MS / 2))
    .sort((a, b) => nightsOf(a) - nightsOf(b));
}

function lasting(reading: Reading, { duration, repeat }: Phrase): Reading {
  if (!duration || reading.kind === 'range') return reading;
  // Hours need a time to start at, and the days of a series say when the series ends.
  if (duration.seconds ? reading.kind === 'date' : repeat) return reading;
  return { kind: 'range', start: reading.start, end: endAfter(reading.start, duration) };
}

export function endAfter(start: WallTime, duration: Shift): WallTime {
  const { first } = shifted({ first: dayOf(start), count: 1 }, duration);
  return first * DAY_MS + (start % DAY_MS) + duration.seconds * 1000;
}

/** Where a day is named in two ways, as in "tomorrow, Friday" or "Monday the 21st", one may be a slip. */
function withoutSlips({ date, weekdays, monthDay, month, shift }: Phrase): Phrase[] {
  if (shift) return [];
  if (date) return (weekdays ?? monthDay) ? [{ date: undefined }] : [];
  return weekdays && monthDay && !month ? [{ weekdays: undefined }] : [];
}

function otherMeanings(phrase: Phrase): Phrase[] {
  const { or = [], weekdays = [], repeat, days } = phrase;
  if (repeat ?? days) return [or].flat();
  return [or, weekdays.map((weekday) => ({ weekdays: [weekday] })), withoutSlips(phrase)].flat();
}

function localReadings({ from, to }: Expression, now: WallTime, scene: Scene): Reading[] {
  const read = (phrase: Phrase): Reading[] =>
    to
      ? rangesOf(phrase, to, now, scene)
      : pointsOf(phrase, now, scene).map((reading) => lasting(reading, phrase));
  const others = otherMeanings(from).flatMap((other) => read({ ...from, ...other }));
  return [...read(from), ...others.filter((reading) => lastMomentOf(reading) >= now)];
}

/** The likeliest first; none if the expression names no real time. */
export function readingsOf(expression: Expression, scene: Scene): Reading[] {
  const { from, to } = expression;
  if (from.unreadable ?? to?.unreadable) return [];
  if (from.needsDay && !namesDay(from)) return [];
  const now = wallTimeOf(scene.now);
  const [zone, own] = [from.zone ?? to?.zone, scene.term.timeZone];
  if (!zone || zone === own || !from.clock) return localReadings(expression, now, scene);
  // A series repeats on the user's own clock, and would drift from another.
  if (from.repeat) return [];

  const atHome = (wall: WallTime): WallTime => wallTimeAt(instantOf(wall, zone), own);
  const nowThere = wallTimeAt(instantOf(now, own), zone);
  return localReadings(expression, nowThere, scene).map(({ kind, start, end }) => ({
    kind,
    start: atHome(start),
    end: end && atHome(end),
  }));
}
