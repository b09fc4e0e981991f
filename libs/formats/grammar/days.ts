import { range } from '#collections';
import { note } from '#contracts/words/import-notes';
import { DAY_MS } from '#time/wall-time';
import { quoted, Unreadable } from '../files/unreadable';
import { normalisedField } from './spelling';

const ENGLISH = ['monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday', 'sunday'];
const CHINESE = '一二三四五六日';
/** As course catalogues write them: MWF, TR, TuTh, MTWTF. Some weeks open with Sunday. */
const LETTERS = /^(su|u)?(mo?)?(tu?)?(we?)?(th|r|(?<=w)t)?(fr?)?(sa?)?(su|u)?$/;
const DAYS_OF_LETTERS = [7, 1, 2, 3, 4, 5, 6, 7];
const A_MONDAY = Date.UTC(2024, 0, 1);

const IN_OTHER_LANGUAGES = new Map(
  ['de', 'fr', 'es', 'it', 'nl'].flatMap((language) => {
    const names = new Intl.DateTimeFormat(language, { weekday: 'long', timeZone: 'UTC' });
    return range(1, 7).map((day) => [
      names.format(A_MONDAY + (day - 1) * DAY_MS).toLowerCase(),
      day,
    ]);
  }),
);

function daysNamed(word: string): number[] {
  if (/^0?[1-7]$/.test(word)) return [Number(word)];
  if (/^[一二三四五六日]+$/.test(word))
    return word.split('').map((day) => CHINESE.indexOf(day) + 1);

  const stem = word.replace(/(?<=day|wed)s$/, '');
  const inEnglish = stem.length > 1 ? ENGLISH.findIndex((day) => day.startsWith(stem)) + 1 : 0;
  const named = IN_OTHER_LANGUAGES.get(word) ?? inEnglish;
  if (named > 0) return [named];
  const letters: (string | undefined)[] = LETTERS.exec(word)?.slice(1) ?? [];
  return DAYS_OF_LETTERS.filter((_, index) => letters[index]);
}

function daysIn(word: string): number[] {
  const named = word.split('-').map(daysNamed);
  if (named.some((days) => days.length === 0)) return [];
  const [[first = 1] = [], [last = 1] = []] = named;
  if (named.length !== 2 || named.flat().length > 2) return named.flat();
  // `M-F` is the whole week, but `T-R` is as often two days as three.
  if (/^[a-z]-[a-z]{1,2}$/.test(word) && last - first > 1 && !(first === 1 && last > 3)) {
    throw new Unreadable(note('ambiguous-weekdays', { text: quoted(word.toUpperCase()) }));
  }
  return first === 7 ? [7, ...range(1, last)] : range(first, last);
}

/** Reads one weekday or several: 3, 星期三, 周一、三, Wed, Mon-Fri, MWF. Monday is 1. */
export function parseDays(text: string): number[] {
  const words = normalisedField(text)
    .replace(/[天七]/g, '日')
    .replace(/每|星期|礼拜|[周週.()]|\bevery\b/g, ' ')
    .replace(/ *(?:[至到-]|\bto\b) */g, '-')
    .split(/[ ,;/&+和]|\band\b/)
    .filter(Boolean);
  if (words.length === 0) throw new Unreadable(note('no-weekday'));

  const days = words.map(daysIn);
  if (days.some((found) => found.length === 0)) {
    throw new Unreadable(note('unknown-weekday', { text: quoted(text) }));
  }
  return [...new Set(days.flat())];
}
