/** Words that colour a whole clause, wherever in it they stand. */
export const MARKS = [
  'me',
  'want',
  'all',
  'also',
  'tasks',
  'daily',
  'each',
  'rest',
  'soft',
  'standing',
  'please',
  'mayI',
  'question',
  'sameWeek',
  'earlier',
  'later',
] as const;
export type Mark = (typeof MARKS)[number];

/** Chinese and English share these categories, and so share one grammar. */
export const CATEGORIES = [
  ...MARKS,
  ...(['filler', 'pause', 'comma', 'stop', 'and', 'but', 'to', 'except', 'excepted'] as const),
  ...(['not', 'none', 'only', 'can', 'be', 'have', 'go', 'ditto', 'then', 'anytime'] as const),
  ...(['study', 'put', 'putAt', 'plan', 'move', 'moveTo', 'keep', 'still', 'start'] as const),
  ...(['clear', 'free', 'off', 'relax', 'reserve', 'for', 'ok', 'bad', 'busy', 'prefer'] as const),
  ...(['activity', 'feeling', 'because', 'atMost', 'atLeast', 'over', 'under', 'alter'] as const),
  ...(['something', 'otherWeek', 'inARow', 'several', 'spread', 'anyOrder', 'lift'] as const),
  ...(['rule', 'finish', 'save', 'undo', 'catchUp', 'done', 'missed', 'cancel', 'lesson'] as const),
  ...(['what', 'show', 'why', 'this', 'hello', 'help', 'thanks', 'dislike', 'exam'] as const),
  ...(['someone', 'correction', 'suppose', 'vague', 'imprecise', 'unknown'] as const),
];
export type Category = (typeof CATEGORIES)[number];

/** `days` are counted from the term's first Monday; `weekdays` from 1 for Monday, and `hours` in steps of five minutes. */
export type Unit = 'days' | 'weekdays' | 'hours';

export interface SetAtom {
  unit: Unit;
  values: number[];
  /** A part of the day, which a following section number narrows. */
  isPart?: boolean;
  /** "Sundays", 早八: it recurs, so it borrows no day from its neighbours. */
  isHabitual?: boolean;
  /** "After 7pm": it narrows a neighbour of its own unit. */
  isOpenEnded?: boolean;
}

export interface ClockAtom {
  unit: 'clock';
  /** Minutes after midnight. */
  from: number;
  to?: number;
  /** "At 9" may be morning or evening. */
  isUnsure?: boolean;
}

export type Atom = SetAtom | ClockAtom;

/** `by` and `from` include their day; `before` and `after` do not; `until` depends on the verb. */
export type Side = 'before' | 'by' | 'until' | 'after' | 'from';

export interface Names {
  goalIds: number[];
  itemIds: number[];
}

export type Meaning =
  | { kind: Category }
  | { kind: 'atom'; atom: Atom }
  | { kind: 'bound'; side: Side; isPostfix: boolean }
  | { kind: 'name'; names: Names }
  | { kind: 'count' | 'gap'; value: number };

export type Token = Meaning & { text: string };
export type Kind = Token['kind'];

export const unitOf = (token?: Token): string | undefined =>
  token?.kind === 'atom' ? token.atom.unit : undefined;

export interface Entry {
  pattern: RegExp;
  /** `undefined` where the words match but name nothing. */
  read(groups: (string | undefined)[]): Meaning | undefined;
}

const WORD_END = '(?:(?<![a-z0-9])|(?![a-z0-9]))';

export function entry(source: string, read: Entry['read']): Entry {
  return { pattern: new RegExp(`(?:${source})${WORD_END}`, 'y'), read };
}

const needsContext = ({ pattern }: Entry): number => Number(/\(\?<?=|:\^/.test(pattern.source));

/**
 * Each phrase is a regular expression, and an entry of its own so that every length is tried.
 * Those that need a context come first: in "I am away" the word is `busy`, and elsewhere `off`.
 */
export function entriesOf(words: Partial<Record<Category, string>>, separator: RegExp): Entry[] {
  return Object.entries(words)
    .flatMap(([kind, phrases]) =>
      phrases
        .trim()
        .split(separator)
        .map((phrase) => entry(phrase, () => ({ kind: kind as Category }))),
    )
    .sort((a, b) => needsContext(b) - needsContext(a));
}

export function bound(source: string, side: Side, place: 'prefix' | 'postfix'): Entry {
  return entry(source, () => ({ kind: 'bound', side, isPostfix: place === 'postfix' }));
}
