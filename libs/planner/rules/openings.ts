import type { RuleOf, Time } from '#contracts/planning/rule';
import { range } from '#collections';
import { type Grid, weekdayOf } from '../grid';
import { rangeMask, sectionsIn, sizeOf } from '../sections';
import type { Loosening, LooseningContext } from './rule-kind';

type TimedRule = RuleOf<'avoid' | 'only'>;

const MAX_DATES_OFFERED = 3;
/** One date is less to give up than the same sections every week. */
const ONE_OFF_DISCOUNT = 4;

/** Ways to open some closed time: a part of a day or all of it, on one weekday, one date or every day. */
export function openingsOf(
  rule: TimedRule,
  closed: Uint16Array,
  { grid, misfits, say }: LooseningContext,
): Loosening[] {
  const closedDays = range(0, grid.dayCount - 1).filter(
    (day) => closed[day] && misfits.some((task) => task.firstDay <= day && day <= task.lastDay),
  );
  const opening = (when: Time, days: number[], weight: number): Loosening[] => {
    const shut = days.reduce((mask, day) => mask | (closed[day] ?? 0), 0) & grid.sections;
    return piecesOf(shut, grid).map((piece) => {
      const time = piece === grid.sections ? when : { ...when, sections: sectionsIn(piece) };
      return {
        text: say.allow(time, grid),
        rule: { ...rule, except_times: [...(rule.except_times ?? []), time] },
        size: sizeOf(piece) * weight,
      };
    });
  };

  if (rule.dates ?? rule.weeks) {
    const distanceOf = (day: number): number =>
      Math.min(...misfits.map(({ idealDay }) => Math.abs(day - idealDay)));
    return closedDays
      .sort((a, b) => distanceOf(a) - distanceOf(b))
      .slice(0, MAX_DATES_OFFERED)
      .flatMap((day) => opening({ dates: [grid.dateOf(day)] }, [day], 1 / ONE_OFF_DISCOUNT));
  }
  if (!rule.days_of_week) {
    return opening({}, closedDays, 7);
  }
  return range(1, 7).flatMap((weekday) =>
    opening(
      { days_of_week: [weekday] },
      closedDays.filter((day) => weekdayOf(day) === weekday),
      1,
    ),
  );
}

/** The sections by part of the day, and then all of them. */
function piecesOf(sections: number, { parts }: Grid): number[] {
  const byPart = parts.map((part) => sections & rangeMask(...part));
  return [...new Set([...byPart, sections])].filter((piece) => piece !== 0);
}
