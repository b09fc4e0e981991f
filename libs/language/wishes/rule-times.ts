import type { Rule } from '#contracts/planning/rule';
import type { Term } from '#contracts/schedule/term';
import { range } from '#collections';
import { addDays, daysBetween } from '#time/dates';
import { ALWAYS, daysOf, everyValue, sortedSet, subtract, type Time, unitsOf } from '../times/time';

export type RuleTime = Pick<
  Extract<Rule, { kind: 'avoid' }>,
  'days_of_week' | 'weeks' | 'dates' | 'sections'
>;

/** Whole weeks are stated as weeks, and other days as dates. */
export function ruleTimeOf(time: Time, term: Term): RuleTime {
  const weeks = sortedSet(time.days?.map((day) => Math.floor(day / 7) + 1) ?? []);
  const isWholeWeeks =
    weeks.length * 7 === time.days?.length &&
    weeks.every((week) => week >= 1 && week <= term.weeks);
  const sections = time.sections && { sections: sortedSet(time.sections) };
  const days = daysOf(time);
  if (days && !isWholeWeeks)
    return { dates: sortedSet(days).map((day) => addDays(term.startDate, day)), ...sections };
  return {
    ...(days && { weeks }),
    ...(time.weekdays && { days_of_week: sortedSet(time.weekdays) }),
    ...sections,
  };
}

export function timeOfRule(
  { weeks, dates, days_of_week: weekdays, sections }: RuleTime,
  term: Term,
): Time {
  const inWeeks = weeks?.flatMap((week) => range((week - 1) * 7, week * 7 - 1));
  const onDates = dates?.map((date) => daysBetween(term.startDate, date));
  const days = onDates?.filter((day) => inWeeks?.includes(day) ?? true) ?? inWeeks;
  return { ...(days && { days }), ...(weekdays && { weekdays }), ...(sections && { sections }) };
}

export function avoidRules(times: Time[], term: Term): Rule[] {
  return times.map((time) => ({ kind: 'avoid', ...ruleTimeOf(time, term) }));
}

/** Two `only` rules would both have to hold, so a union is stated by avoiding all else. */
export function onlyRules(times: Time[], term: Term): Rule[] {
  const [time] = times;
  if (!time || times.length > 1) return avoidRules(subtract(ALWAYS, times, term), term);
  const days = unitsOf(times).join() === 'days' ? sortedSet(time.days ?? []) : [];
  const [first = 0, last = 0] = [days[0], days.at(-1)];
  if (days.length !== last - first + 1) return [{ kind: 'only', ...ruleTimeOf(time, term) }];
  const from = first > 0 && { from: addDays(term.startDate, first) };
  const isOpenEnded = from && last === everyValue('days', term).at(-1);
  return [{ kind: 'between', ...from, ...(!isOpenEnded && { to: addDays(term.startDate, last) }) }];
}
