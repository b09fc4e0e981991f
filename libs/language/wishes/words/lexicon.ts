import { CARDINAL, CHINESE_NUMBER as N, numberOf } from '../../dates/numbers';
import { matchesOf } from '../../patterns';
import { RETRACTING, SUPPOSING, UNCERTAIN } from '../../reader/moods';
import { CHINESE, OPENS_A_WISH } from './chinese';
import { ENGLISH } from './english';
import type { Kind, Side, Token } from './token';

interface Entry {
  patterns: RegExp[];
  /** Few entries match in any one text, and this rules one out in a single test. */
  any: RegExp;
  read(number: string): Omit<Token, 'text'>;
}

/** No phrase begins or ends inside an English word, though "2x" is two words. */
const wordOf = (source: string): RegExp =>
  new RegExp(`(?<![a-z](?=[a-z]))(?:${source})(?:(?<![a-z0-9])|(?![a-z0-9]))`, 'g');

/** Each phrase has a pattern of its own, so that every length is tried. */
function entry(phrases: string[], read: Entry['read']): Entry {
  return { patterns: phrases.map(wordOf), any: wordOf(phrases.join('|')), read };
}

/** Phrases that need a context come first: in "I am away" the word is `busy`, and elsewhere `off`. */
function entriesOf(words: Record<string, string>, separator: RegExp): Entry[] {
  return [true, false].flatMap((needsContext) =>
    Object.entries(words).map(([kind, phrases]) =>
      entry(
        phrases.split(separator).filter((one) => /\(\?<?=|^\^/.test(one) === needsContext),
        () => ({ kind: kind as Kind }),
      ),
    ),
  );
}

const bound = (side: Side, isPostfix: boolean, ...phrases: string[]): Entry =>
  entry(phrases, () => ({ kind: 'time', bound: { side, isPostfix } }));

const EDGE_OF = (edge: string): string => `(?:by|before|until|till) (?:the )?(?:${edge}) of`;
const BOUNDS = [
  bound('by', true, '(?:结束|过完|末|底)[之以]?前|结束时|为止|截止|及[之以]前'),
  bound('by', true, 'at the latest|or earlier'),
  bound('by', false, '截[止至]到?|最[晚迟]|不晚于', EDGE_OF('end')),
  bound('by', false, 'by|no later than|up to and including|on or before|(?<=is )the end of'),
  bound('before', true, '(?:开始)?[之以]?前'),
  bound('before', false, '早于|before|prior to|earlier than|ahead of', EDGE_OF('start|beginning')),
  bound('until', false, 'until|till|til'),
  bound('after', true, '(?<=[^,.。;!\\s我住])(?:结束)?[之以]?后'),
  bound('after', false, '晚于|过了|after (?:the )?end of|(?:until )?after|past|later than|beyond'),
  bound('from', true, `起|往后(?![挪移调放排推延])|及[之以]后|开始${OPENS_A_WISH}`),
  bound('from', true, 'onwards?|(?:and|or) (?:later|after|beyond)|(?<=\\d )on(?=$|[,.])'),
  bound('from', false, '从|最早|no earlier than|starting(?: from)?|as of|on or after|from'),
];

function amount(kind: Kind, phrases: string[], valueOf = (said: number) => said): Entry {
  return entry(phrases, (number) => ({ kind, amount: valueOf(numberOf(number || '1')) }));
}

/** A gap is the least difference of dates: 2 is "every other day". */
const AMOUNTS = [
  amount('count', [`(${N})[个项次条件场门科样]课?`, '([俩仨])', 'single']),
  amount('count', [`(${CARDINAL}|once|twice)(?: times)?`]),
  amount('gap', [`(?:间隔|相隔|相差|隔开|(?<!每)隔)(?:至少|不少于)?(${N})天(?:以上)?`], (days) =>
    Math.max(days, 2),
  ),
  amount('gap', [
    `每?(?![一1]天)(${N})天(?:最多)?(?:学|排|复习)?一[次个]`,
    `(?:once )?every (${CARDINAL}) days`,
    `(?:(${CARDINAL})|a)(?: or more|\\+)? days? apart`,
    `gap of (?:at least )?(${CARDINAL}) days(?: between)?`,
    `(?!(?:one|1)\\b)(${CARDINAL})[ -]day gap(?: between)?`,
  ]),
  amount(
    'gap',
    [
      '每?[间相]?隔开?(?:至少)?[一1]?天(?:[学排来看做]?一[次个])?',
      `(?:中间|之间)(?:至少|要)*(?:空出?|留出?|休息)(${N})天`,
      'every (?:other|second) day|alternate days',
      `(?:(${CARDINAL})|a) (?:(?:free|rest|clear|full) days?|days? off) (?:in )?between`,
      '(?:a|one|1)[ -]day (?:gap|(?:gap |break |rest |off )?(?:in )?between)',
    ],
    (freeDays) => freeDays + 1,
  ),
];

/** Where two readings are equally short, the earlier entry wins. */
const LEXICON: Entry[] = [
  ...BOUNDS,
  ...entriesOf(CHINESE, /\s+/),
  ...entriesOf(ENGLISH, /,\s+/),
  ...AMOUNTS,
  // No production takes these, so a wish that is only supposed or is taken back is not read.
  entry([SUPPOSING.source, UNCERTAIN.source], () => ({ kind: 'suppose' })),
  entry([RETRACTING.source], () => ({ kind: 'vague' })),
];

/** The lexicon's words in a text, by where they begin. */
export function tokensByStart(text: string): Token[][] {
  const tokens = Array.from({ length: text.length }, (): Token[] => []);
  for (const entry of LEXICON.filter(({ any }) => text.search(any) >= 0))
    for (const { start, end, groups } of entry.patterns.flatMap((one) => matchesOf(one, text)))
      tokens[start]?.push({ ...entry.read(groups[0] ?? ''), text: text.slice(start, end) });
  return tokens;
}
