import type { Rule, RuleOf } from '#contracts/planning/rule';
import { memoize } from '#collections';
import { type Calendar, hasClockTimes, wholeDay } from '#rules/calendar';
import { kindOf } from '#rules/kinds';
import { covers } from '#rules/scope';
import type { Span } from '#time/span';
import { touches, unionOf, without } from '#time/span-sets';
import { currentTerm, type Schedule } from '../schedule';
import { spanOf } from '../time/bells';
import { lastDateOf } from '../time/grid';
import { calendarOf } from './calendar';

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
