import { range } from '#collections';
import { MAX_WEEKS_PER_TERM } from '#contracts/values';
import { note, type NoteCode } from '#contracts/words/import-notes';
import { quoted, Unreadable } from '../files/unreadable';
import { chineseNumber, normalisedField, withRangeRestored } from './spelling';

const SECTION_NOTES = /[[(][\d,\- ]+小?节[\])]|\d+节\/周/g;
const WHOLE_TERM = /单双|全学期|整学期|全部|全程|全|每|\b(?:all|every|each|weekly|full term)\b/g;
const FILLER =
  /周次|周数|上课|[第周週上连()[\]{}|:'"]|(?<![a-z])(?:weeks?|wks?|w|only)(?![a-z])\.?/g;
const EXCEPT = /除了?|不含|except|excluding|not/;
const TOKEN = /(\d+)(?: *- *(\d+))?|(单|odd)|(双|even)|([,;/.+&和及]|and)|\S/g;
const BIT_MASK = /^(?!00\d$)[01]{3,}$/;

interface Part {
  first: number;
  last: number;
  /** What is left of a week's number after division by two, for odd or even weeks only. */
  remainder?: number;
}

type Token = Part | { parity: number } | 'comma';

const isPart = (token: Token | undefined): token is Part =>
  typeof token === 'object' && 'first' in token;

function tokensOf(text: string): Token[] | undefined {
  const tokens: Token[] = [];
  for (const [, first, last = first, odd, even, comma] of text.matchAll(TOKEN)) {
    if (first) tokens.push({ first: Number(first), last: Number(last) });
    else if (odd ?? even) tokens.push({ parity: odd ? 1 : 0 });
    else if (comma) tokens.push('comma');
    else return undefined;
  }
  return tokens;
}

/** 单 and 双 bind to their own part: the one just before, else the one just after, else the last. */
function partsOf(tokens: Token[], termWeeks: number): Part[] {
  const parts: Part[] = [];
  tokens.forEach((token, index) => {
    if (isPart(token)) parts.push(token);
    if (typeof token === 'string' || isPart(token)) return;
    const owner = [tokens[index - 1], tokens[index + 1], parts.at(-1)]
      .filter(isPart)
      .find(({ remainder }) => remainder === undefined);
    if (owner) owner.remainder = token.parity;
    else parts.push({ first: 1, last: termWeeks, remainder: token.parity });
  });
  return parts;
}

function spelledOut(text: string, termWeeks: number): string {
  const hasNumbers = /\d/.test(text.split(EXCEPT)[0] ?? '');
  return text
    .replace(/[一二三四五六七八九]?十[一二三四五六七八九]?|[一二三四五六七八九]/g, (numeral) =>
      String(chineseNumber(numeral)),
    )
    .replace(/从?第?(\d+)周?(?:开始|起)/g, `$1-${termWeeks}`)
    .replace(/前 ?(\d+)/g, '1-$1')
    .replace(/后 ?(\d+)/g, (_, count: string) => `${termWeeks - Number(count) + 1}-${termWeeks}`)
    .replace(/[單奇]数?|单数/g, '单')
    .replace(/[雙偶]数?|双数/g, '双')
    .replace(/(?<=\d) (?=[单双]\d)/g, ',')
    .replace(WHOLE_TERM, hasNumbers ? ' ' : ` 1-${termWeeks} `)
    .replace(FILLER, ' ')
    .replace(/[至到]|\bto\b|\.\.|-+/g, '-');
}

/** Reads weeks in any common spelling. `单周`, `全周` and the like span the term. */
export function parseWeeks(
  text: string,
  termWeeks: number,
  maxWeek = MAX_WEEKS_PER_TERM,
): number[] {
  const fault = (code: NoteCode): Unreadable =>
    new Unreadable(note(code, { text: quoted(text), max: maxWeek }));
  const weeksIn = (words: string): number[] => {
    const tokens = tokensOf(words);
    if (!tokens) throw fault('unknown-weeks');
    return partsOf(tokens, termWeeks).flatMap(({ first, last, remainder }) => {
      if (first > last) throw fault('weeks-backwards');
      if (first < 1 || last > maxWeek) throw fault('weeks-out-of-range');
      return range(first, last).filter((week) => (remainder ?? week % 2) === week % 2);
    });
  };

  const written = withRangeRestored(normalisedField(text)).replace(SECTION_NOTES, ' ').trim();
  if (written === '') throw fault('no-weeks');
  if (/^\d+\/\d+$/.test(written)) throw fault('ambiguous-weeks');
  if (/\d\(\d+\)/.test(written)) throw fault('bracketed-weeks');

  const listed = BIT_MASK.test(written)
    ? [...written.matchAll(/1/g)].map(({ index }) => index + 1).join()
    : spelledOut(written, termWeeks);
  const [included = '', ...excluded] = listed.split(EXCEPT);
  const left = weeksIn(excluded.join().replace('外', ''));
  const weeks = weeksIn(included).filter((week) => !left.includes(week));
  if (weeks.length === 0) throw fault('empty-weeks');
  return [...new Set(weeks)].sort((a, b) => a - b);
}

/** As the timetable apps number them. */
export const NUMBERED_PARITIES = ['', '单', '双'];

/** Odd or even, given in a field of its own, holds for every part of the weeks. */
export function inParity(weeks: string, parity = ''): string {
  if (weeks.includes(parity)) return weeks;
  return weeks.replace(/[,，、]|$/g, `(${parity})$&`);
}
