import { clock, UNREADABLE } from './meanings';
import { type Meaning, type Phrase, rule, weak, word, type WordRule } from './phrase';

const ALONE = '(?<![\\d./:])';
const ENDS = '(?![\\d%]|[./:]\\d)';
/** A number after one of these is a label or a score. */
export const NOT_AFTER_LABEL =
  '(?<!(?:\\b(?:chapter|ch|section|page|pp?|exercise|problem|p-?set|set|hw|homework|assignment|question|q|unit|slide|version|room|scored?|got)|第|题|版本)s?\\.? ?)';

/** The groups of a match, as these fields of a date. */
const dateOf =
  (...fields: ('year' | 'month' | 'monthDay')[]): Meaning =>
  (_, ...groups) =>
    Object.fromEntries(fields.map((field, index) => [field, Number(groups[index])]));

/** Month first; the other order is offered too where it makes a date. */
function eitherOrder(first: number, second: number): Phrase {
  const swapped = { month: second, monthDay: first };
  if (first > 12) return second > 12 ? UNREADABLE : swapped;
  return { month: first, monthDay: second, ...(second <= 12 && { or: swapped }) };
}

const TIME = '(\\d\\d?):(\\d\\d)(?::(\\d\\d)(?:\\.\\d+)?)?';
const SAME_SEPARATOR = '(?=\\d+(?:-\\d+-|/\\d+/|\\.\\d+\\.))';

/** Dates and times in digits, which belong to neither language. */
export const WRITTEN: WordRule[] = [
  word(
    `${ALONE}${SAME_SEPARATOR}(\\d{4})\\D(\\d\\d?)\\D(\\d\\d?)(?!\\d)(?:t(?=\\d)|[日号])?`,
    dateOf('year', 'month', 'monthDay'),
  ),
  word(
    `${ALONE}${SAME_SEPARATOR}(\\d\\d?)\\D(\\d\\d?)\\D(\\d{4}|(?<=/)\\d\\d)${ENDS}`,
    (_, first, second, year) => ({
      ...eitherOrder(Number(first), Number(second)),
      year: Number(year.padStart(4, '20')),
    }),
  ),
  word(
    `${ALONE}${NOT_AFTER_LABEL}(\\d\\d?)/(\\d\\d?)${ENDS}(?! (?:of|an?|cups?|hours?|miles?|pages?)\\b)`,
    (_, first, second) => eitherOrder(Number(first), Number(second)),
  ),
  word(`${ALONE}(\\d\\d?)\\.(\\d\\d?)[日号]`, dateOf('month', 'monthDay')),
  word(`(?<=\\dt)${TIME}`, (_, hour, minute, second) =>
    clock(Number(hour), Number(minute), Number(second), false),
  ),
  word(`${ALONE}${TIME}(?!\\d)分?`, (_, hour, minute, second) =>
    clock(Number(hour), Number(minute), Number(second), !hour.startsWith('0')),
  ),
  word(
    `${ALONE}${NOT_AFTER_LABEL}(?:^(?=[\\d.]+$)|(?<=(?:ddl|due|截止|[到至]|\\.\\d\\d?[-~])[ :是]?)|(?=[\\d.]+ ?(?:[上中下]午|[早晚]|截止|之?前|要?交|考|放假|[那这当]天|[不别空]|周|[-~到至]\\d\\d?\\.\\d+ ?放假| \\d\\d?[:点])))(1[0-2]|[1-9])\\.(\\d\\d?)(?!\\d|个?小时|\\s?[aph])`,
    dateOf('month', 'monthDay'),
  ),
  weak(`${ALONE}(20\\d\\d)(0\\d|1[0-2])([0-3]\\d)(?!\\d)`, dateOf('year', 'month', 'monthDay')),
  word(`${ALONE}(20\\d\\d)[-/](0[1-9]|1[0-2])(?![-/.\\d])`, dateOf('year', 'month')),
  // Each could be read as dates or as hours.
  word(
    '^(?:[1-6]-(?:1[3-9]|2[0-4])|0\\d-\\d\\d|\\d\\d?\\.\\d\\d?[-~.][\\d.]{2,5})$(?<!\\d{4})',
    UNREADABLE,
  ),
  rule('to', '[-–—~]+'),
  rule('glue', '@'),
  rule('comma', '[,():]'),
];

/** People write EST all year, so a name stands for a place and not for an offset. */
const PLACES = {
  'America/New_York': 'e[sd]?t|eastern time|美东时间|纽约时间',
  'America/Chicago': 'cd?t|central time',
  'America/Los_Angeles': 'p[sd]?t|pacific time|美西时间|太平洋时间',
  'Europe/London': 'bst|(?:uk|london) time|英国时间|伦敦时间',
  'Europe/Paris': 'ces?t',
  'Asia/Shanghai': '(?:beijing|china) time|北京时间',
  'Asia/Tokyo': 'jst|(?:tokyo|japan) time|东京时间|日本时间',
  'UTC-12': 'aoe|anywhere on earth',
};

const AFTER_CLOCK = "(?<=(?:\\d|[ap]\\.?m\\.?|noon|midnight|o'clock) ?\\(?)";
const OFFSET = '([+-])(0?\\d|1[0-4])(?::?([0-5]\\d))?(?!\\d)';

/** In English a zone follows a clock, which tells "5pm PT" from "tomorrow PT session". */
const named = (names: string, meaning: Phrase): WordRule =>
  rule('weak', `(?:${AFTER_CLOCK}|(?=[^a-z]))(?:${names})(?![a-z\\d-])`, meaning);

const offsetZone: Meaning = (_, sign, hours, minutes) => ({
  zone: sign ? `UTC${sign}${Number(hours)}:${minutes || '00'}` : 'UTC',
});

export const ZONES: WordRule[] = [
  ...Object.entries(PLACES).map(([zone, names]) => named(names, { zone })),
  // Each of these is the name of several zones.
  named('cst|ist', UNREADABLE),
  rule('weak', `(?:utc|gmt|(?<=:[\\d.]{2,})z)(?:${OFFSET}|(?![a-z]))`, offsetZone),
  // A minus elsewhere opens the end of a range: 14:00-15:00.
  rule('weak', `(?<=:[\\d.]{2,})(?=\\+|(?<=\\dt\\d\\d:\\d\\d:[\\d.]+)-)${OFFSET}`, offsetZone),
];
