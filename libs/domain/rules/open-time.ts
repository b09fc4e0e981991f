import type { Rule, RuleOf } from '#contracts/planning/rule';
import type { LocalDate } from '#contracts/values';
import { memoize, range } from '#collections';
import { type Calendar, hasClockTimes, wholeDay } from '#rules/calendar';
import { kindOf } from '#rules/kinds';
import { covers } from '#rules/scope';
import { addDays, dayOfWeekOf, daysBetween } from '#time/dates';
import { dateOfMinute, DAY_MINUTES, minuteOfDay, minuteOn, type Span } from '#time/span';
import { touches, unionOf, without } from '#time/span-sets';
import { lastDateOf, weekOf } from '#time/weeks';
import { currentTerm, type Schedule, termOn } from '../schedule';
import { bellsOn, spanOf } from '../time/bells';
import { hasExpired } from './expiry';

/** Three years, and a month to spare. */
export const MAX_CALENDAR_DAYS = 1130;

/** The days from one date through another, or as many of them as a calendar holds. */
export function calendarOf(schedule: Schedule, from: LocalDate, to: LocalDate): Calendar {
  const [term, start] = [currentTerm(schedule), minuteOn(from)];
  return range(0, Math.min(daysBetween(from, to), MAX_CALENDAR_DAYS - 1)).map((offset) => {
    const [date, midnight] = [addDays(from, offset), start + offset * DAY_MINUTES];
    return {
      date,
      midnight,
      weekday: dayOfWeekOf(date),
      week: weekOf(term, date),
      sections: bellsOn(schedule, date).map((bells) => ({
        start: midnight + minuteOfDay(bells.start),
        end: midnight + minuteOfDay(bells.end),
      })),
      parts: termOn(schedule, date)?.dayParts ?? [],
    };
  });
}

/** The time in a window that the hard rules in force close to a goal, or to one of its items. */
export function timeClosedTo(
  schedule: Schedule,
  { goalId, itemId = 0 }: { goalId: number; itemId?: number },
  { start, end }: Span,
  today: LocalDate,
): Span[] {
  const closing = Object.values(schedule.rules)
    .map(({ rule }) => rule)
    .filter((rule) => !rule.soft && 'closedTime' in kindOf(rule))
    .filter((rule) => covers(rule, itemId, goalId) && !hasExpired(schedule, rule, today));
  if (closing.length === 0 || end <= start) return [];
  // A night belongs to the day on which it begins.
  const calendar = calendarOf(schedule, dateOfMinute(start - DAY_MINUTES), dateOfMinute(end));
  return unionOf(closing.flatMap((rule) => kindOf(rule).closedTime?.(rule, calendar) ?? []));
}

/** The current term, and the days after it that any goal reaches. */
export const calendarOfWork = memoize((schedule: Schedule): Calendar => {
  const term = currentTerm(schedule);
  const ends = [lastDateOf(term), ...Object.values(schedule.goals).map(({ endDate }) => endDate)];
  return calendarOf(schedule, term.startDate, ends.sort().at(-1) ?? term.startDate);
});

function closedTimeOf(schedule: Schedule, rule: Rule): Span[] | undefined {
  return kindOf(rule).closedTime?.(rule, calendarOfWork(schedule));
}

/** What each of two rules about time leaves open. Unless one names the clock, only sections count. */
export function openTimesOf(schedule: Schedule, ...rules: [Rule, Rule]): (Span[] | undefined)[] {
  if (!rules.every((rule) => 'closedTime' in kindOf(rule))) return [];
  const byClock = rules.some(
    (rule) => (rule.kind === 'avoid' || rule.kind === 'only') && hasClockTimes(rule),
  );
  const all = unionOf(
    calendarOfWork(schedule).flatMap((day) => (byClock ? [wholeDay(day)] : day.sections)),
  );
  return rules.map((rule) => without(all, closedTimeOf(schedule, rule) ?? []));
}

/** The items that a pin holds in time that another rule closes to them. */
export function itemsPinnedAgainst(schedule: Schedule, pin: RuleOf<'pin'>, rule: Rule): number[] {
  const closed = closedTimeOf(schedule, rule) ?? [];
  return (pin.held ?? []).flatMap(({ task_id: id }) => {
    const [item, placement] = [schedule.items[id], schedule.placements[id]];
    if (!item || !placement || !covers(pin, id, item.classId) || !covers(rule, id, item.classId))
      return [];
    return touches(closed, spanOf(schedule, placement)) ? [id] : [];
  });
}
