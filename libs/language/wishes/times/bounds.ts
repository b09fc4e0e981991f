import { range } from '#collections';
import { DAY_MINUTES } from '#time/span';
import type { Atom, ClockAtom, SetAtom, Side } from '../lexicon/token';
import type { Setting } from '../../setting';
import { comingDay, everyValue, type Fit, hoursBetween } from './time';

/** "Not at 3pm" is about the hour that begins then. */
const POINT_MINUTES = 60;

const looksBack = (side: Side): boolean => side !== 'after' && side !== 'from';

export function clockAsHours({
  from,
  to = from + POINT_MINUTES,
}: Omit<ClockAtom, 'unit'>): SetAtom | undefined {
  const values = hoursBetween(from, to);
  return values.length > 0 ? { unit: 'hours', values, isHabitual: true } : undefined;
}

function beyondClock(atom: ClockAtom, side: Side, fit: Fit): SetAtom | undefined {
  if (atom.to !== undefined) return side === 'from' ? clockAsHours(atom) : undefined;
  // "After 9" is read in the way that leaves most of the day open for study.
  const isEvening = atom.isUnsure && looksBack(side) === (fit === 'within');
  const minute = atom.from + (isEvening ? DAY_MINUTES / 2 : 0);
  return clockAsHours(
    looksBack(side) ? { from: 0, to: minute } : { from: minute, to: DAY_MINUTES },
  );
}

/** A lone weekday at the end of a stretch of days is the coming one. */
function asDays(atom: SetAtom, setting: Setting): SetAtom {
  if (atom.unit !== 'weekdays' || atom.isHabitual) return atom;
  return { unit: 'days', values: atom.values.map((weekday) => comingDay(weekday, setting)) };
}

/** All that lies on one side of a time: "before week 16", 七点以后. */
export function beyond(atom: Atom, side: Side, fit: Fit, setting: Setting): SetAtom | undefined {
  if (atom.unit === 'clock') return beyondClock(atom, side, fit);
  const { unit, values } = asDays(atom, setting);
  const [first, last] = [Math.min(...values), Math.max(...values)];
  const admits: Record<Side, (value: number) => boolean> = {
    before: (value) => value < first,
    by: (value) => value <= last,
    until: (value) => (fit === 'within' ? value <= last : value < first),
    after: (value) => value > last,
    from: (value) => value >= first,
  };
  return { unit, values: everyValue(unit, setting.term).filter(admits[side]), isHabitual: true };
}

/** "Monday to Wednesday", 第14周到第16周, "today to Friday". */
export function stretch(start: Atom, end: Atom, setting: Setting): SetAtom | undefined {
  if (start.unit === 'clock' || end.unit === 'clock') return undefined;
  const [from, to] =
    start.unit === end.unit ? [start, end] : [asDays(start, setting), asDays(end, setting)];
  if (from.unit !== to.unit) return undefined;
  const [first, last] = [Math.min(...from.values), Math.max(...to.values)];
  if (first <= last) return { unit: from.unit, values: range(first, last) };
  return from.unit === 'weekdays'
    ? { unit: 'weekdays', values: [...range(1, last), ...range(first, 7)] }
    : undefined;
}
