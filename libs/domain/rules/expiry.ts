import { range } from '#collections';
import type { Rule, Time } from '#contracts/planning/rule';
import type { LocalDate } from '#contracts/values';
import { dateOf, weekOf } from '#time/weeks';
import { currentTerm, type Schedule } from '../schedule';

/** "This week only mornings" must not close every later week, and a pin holds nothing that is over. */
export function hasExpired(schedule: Schedule, rule: Rule, today: LocalDate): boolean {
  if (rule.kind === 'between') return rule.to !== undefined && rule.to < today;
  if (rule.kind === 'pin') {
    const isOver = ({ task_id, date }: { task_id: number; date: LocalDate }): boolean =>
      date < today || !schedule.items[task_id] || schedule.progress[task_id] === 'done';
    return !!rule.held?.length && rule.held.every(isOver);
  }
  if (rule.kind !== 'only' && rule.kind !== 'avoid' && rule.kind !== 'daily_limit') return false;
  const thisWeek = weekOf(currentTerm(schedule), today);
  const isOver = ({ dates, weeks }: Time): boolean =>
    !!dates?.every((date) => date < today) || !!weeks?.every((week) => week < thisWeek);
  return isOver(rule) && (rule.kind !== 'only' || (rule.except_times ?? []).every(isOver));
}

/** A wish for "week 5" is for this term's. As dates, it does not come back in the next. */
export function withWeeksAsDates(schedule: Schedule, rule: Rule): Rule {
  if (!('weeks' in rule) || !rule.weeks || rule.dates) return rule;
  const term = currentTerm(schedule);
  const days = rule.days_of_week ?? range(1, 7);
  const { weeks, days_of_week, ...rest } = rule;
  return {
    ...rest,
    dates: weeks.flatMap((week) => days.map((day) => dateOf(term, week, day))).sort(),
  };
}
