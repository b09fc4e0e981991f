import { addDays, dayOfWeekOf } from '#domain/time/dates';
import { every } from './meanings';
import type { Phrase, Scene } from './phrase';
import { dayNumberOf, daysFitting } from './resolve-days';

const THURSDAY = 4;

/** 下周的今天 and "this time next year" keep of a day what the larger unit leaves open. */
function carriedOver(phrase: Phrase, { today }: Scene): Phrase {
  const { date = phrase.isLikeNow && today, ...rest } = phrase;
  if (!date || rest.weekdays || rest.monthDay) return phrase;
  const [month, monthDay] = [Number(date.slice(5, 7)), Number(date.slice(8))];
  if (rest.week) return { ...rest, weekdays: [dayOfWeekOf(date)] };
  return rest.year ? { month, ...rest, monthDay } : phrase;
}

/** As in ISO 8601, a week belongs to the month that has its Thursday. */
function withWeekOfMonth(phrase: Phrase, { today }: Scene): Phrase {
  const { monthWeek: nth, year, month, ...rest } = phrase;
  if (nth === undefined) return phrase;
  const monday = addDays(today, 1 - dayOfWeekOf(today));
  const from = dayNumberOf(monday);
  const [thursday] = daysFitting({ year, month, nth, weekdays: [THURSDAY] }, from);
  if (!thursday || rest.repeat) return { unreadable: true };
  return { ...rest, week: addDays(monday, thursday.first - from + 1 - THURSDAY) };
}

/** A weekday in several weeks, as in 第1-8周周二, is a series. */
function withImpliedRepeat(phrase: Phrase): Phrase {
  return phrase.lastWeek && phrase.weekdays ? { ...every(1, 'week'), ...phrase } : phrase;
}

/** Spells out what words mean only together. */
export function settled(phrase: Phrase, scene: Scene): Phrase {
  return withImpliedRepeat(withWeekOfMonth(carriedOver(phrase, scene), scene));
}
