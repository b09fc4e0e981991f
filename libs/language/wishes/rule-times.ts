import type { Rule, Time as RuleTime } from '#contracts/planning/rule';
import type { Term } from '#contracts/schedule/term';
import { range } from '#collections';
import { hasSections } from '#domain/terms/default-term';
import { runsOfNumbers } from '#rules/words/runs';
import { addDays, daysBetween } from '#time/dates';
import { DAY_MINUTES, minuteOfDay } from '#time/span';
import { hoursOf } from '../dates/when';
import {
  ALWAYS,
  daysOf,
  everyValue,
  hoursBetween,
  hoursOfSections,
  sortedSet,
  STEP_MINUTES,
  subtract,
  type Time,
  unitsOf,
} from './time';

/** Hours that are exactly some sections are stated as those, so that they follow the bells. */
function hoursInRules(hours: number[], term: Term): RuleTime[] {
  const sections = range(1, term.sections.length).filter((section) =>
    hoursOfSections([section], term).every((step) => hours.includes(step)),
  );
  if (hasSections(term) && hoursOfSections(sections, term).length === new Set(hours).size)
    return [{ sections }];
  return runsOfNumbers(hours).map(([first, last]) =>
    hoursOf({ start: first * STEP_MINUTES, end: (last + 1) * STEP_MINUTES }),
  );
}

/** Whole weeks are stated as weeks, and other days as dates. */
export function daysInRules(time: Time, term: Term): RuleTime {
  const weeks = sortedSet(time.days?.map((day) => Math.floor(day / 7) + 1) ?? []);
  const isWholeWeeks =
    weeks.length * 7 === time.days?.length &&
    weeks.every((week) => week >= 1 && week <= term.weeks);
  const days = daysOf(time);
  if (days && !isWholeWeeks)
    return { dates: sortedSet(days).map((day) => addDays(term.startDate, day)) };
  return {
    ...(days && { weeks }),
    ...(time.weekdays && { days_of_week: sortedSet(time.weekdays) }),
  };
}

function ruleTimesOf(time: Time, term: Term): RuleTime[] {
  const hours = time.hours ? hoursInRules(time.hours, term) : [{}];
  return hours.map((one) => ({ ...daysInRules(time, term), ...one }));
}

export function timeOfRule(
  { weeks, dates, days_of_week: weekdays, sections, start_time, end_time }: RuleTime,
  term: Term,
): Time {
  const inWeeks = weeks?.flatMap((week) => range((week - 1) * 7, week * 7 - 1));
  const onDates = dates?.map((date) => daysBetween(term.startDate, date));
  const days = onDates?.filter((day) => inWeeks?.includes(day) ?? true) ?? inWeeks;
  const hours =
    (start_time ?? end_time)
      ? hoursBetween(
          minuteOfDay(start_time ?? '00:00'),
          minuteOfDay(end_time ?? '00:00') || DAY_MINUTES,
        )
      : sections && hoursOfSections(sections, term);
  return { ...(days && { days }), ...(weekdays && { weekdays }), ...(hours && { hours }) };
}

export function avoidRules(times: Time[], term: Term): Rule[] {
  return times
    .flatMap((time) => ruleTimesOf(time, term))
    .map((time) => ({ kind: 'avoid', ...time }));
}

/** Two `only` rules would both have to hold, so a union is stated by avoiding all else. */
export function onlyRules(times: Time[], term: Term): Rule[] {
  const [time] = times;
  const [stated, ...more] = times.flatMap((one) => ruleTimesOf(one, term));
  if (!time || more.length > 0) return avoidRules(subtract(ALWAYS, times, term), term);
  const [run, ...otherRuns] =
    unitsOf(times).join() === 'days' ? runsOfNumbers(time.days ?? []) : [];
  if (!run || otherRuns.length > 0) return [{ kind: 'only', ...stated }];
  const [first, last] = run;
  const from = first > 0 && { from: addDays(term.startDate, first) };
  const isOpenEnded = from && last === everyValue('days', term).at(-1);
  return [{ kind: 'between', ...from, ...(!isOpenEnded && { to: addDays(term.startDate, last) }) }];
}
