import { range } from '#collections';
import { quoted, Unreadable } from '../files/unreadable';
import { plain } from './spelling';

const ENGLISH = ['monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday', 'sunday'];
const CHINESE = '一二三四五六日';
/** As course catalogues write them: MWF, TR, TuTh. */
const LETTERS = /^(m|mo)?(tu?)?(we?)?(th|r)?(fr?)?(sa)?(su)?$/;

function daysNamed(word: string): number[] {
  if (/^0?[1-7]$/.test(word)) return [Number(word)];
  if (/^[一二三四五六日]+$/.test(word))
    return word.split('').map((day) => CHINESE.indexOf(day) + 1);

  const stem = word.replace(/(?<=day|wed)s$/, '');
  const named = stem.length > 1 ? ENGLISH.findIndex((day) => day.startsWith(stem)) : -1;
  if (named >= 0) return [named + 1];
  const letters: (string | undefined)[] = LETTERS.exec(word)?.slice(1) ?? [];
  return letters.flatMap((letter, index) => (letter ? [index + 1] : []));
}

function daysIn(word: string): number[] {
  const [first = [], last, ...further] = word.split('-').map(daysNamed);
  if (!last) return first;
  const isRange = further.length === 0 && first.length === 1 && last.length === 1;
  return isRange ? range(first[0] ?? 1, last[0] ?? 0) : [];
}

/** Reads one weekday or several: 3, 星期三, 周一、三, Wed, Mon-Fri, MWF. Monday is 1. */
export function parseDays(text: string): number[] {
  const words = plain(text)
    .replace(/[天七]/g, '日')
    .replace(/每|星期|礼拜|[周週.()]|\bevery\b/g, ' ')
    .replace(/ *(?:[至到-]|\bto\b) */g, '-')
    .split(/[ ,;/&+和]|\band\b/)
    .filter(Boolean);
  if (words.length === 0) throw new Unreadable('No weekday is given.');

  const days = words.map(daysIn);
  if (days.some((found) => found.length === 0)) {
    throw new Unreadable(`The weekday ${quoted(text)} is not one of 1 to 7, 周一 or Monday.`);
  }
  return [...new Set(days.flat())];
}
