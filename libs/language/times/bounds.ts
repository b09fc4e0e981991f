import { comingDay } from '../lexicon/atoms';
import type { Atom, ClockAtom, SetAtom, Side } from '../lexicon/token';
import type { Setting } from '../setting';
import { blockAt, type Fit, sectionsBetween } from './clock';
import { everyValue } from './time';
import { range } from '#collections';

const DAY_MINUTES = 24 * 60;

const looksBack = (side: Side): boolean => side !== 'after' && side !== 'from';

function sectionsAtom(values: number[] | undefined): SetAtom | undefined {
  return values?.length ? { unit: 'sections', values, isHabitual: true } : undefined;
}

export function clockAsSections(
  { from, to }: ClockAtom,
  fit: Fit,
  { term }: Setting,
): SetAtom | undefined {
  return sectionsAtom(
    to === undefined ? blockAt(from, term) : sectionsBetween(from, to, fit, term),
  );
}

function beyondClock(
  atom: ClockAtom,
  side: Side,
  fit: Fit,
  { term }: Setting,
): SetAtom | undefined {
  // "After 9" is read in the way that leaves most of the day open for study.
  const isEvening = atom.isUnsure && looksBack(side) === (fit === 'within');
  const minute = atom.from + (isEvening ? DAY_MINUTES / 2 : 0);
  const [from, to] = looksBack(side) ? [0, minute] : [minute, DAY_MINUTES];
  return sectionsAtom(sectionsBetween(from, to, fit, term));
}

/** A lone weekday at the end of a stretch of days is the coming one. */
function asDays(atom: SetAtom, setting: Setting): SetAtom {
  if (atom.unit !== 'weekdays' || atom.isHabitual) return atom;
  return { unit: 'days', values: atom.values.map((weekday) => comingDay(weekday, setting)) };
}

/** All that lies on one side of a time: "before week 16", 七点以后. */
export function beyond(atom: Atom, side: Side, fit: Fit, setting: Setting): SetAtom | undefined {
  if (atom.unit === 'clock')
    return atom.to === undefined || side === 'from'
      ? withClock(atom, side, fit, setting)
      : undefined;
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

function withClock(atom: ClockAtom, side: Side, fit: Fit, setting: Setting): SetAtom | undefined {
  return atom.to === undefined
    ? beyondClock(atom, side, fit, setting)
    : clockAsSections(atom, fit, setting);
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
