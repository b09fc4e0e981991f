import type { Time } from '#contracts/planning/rule';
import type { LocalDate } from '#contracts/values';
import type { Grid } from '../grid';
import { counted, dateInWords, listed, timeInWords } from '../wording';
import { dateName, named, namedUpToLimit, timeInChinese } from './chinese-rules';

export const ENGLISH_CONCESSIONS = {
  allow: (time: Time, grid: Grid): string => `allow ${timeInWords(time, grid)}`,
  finishLater: (date: LocalDate): string => `move the deadline to ${dateInWords(date)}`,
  startEarlier: (date: LocalDate): string => `start from ${dateInWords(date)}`,
  raiseLimit: (items: number): string => `raise the daily limit to ${items}`,
  shortenGap: (days: number): string => `shorten the gap to ${counted(days, 'day')}`,
  unpin: (items: string[]): string => `unpin ${listed(items.map((name) => `"${name}"`))}`,
  leaveWeek: 'let items move to another week',
  drop: (rule: string): string => `drop ${rule}`,
  extend: (name: string, date: LocalDate): string => `extend ${name} to ${dateInWords(date)}`,
  embed: (name: string): string => `let ${name} use the courses that allow study`,
  reorder: (name: string): string => `study ${name} in any order`,
  together: listed,
};

/** The words for ways out. */
export type Concessions = typeof ENGLISH_CONCESSIONS;

export const CHINESE_CONCESSIONS: Concessions = {
  allow: (time) => `允许排在${timeInChinese(time) || '任何时间'}`,
  finishLater: (date) => `把截止日期推迟到${dateName(date)}`,
  startEarlier: (date) => `提前到${dateName(date)}开始`,
  raiseLimit: (items) => `把每天的上限提高到${items}个`,
  shortenGap: (days) => `把间隔缩短到${days}天`,
  unpin: (items) => `取消固定${namedUpToLimit(items)}`,
  leaveWeek: '允许任务跨周移动',
  drop: (rule) => `取消${rule}`,
  extend: (name, date) => `把${named(name)}延长到${dateName(date)}`,
  embed: (name) => `允许在可以自习的课上学${named(name)}`,
  reorder: (name) => `允许打乱${named(name)}的顺序`,
  together: (concessions) => concessions.join('，并'),
};
