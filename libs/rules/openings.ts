import type { RuleOf, Time } from '#contracts/planning/rule';
import { USUAL_SECTION_MINUTES } from '#contracts/values';
import { range } from '#collections';
import { clockTimeOf, DAY_MINUTES, overlaps } from '#time/span';
import { intersectionOf, type SpanSet, touches, within } from '#time/span-sets';
import { type Day, wholeDay } from './calendar';
import type { Loosening, UnfitItems } from './kind';
import * as zh from './words/chinese';
import * as en from './words/english';

const MAX_DATES_OFFERED = 3;
/** One date is less to give up than the same time every week. */
const ONE_OFF_DISCOUNT = 4;
/** Morning, afternoon and evening, in minutes of the day. */
const CLOCK_PARTS = [
  [0, 12 * 60],
  [12 * 60, 18 * 60],
  [18 * 60, DAY_MINUTES],
] as const;

/** A time of day that a rule could open. An empty `time` is the whole day. */
interface Opening {
  time: Time;
  size: number;
}

/** The closed sections of these days: by part of the day, and then all of them. */
function openingsByBells(days: readonly Day[], closed: SpanSet, { parts }: UnfitItems): Opening[] {
  const isClosed = (section: number): boolean =>
    days.some(({ sections }) => {
      const span = sections[section - 1];
      return span && touches(closed, span);
    });
  const sectionsByPart = parts.map(([first, last]) => range(first, last));
  const byPart = sectionsByPart.map((all) => all.filter(isClosed)).filter((some) => some.length);
  const sectionCount = sectionsByPart.flat().length;
  return (byPart.length > 1 ? [...byPart, byPart.flat()] : byPart).map((sections) => ({
    time: sections.length === sectionCount ? {} : { sections },
    size: sections.length,
  }));
}

/** The same for the closed study hours. */
function openingsByClock(days: readonly Day[], closedHours: SpanSet): Opening[] {
  const byPart = CLOCK_PARTS.flatMap(([from, to]): Opening[] => {
    const ends = days.flatMap(({ midnight }) =>
      within(closedHours, { start: midnight + from, end: midnight + to }).flatMap(
        ({ start, end }) => [start - midnight, end - midnight],
      ),
    );
    if (ends.length === 0) return [];
    const [start, end] = [Math.min(...ends), Math.max(...ends)];
    const time = { start_time: clockTimeOf(start), end_time: clockTimeOf(end) };
    return [{ time, size: (end - start) / USUAL_SECTION_MINUTES }];
  });
  const size = byPart.reduce((sum, part) => sum + part.size, 0);
  return byPart.length > 1 ? [...byPart, { time: {}, size }] : byPart;
}

/** Ways to open some closed time: a part of a day or all of it, on one weekday, one date or every day. */
export function openingsOf(
  rule: RuleOf<'avoid' | 'only'>,
  closed: SpanSet,
  unfitItems: UnfitItems,
): Loosening[] {
  const { calendar, parts, unfit, hours } = unfitItems;
  const closedHours = hours && intersectionOf(hours, closed);
  const openingsOn = (days: readonly Day[]): Opening[] =>
    closedHours ? openingsByClock(days, closedHours) : openingsByBells(days, closed, unfitItems);
  const loosenings = (when: Time, days: readonly Day[], weight: number): Loosening[] =>
    openingsOn(days).map((opening) => {
      const time = { ...when, ...opening.time };
      return {
        words: {
          en: `allow ${en.time(time, parts)}`,
          zh: `允许排在${zh.time(time) || '任何时间'}`,
        },
        rule: { ...rule, except_times: [...(rule.except_times ?? []), time] },
        size: opening.size * weight,
      };
    });
  const closedDays = calendar.filter(
    (day) =>
      unfit.some(({ window }) => overlaps(window, wholeDay(day))) && openingsOn([day]).length > 0,
  );

  if (rule.dates ?? rule.weeks) {
    const distanceOf = ({ midnight }: Day): number =>
      Math.min(...unfit.map(({ home, window }) => Math.abs(midnight - (home ?? window).start)));
    return closedDays
      .sort((a, b) => distanceOf(a) - distanceOf(b))
      .slice(0, MAX_DATES_OFFERED)
      .flatMap((day) => loosenings({ dates: [day.date] }, [day], 1 / ONE_OFF_DISCOUNT));
  }
  if (!rule.days_of_week) return loosenings({}, closedDays, 7);
  return range(1, 7).flatMap((weekday) => {
    const days = closedDays.filter((day) => day.weekday === weekday);
    return loosenings({ days_of_week: [weekday] }, days, 1);
  });
}
