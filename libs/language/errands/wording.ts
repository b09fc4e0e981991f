import { dateContextOf } from '../dates/date-context';
import { readDate } from '../dates/read-date';
import { type SpokenDate, withoutSpans } from '../dates/spoken-date';
import type { Setting } from '../setting';

const OPENING_COURTESY =
  /^(?:[\s,，:：]|请你?|麻烦你?|帮我|帮忙|给我|记得|到时候?|能不能|可以|你|对了|另外|嗯|别忘[了记]|不要忘[了记]|(?:please|pls|hey|hi|yo|ok|okay|oh|um|btw|also|(?:can|could|would|will) (?:you|u)|don.?t forget to)\b)+/i;
const CLOSING_COURTESY =
  /(?:[\s,，.。!！?？~]|[好行]?吗|吧|哦|呀|哈|啊|啦|哟|嘛|谢谢你?|多谢|谢[啦了]|\bplease|\bpls|\bthanks|\bthank you)+$/i;
/** What is left of "on Monday at 9" once the date is taken out. */
const LOOSE_ENDS =
  /^(?:[\s,，:：]|[哈啊呀哦吧](?=[\s,，:：])|的时候|的|在|\b(?:to|that|about|of|for|on|at|by)\b(?!-))+|(?:[\s,，]|的|\b(?:on|at|by|for|before|due))+$/gi;
const LEAD_IN =
  /^(?:我们?)?(?:要|得|需要|有一?[个场])|^我(?![的们])|^i(?: have|.ve got| need| must)\b(?: an?\b)?/i;

/** Tests whether a text is made of these words alone. They are parted by white space. */
export function consistsOf(chinese: string, english: string): (text: string) => boolean {
  const choice = (words: string): string => words.split(/\s+/).join('|');
  const word = new RegExp(`${choice(chinese)}|\\b(?:${choice(english)})(?![\\w'’-])`, 'gi');
  return (text) => text.replace(word, '').trim() === '';
}

export function withoutCourtesy(text: string): string {
  return text.replace(OPENING_COURTESY, '').replace(CLOSING_COURTESY, '');
}

export function titleOf(text: string): string {
  return withoutCourtesy(text).replace(LOOSE_ENDS, '').trim();
}

/** 我要交报告 and "I have an interview" are about 交报告 and "interview". */
export function matterOf(text: string): string {
  return titleOf(titleOf(text).replace(LEAD_IN, ''));
}

export interface Dated {
  date?: SpokenDate;
  /** The words that name the time. */
  when?: string;
  rest: string;
}

export function splitDate(text: string, { schedule, now }: Setting): Dated {
  const date = readDate(text, dateContextOf(schedule, now));
  if (!date) return { rest: text };
  const when = date.spans.map(({ start, end }) => text.slice(start, end)).join(' ');
  return { date, when, rest: withoutSpans(text, date.spans) };
}
