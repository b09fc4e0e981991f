import type { Scope } from '../scope';
import type { Unit } from '../time';
import { CHINESE } from './chinese';
import { ENGLISH } from './english';

/** Words that name values of one unit: some days, some weekdays or some hours. */
export interface Atom {
  unit: Unit;
  values: number[];
  /** A part of the day, which a following section number narrows. */
  isPart?: boolean;
  /** "Sundays", 早八: it recurs, so it borrows no day from its neighbours. */
  isHabitual?: boolean;
  /** "After 7pm": it narrows a neighbour of its own unit. */
  isOpenEnded?: boolean;
  /** Of a time on the clock. "At 9" is unsure: it may be morning or evening. */
  moment?: { minute: number; isUnsure: boolean };
}

/** `by` and `from` include their day; `before` and `after` do not; `until` depends on the verb. */
export type Side = 'before' | 'by' | 'until' | 'after' | 'from';

const OTHER_KINDS = ['time', 'name', 'count', 'gap', 'something', 'unknown'] as const;

/** Chinese and English share their categories, and so share one grammar. */
export type Kind = keyof typeof CHINESE | keyof typeof ENGLISH | (typeof OTHER_KINDS)[number];

const KINDS = new Set([...Object.keys({ ...CHINESE, ...ENGLISH }), ...OTHER_KINDS]);

/** The categories that a text names. A misspelt one fails as the module loads. */
export function kindsIn(text: string): Kind[] {
  const words = text.match(/\w+/g) ?? [];
  const misspelt = words.find((word) => !KINDS.has(word));
  if (misspelt) throw new Error(`The grammar names the unknown category "${misspelt}"`);
  return words as Kind[];
}

export interface Token {
  kind: Kind;
  text: string;
  /** A `time` is an atom, or a bound that turns the atom beside it into all on one side of that. */
  atom?: Atom;
  bound?: { side: Side; isPostfix: boolean };
  scope?: Scope;
  amount?: number;
}

export const hasKind = (tokens: Token[], ...kinds: Kind[]): boolean =>
  tokens.some(({ kind }) => kinds.includes(kind));

export const isKind = (token: Token | undefined, ...kinds: Kind[]): boolean =>
  token !== undefined && kinds.includes(token.kind);
