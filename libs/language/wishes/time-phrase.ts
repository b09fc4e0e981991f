import { range } from '#collections';
import { DAY_MINUTES } from '#time/span';
import type { Setting } from '../setting';
import {
  ALWAYS,
  comingDay,
  daysOf,
  everyValue,
  hoursBetween,
  intersect,
  sortedSet,
  type Time,
  UNITS,
  wholeWeekOf,
} from './time';
import type { Atom, Side, Token } from './words/token';

/** A lone weekday at the end of a stretch of days is the coming one. */
function asDays(atom: Atom, setting: Setting): Atom {
  if (atom.unit !== 'weekdays' || atom.isHabitual) return atom;
  return { unit: 'days', values: atom.values.map((weekday) => comingDay(weekday, setting)) };
}

/** All that lies on one side of a time, read in the way that leaves most open for study. */
function beyond(atom: Atom, side: Side, isAllowed: boolean, setting: Setting): number[] {
  const looksBack = side !== 'after' && side !== 'from';
  if (atom.moment) {
    const isEvening = atom.moment.isUnsure && looksBack === isAllowed;
    const minute = atom.moment.minute + (isEvening ? DAY_MINUTES / 2 : 0);
    return looksBack ? hoursBetween(0, minute) : hoursBetween(minute, DAY_MINUTES);
  }
  const [first, last] = [Math.min(...atom.values), Math.max(...atom.values)];
  const isPastIt = side === 'by' || side === 'after' || (side === 'until' && isAllowed);
  const edge = isPastIt ? last + 1 : first;
  const values = everyValue(atom.unit, setting.term).filter((value) => value < edge === looksBack);
  if (atom.unit !== 'days' || isAllowed || !looksBack) return values;
  // "Nothing until Friday" begins today, or with this week where it is about whole weeks.
  const [monday = 0] = wholeWeekOf(setting.todayInTerm);
  return values.filter((day) => day >= (edge % 7 === 0 ? monday : setting.todayInTerm));
}

/** "Monday to Wednesday", 第14周到第16周, "today to Friday". */
function stretch(start: Atom, end: Atom, setting: Setting): Atom | undefined {
  const [from, to] =
    start.unit === end.unit ? [start, end] : [asDays(start, setting), asDays(end, setting)];
  if (from.unit !== to.unit || to.moment) return undefined;
  const [first, last] = [Math.min(...from.values), Math.max(...to.values)];
  if (first <= last) return { unit: from.unit, values: range(first, last) };
  const values = [...range(1, last), ...range(first, 7)];
  return from.unit === 'weekdays' ? { unit: 'weekdays', values } : undefined;
}

/** "Friday evening to Sunday": the rest of the first day, the start of the last, and the days between. */
function acrossDays(atoms: Atom[], setting: Setting): Time[] | undefined {
  const [first, opening, last, closing] = atoms;
  if (!first || !opening || !last) return undefined;
  const partial = [...first.values, ...(closing ? last.values : [])];
  return intersect(ALWAYS, [
    { weekdays: first.values, hours: beyond(opening, 'from', false, setting) },
    { weekdays: stretch(first, last, setting)?.values.filter((day) => !partial.includes(day)) },
    { weekdays: last.values, hours: closing ? beyond(closing, 'by', false, setting) : [] },
  ]);
}

/** Replaces, from left to right, each run of `width` tokens that `join` can make one atom. */
function fold(tokens: Token[], width: number, join: (run: Token[]) => Atom | undefined): Token[] {
  const folded: Token[] = [];
  for (const token of tokens) {
    folded.push(token);
    const atom = folded.length >= width && join(folded.slice(-width));
    if (atom) folded.splice(-width, width, { kind: 'time', atom, text: '' });
  }
  return folded;
}

const shapeOf = (tokens: Token[]): string =>
  tokens.map(({ kind, atom, bound }) => atom?.unit ?? bound?.side ?? kind).join(' ');

/** 第16周周五 is one date where something is counted from it. */
function withDates(tokens: Token[]): Token[] {
  const count = (unit: string): number => tokens.filter(({ atom }) => atom?.unit === unit).length;
  const isCountedFrom = tokens.some(({ kind, bound }) => bound ?? kind === 'to');
  if (!isCountedFrom || count('days') !== count('weekdays')) return tokens;
  return fold(tokens, 2, (pair) => {
    const [week, day] = UNITS.map((unit) => pair.find(({ atom }) => atom?.unit === unit)?.atom);
    const values = daysOf({ days: week?.values, weekdays: day?.values });
    return values && day && !day.isHabitual ? { unit: 'days', values } : undefined;
  });
}

function withBounds(tokens: Token[], isAllowed: boolean, setting: Setting): Token[] {
  const hasFrom = /from .*(?:to|until)/.test(shapeOf(tokens));
  // 从第15周起 and 最晚周五前 say it twice; the later word is the more exact.
  const isIdle = ({ bound }: Token, index: number): boolean =>
    bound?.isPostfix === false &&
    ((hasFrom && bound.side === 'from') || tokens[index + 2]?.bound?.isPostfix === true);
  const said = tokens.filter((token, index) => !isIdle(token, index));

  const stretched = fold(said, 3, ([left, middle, right]) => {
    if (!left?.atom || !right?.atom) return undefined;
    const isUntil =
      middle?.bound?.side === 'until' && (hasFrom || left.atom.unit === right.atom.unit);
    return middle?.kind === 'to' || isUntil ? stretch(left.atom, right.atom, setting) : undefined;
  });
  return fold(stretched, 2, ([left, right]) => {
    const [bound, atom] = left?.bound ? [left.bound, right?.atom] : [right?.bound, left?.atom];
    if (!bound || !atom || bound.isPostfix === Boolean(left?.bound)) return undefined;
    const edge = asDays(atom, setting);
    const values = beyond(edge, bound.side, isAllowed, setting);
    return { unit: edge.unit, values, isHabitual: true, isOpenEnded: true };
  });
}

/** In 周末和周五晚上 the evening is Friday's alone; in 周二和周四下午 both days share the afternoon. */
function standsApart(left: Atom, atom: Atom, next?: Atom): boolean {
  if (atom.unit !== 'weekdays' || next?.unit !== 'hours') return false;
  const isOutOfOrder = Math.max(...left.values) > Math.min(...atom.values);
  return isOutOfOrder || Boolean(left.isHabitual && next.isHabitual && !atom.isHabitual);
}

/** Neighbours of one unit make a list, those of different units narrow each other, and "and" between these starts anew. */
function groupsOf(tokens: Token[]): Atom[][] | undefined {
  const groups: Atom[][] = [];
  let group: Atom[] = [];
  for (const [index, { atom }] of tokens.entries()) {
    if (!atom) continue;
    const [left, link] = [group.at(-1), !tokens[index - 1]?.atom && tokens[index - 1]?.kind];
    if (left?.unit === atom.unit && !(link && standsApart(left, atom, tokens[index + 1]?.atom))) {
      const narrows =
        !link && (left.isOpenEnded ?? atom.isOpenEnded ?? (left.isPart && !atom.isPart));
      const values = narrows
        ? atom.values.filter((value) => left.values.includes(value))
        : sortedSet([...left.values, ...atom.values]);
      group.splice(-1, 1, { ...atom, values });
      continue;
    }
    // In "after 8 tomorrow evening" the evening only says which 8.
    const isOpen = (one: Atom): boolean =>
      !link && one.unit === 'hours' && one.isOpenEnded === true;
    const repeatedAt = group.findIndex((one) => one.unit === atom.unit && !isOpen(one));
    const isBareComma = link === 'comma' && repeatedAt < 0 && !shapeOf(tokens).includes('and');
    // "Fridays, evenings" may be either; "in week 15, weekends" can only narrow.
    if (isBareComma && left?.unit !== 'days') return undefined;
    if (left && (repeatedAt >= 0 || (link && !isBareComma))) {
      groups.push(group);
      // 下周一上午和周三下午: the second group is in the same week as the first.
      group = group
        .slice(0, atom.isHabitual ? 0 : Math.max(0, repeatedAt))
        .filter(({ unit }) => UNITS.indexOf(unit) < UNITS.indexOf(atom.unit));
    }
    group.push(atom);
  }
  return [...groups, group];
}

/** The cells that a run of time words names, or `undefined` if it is no time or could be read two ways. */
export function timesOf(phrase: Token[], isAllowed: boolean, setting: Setting): Time[] | undefined {
  const atoms = phrase.flatMap(({ atom }) => atom ?? []);
  if (/^(from )?weekdays hours to weekdays( hours)?$/.test(shapeOf(phrase)))
    return acrossDays(atoms, setting);
  const tokens = withBounds(withDates(phrase), isAllowed, setting);
  if (!tokens.every(({ kind, atom }) => atom ?? ['and', 'comma'].includes(kind))) return undefined;

  const isEverything = ({ unit, values }: Atom): boolean =>
    unit !== 'days' && values.length === everyValue(unit, setting.term).length;
  const times = groupsOf(tokens)?.map((group) =>
    group
      .filter((atom) => !isEverything(atom))
      .reduce((soFar, { unit, values }) => intersect(soFar, [{ [unit]: values }]), ALWAYS),
  );
  return times?.every((one) => one.length > 0) ? times.flat() : undefined;
}
