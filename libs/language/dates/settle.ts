import { range, withoutUndefined } from '#collections';
import { addDays, dayOfWeekOf, mondayOf } from '#time/dates';
import type { Expression } from './expressions';
import { every, shiftBy, UNREADABLE } from './meanings';
import { namesDay, namesTime, type Phrase, type Scene } from './phrase';
import { dayNumberOf, daysFitting, shifted } from './resolve-days';

const THURSDAY = 4;
const MAX_WEEKS_PER_YEAR = 53;

/** 下周的今天 and "this time next year" keep of a day what the larger unit leaves open. */
function carriedOver(phrase: Phrase, { today }: Scene): Phrase {
  const { date = phrase.isLikeNow && today, ...rest } = phrase;
  if (!date || rest.weekdays || rest.monthDay) return phrase;
  const [month, monthDay] = [Number(date.slice(5, 7)), Number(date.slice(8))];
  if (rest.week) return { ...rest, weekdays: [dayOfWeekOf(date)] };
  return rest.year ? { month, ...rest, monthDay } : phrase;
}

/** As in ISO 8601, a week belongs to the month and the year that have its Thursday. */
function withNthWeek(phrase: Phrase, { today }: Scene): Phrase {
  const { nthWeek, year, month, ...rest } = phrase;
  if (nthWeek === undefined) return phrase;
  const isOfYear = year !== undefined && month === undefined;
  const counted = isOfYear ? { year, month: 1, nth: 1 } : { year, month, nth: nthWeek };
  const weeksOn = isOfYear ? nthWeek - 1 : 0;
  const monday = mondayOf(today);
  const from = dayNumberOf(monday);
  const [thursday] = daysFitting({ ...counted, weekdays: [THURSDAY] }, from);
  if (!thursday || rest.repeat || weeksOn < 0 || weeksOn >= MAX_WEEKS_PER_YEAR) return UNREADABLE;
  return { ...rest, week: addDays(monday, thursday.first - from + 1 - THURSDAY + weeksOn * 7) };
}

/** "The Friday after Thanksgiving" is a shift from that day. */
function withNearestWeekday(phrase: Phrase, { today }: Scene): Phrase {
  if (!phrase.nearestWeekday) return phrase;
  const [named] = daysFitting(phrase, dayNumberOf(today));
  if (!named) return UNREADABLE;
  const [weekday, sign] = [Math.abs(phrase.nearestWeekday), Math.sign(phrase.nearestWeekday)];
  const namedWeekday = dayOfWeekOf(addDays(today, named.first - dayNumberOf(today)));
  const days = (sign * (weekday - namedWeekday) + 7) % 7 || 7;
  return { ...phrase, ...shiftBy([[days, 'day']], sign) };
}

/** In "Friday two weeks from now" the weeks only say which week. */
function withWeekFromShift(phrase: Phrase, { today }: Scene): Phrase {
  const { date, shift, ...rest } = phrase;
  const isWholeWeeks = shift && shift.days % 7 === 0 && !shift.months && !shift.seconds;
  if (!isWholeWeeks || date !== today || !rest.weekdays) return phrase;
  return { ...rest, week: addDays(mondayOf(today), shift.days) };
}

/** "Every day next week" and "Tuesdays in April" end with that week or month. */
function withinPeriod(phrase: Phrase): Phrase {
  const { repeat, week, month, monthDay, weekdays, edge } = phrase;
  const isDaily = repeat?.frequency === 'DAILY';
  if (!repeat || monthDay !== undefined || !(week ?? month)) return phrase;
  const days = isDaily ? { ...phrase, weekdays: weekdays ?? range(1, 7) } : phrase;
  const endsWithWeek = week && edge !== 'start' && (days.weekdays?.length ?? 0) > 1;
  return endsWithWeek ? { lastWeek: week, ...days } : days;
}

/** A weekday in several weeks, as in 第1-8周周二 or 单周周二, is a series. */
function withImpliedRepeat(phrase: Phrase): Phrase {
  if (phrase.alternateWeek) return { ...phrase, ...every(2, 'week') };
  const isRoutine =
    phrase.isUsual &&
    (phrase.weekdays?.length ?? 0) > (phrase.partOfDay ? 0 : 1) &&
    (phrase.edge === 'start' || !(phrase.week ?? phrase.date));
  return isRoutine || (phrase.lastWeek && phrase.weekdays)
    ? { ...every(1, 'week'), ...phrase }
    : phrase;
}

function withoutExcepted({ except, ...phrase }: Phrase): Phrase {
  if (!except) return phrase;
  const { repeat, weekdays = repeat?.frequency === 'DAILY' ? range(1, 7) : [] } = phrase;
  const left = weekdays.filter((day) => !except.includes(day));
  const isWeekly = repeat?.interval === 1 && !phrase.nth && left.length > 0;
  return isWeekly ? { ...phrase, ...every(1, 'week'), weekdays: left } : UNREADABLE;
}

/** In a weekly series a date can only be its start: "every Wednesday from March 16". */
function withStart(phrase: Phrase, { today }: Scene): Phrase {
  const { year, month, monthDay, ...undated } = phrase;
  const isDated =
    ['DAILY', 'WEEKLY'].includes(phrase.repeat?.frequency ?? '') && monthDay !== undefined;
  const since = isDated ? { year, month, monthDay } : phrase.since;
  if (!since) return phrase;
  const from = dayNumberOf(today);
  const [start] = daysFitting(since, from);
  if (!start || since.unreadable) return UNREADABLE;
  const date = addDays(today, shifted(start, since.shift).first - from);
  return { ...(isDated ? undated : phrase), date };
}

function settledPhrase(phrase: Phrase, scene: Scene): Phrase {
  const steps = [
    carriedOver,
    withNthWeek,
    withNearestWeekday,
    withWeekFromShift,
    withImpliedRepeat,
    withinPeriod,
    withoutExcepted,
    withStart,
  ];
  return steps.reduce((soFar, step) => step(soFar, scene), phrase);
}

/** Between two days, a repetition runs from one to the other: "March 10 to 20, daily at 8pm". */
function withEndOfSeries(expression: Expression): Expression {
  const { from, to, spans } = expression;
  if (!to || !namesDay(to) || !(from.repeat ?? to.repeat ?? from.isUsual)) return expression;
  if (namesTime(from) && namesTime(to)) return expression;
  const { repeat, clock, partOfDay, ...until } = to;
  const moved = withoutUndefined({ repeat, clock, partOfDay });
  const [[first = 0] = [], [last = 0] = []] = [from.weekdays, to.weekdays];
  const isOfEachDay = !from.repeat || (from.repeat.frequency === 'DAILY' && !from.edge);
  if (first > 0 && first < last && !from.week && !to.week && !from.monthDay && isOfEachDay) {
    // 周一到周五每天 names no week, so it holds for all of them.
    const weekly = { ...every(1, 'week'), weekdays: range(first, last) };
    return { from: { ...moved, ...from, ...weekly }, spans };
  }
  return { from: { ...moved, ...from }, until, spans };
}

/** Spells out what words mean only together. */
export function settled(expression: Expression, scene: Scene): Expression {
  const { from, to, until, spans } = withEndOfSeries(expression);
  const settle = (phrase?: Phrase): Phrase | undefined => phrase && settledPhrase(phrase, scene);
  return { from: settledPhrase(from, scene), to: settle(to), until: settle(until), spans };
}
