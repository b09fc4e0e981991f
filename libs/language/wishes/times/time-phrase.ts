import type { Atom, SetAtom, Side, Token } from '../lexicon/token';
import type { Setting } from '../../setting';
import { beyond, clockAsHours, stretch } from './bounds';
import { groupAtoms, type Piece } from './grouping';
import { daysOf, type Fit, type Time } from './time';

const atomOf = (token?: Token): Atom | undefined =>
  token?.kind === 'atom' ? token.atom : undefined;

const tokenOf = (atom: SetAtom | undefined): Token =>
  atom ? { kind: 'atom', atom, text: '' } : { kind: 'unknown', text: '' };

/** Replaces, from left to right, each run of `width` tokens that `join` can make one. */
function fold(tokens: Token[], width: number, join: (run: Token[]) => Token | undefined): Token[] {
  const folded: Token[] = [];
  for (const token of tokens) {
    folded.push(token);
    const joined = folded.length >= width ? join(folded.slice(-width)) : undefined;
    if (joined) folded.splice(-width, width, joined);
  }
  return folded;
}

/** 第16周周五 is one date where something is counted from it. */
function withDates(tokens: Token[]): Token[] {
  const count = (unit: string): number =>
    tokens.filter((token) => atomOf(token)?.unit === unit).length;
  const isCountedFrom = tokens.some(({ kind }) => kind === 'bound' || kind === 'to');
  if (!isCountedFrom || count('days') !== count('weekdays')) return tokens;
  return fold(tokens, 2, (pair) => {
    const atoms = pair.map(atomOf);
    const [week, day] = ['days', 'weekdays'].map((unit) =>
      atoms.find((atom): atom is SetAtom => atom?.unit === unit),
    );
    if (!week || !day || day.isHabitual) return undefined;
    return tokenOf({
      unit: 'days',
      values: daysOf({ days: week.values, weekdays: day.values }) ?? [],
    });
  });
}

/** "Friday evening to Sunday": the rest of the first day, the start of the last, and the days between. */
function withPartDays(tokens: Token[], setting: Setting): Token[] {
  const words = tokens.filter((token) => token.kind !== 'bound' || token.side !== 'from');
  const shape = words.map((token) => atomOf(token)?.unit ?? token.kind).join(' ');
  if (!/^weekdays hours to weekdays( hours)?$/.test(shape)) return tokens;
  const [first, opening, , last, closing] = words.map(atomOf);
  const days = first && last && stretch(first, last, setting);
  if (!days || !opening || first.unit === 'clock' || last.unit === 'clock') return tokens;

  const part = (day: SetAtom, hours: Atom, side: Side): Token[] => [
    tokenOf(day),
    tokenOf(beyond(hours, side, 'touching', setting)),
  ];
  const partial = [...first.values, ...(closing ? last.values : [])];
  const whole = days.values.filter((day) => !partial.includes(day));
  const and: Token = { kind: 'and', text: '' };
  return [
    ...part(first, opening, 'from'),
    ...(closing ? [and, ...part(last, closing, 'by')] : []),
    ...(whole.length > 0 ? [and, tokenOf({ unit: 'weekdays', values: whole })] : []),
  ];
}

function withStretches(tokens: Token[], setting: Setting): Token[] {
  const isTo = (token?: Token): boolean =>
    token?.kind === 'to' || (token?.kind === 'bound' && token.side === 'until');
  const opensStretch = (token: Token, index: number): boolean =>
    token.kind === 'bound' &&
    token.side === 'from' &&
    !token.isPostfix &&
    tokens.slice(index).some(isTo);
  const hasFrom = tokens.some(opensStretch);
  return fold(
    tokens.filter((token, index) => !opensStretch(token, index)),
    3,
    ([left, middle, right]) => {
      const [start, end] = [atomOf(left), atomOf(right)];
      if (!start || !end || !isTo(middle)) return undefined;
      const isStretch = middle?.kind === 'to' || hasFrom || start.unit === end.unit;
      return isStretch ? tokenOf(stretch(start, end, setting)) : undefined;
    },
  );
}

function withBounds(tokens: Token[], fit: Fit, setting: Setting): Token[] {
  // 从第15周起 and 最晚周五前 say it twice; the later word is the more exact.
  const said = tokens.filter((token, index) => {
    const closing = tokens[index + 2];
    return !(
      token.kind === 'bound' &&
      !token.isPostfix &&
      closing?.kind === 'bound' &&
      closing.isPostfix
    );
  });
  return fold(said, 2, ([left, right]) => {
    const [bound, atom] = left?.kind === 'bound' ? [left, atomOf(right)] : [right, atomOf(left)];
    if (bound?.kind !== 'bound' || !atom || bound.isPostfix !== (bound === right)) return undefined;
    const found = beyond(atom, bound.side, fit, setting);
    return tokenOf(found && { ...found, isOpenEnded: true });
  });
}

/** The cells that a run of time words names, or `undefined` if it is no time or could be read two ways. */
export function timesOf(phrase: Token[], fit: Fit, setting: Setting): Time[] | undefined {
  const pieces: Piece[] = [];
  const stretched = withStretches(withPartDays(withDates(phrase), setting), setting);
  for (const token of withBounds(stretched, fit, setting)) {
    const atom = atomOf(token);
    const piece = atom?.unit === 'clock' ? clockAsHours(atom) : atom;
    if (piece) pieces.push(piece);
    else if (token.kind === 'and' || token.kind === 'comma') pieces.push(token.kind);
    else return undefined;
  }
  return groupAtoms(pieces, setting.term);
}
