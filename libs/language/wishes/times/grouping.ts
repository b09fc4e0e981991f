import type { Term } from '#contracts/schedule/term';
import type { SetAtom } from '../lexicon/token';
import { ALWAYS, everyValue, intersect, sortedSet, type Time, UNITS } from './time';

type Link = 'and' | 'comma';
export type Piece = SetAtom | Link;

interface Linked {
  atom: SetAtom;
  link?: Link;
}

function linked(pieces: Piece[]): Linked[] {
  return pieces.flatMap((atom, index) => {
    const before = pieces[index - 1];
    return typeof atom === 'string'
      ? []
      : [{ atom, link: typeof before === 'string' ? before : undefined }];
  });
}

/** In 周末和周五晚上 the evening is Friday's alone; in 周二和周四下午 both days share the afternoon. */
function standsApart(left: SetAtom, { atom, link }: Linked, next?: Linked): boolean {
  if (!link || !next || next.link || atom.unit !== 'weekdays' || next.atom.unit !== 'hours')
    return false;
  const isOutOfOrder = Math.max(...left.values) > Math.min(...atom.values);
  return (
    isOutOfOrder || (left.isHabitual === true && next.atom.isHabitual === true && !atom.isHabitual)
  );
}

function joinSameUnit(left: SetAtom, { atom, link }: Linked): SetAtom | undefined {
  const shared = atom.values.filter((value) => left.values.includes(value));
  const narrows =
    !link &&
    (left.isOpenEnded === true ||
      atom.isOpenEnded === true ||
      (left.isPart === true && !atom.isPart));
  if (narrows) return shared.length > 0 ? { ...atom, values: shared } : undefined;
  return { ...atom, values: sortedSet([...left.values, ...atom.values]) };
}

/** 下周一上午和周三下午: the second group is in the same week as the first. */
function inherited(group: SetAtom[], atom: SetAtom): SetAtom[] {
  const repeatedAt = group.findIndex(({ unit }) => unit === atom.unit);
  if (repeatedAt < 0 || atom.isHabitual) return [];
  return group
    .slice(0, repeatedAt)
    .filter(({ unit }) => UNITS.indexOf(unit) < UNITS.indexOf(atom.unit));
}

function timeOf(group: SetAtom[], term: Term): Time[] {
  const isEverything = ({ unit, values }: SetAtom): boolean =>
    unit !== 'days' && values.length === everyValue(unit, term).length;
  return group
    .filter((atom) => !isEverything(atom))
    .reduce((times, { unit, values }) => intersect(times, [{ [unit]: values }]), ALWAYS);
}

/** Neighbours of one unit make a list, those of different units narrow each other, and "and" between these starts anew. */
export function groupAtoms(pieces: Piece[], term: Term): Time[] | undefined {
  const atoms = linked(pieces);
  let group: SetAtom[] = [];
  const groups: SetAtom[][] = [];

  for (const [index, current] of atoms.entries()) {
    const { atom, link } = current;
    const left = group.at(-1);
    if (left?.unit === atom.unit && !standsApart(left, current, atoms[index + 1])) {
      const joined = joinSameUnit(left, current);
      if (!joined) return undefined;
      group = [...group.slice(0, -1), joined];
      continue;
    }
    const repeats = group.some(({ unit }) => unit === atom.unit);
    const isBareComma = link === 'comma' && !repeats && !pieces.includes('and');
    // "Fridays, evenings" may be either; "in week 15, weekends" can only narrow.
    if (isBareComma && left?.unit !== 'days') return undefined;
    if (left && (repeats || (link && !isBareComma))) {
      groups.push(group);
      group = inherited(group, atom);
    }
    group = [...group, atom];
  }

  const times = [...groups, group].map((one) => timeOf(one, term));
  return times.every((one) => one.length > 0) ? times.flat() : undefined;
}
