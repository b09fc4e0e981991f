import { UNREADABLE } from './meanings';
import { type Meaning, type Phrase, rule, type WordRule } from './phrase';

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
