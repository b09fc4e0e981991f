import type { Time } from '#contracts/planning/rule';
import type { LocalDate } from '#contracts/values';
import { DAY_MINUTES, type LocalMinute, minuteOfDay, type Span } from '#time/span';
import { intersectionOf, unionOf } from '#time/span-sets';

/** Morning, afternoon and evening, each as its first and last section. */
export type DayParts = readonly (readonly [number, number])[];

/** A date, with all the names that a rule may have for it and for its times. */
export interface Day {
  date: LocalDate;
  midnight: LocalMinute;
  /** Monday is 1. */
  weekday: number;
  /** Counted from the start of the current term, also before and after it. */
  week: number;
  sections: readonly Span[];
  /** Empty on a day outside every term, where no item keeps to the bells. */
  parts: DayParts;
}

/** Consecutive days; never empty. */
export type Calendar = readonly Day[];

export const wholeDay = ({ midnight }: Day): Span => ({
  start: midnight,
  end: midnight + DAY_MINUTES,
});

/** It includes the night after the last day, into which an item may run. */
export function wholeCalendar(calendar: Calendar): Span {
  const start = calendar[0]?.midnight ?? 0;
  return { start, end: start + (calendar.length + 1) * DAY_MINUTES };
}

export function spanOfSections(day: Day, first: number, last: number): Span | undefined {
  const [from, to] = [day.sections[first - 1], day.sections[last - 1]];
  return from && to && { start: from.start, end: to.end };
}

/** Consecutive sections include the breaks between them. */
function spansOfSections(day: Day, sections: readonly number[]): Span[] {
  return unionOf(
    sections.flatMap((section) => {
      const joined = sections.includes(section + 1) && spanOfSections(day, section, section + 1);
      return joined || (spanOfSections(day, section, section) ?? []);
    }),
  );
}

export function namesDay({ days_of_week, weeks, dates }: Time, day: Day): boolean {
  return (
    (days_of_week?.includes(day.weekday) ?? true) &&
    (weeks?.includes(day.week) ?? true) &&
    (dates?.includes(day.date) ?? true)
  );
}

function spansOn(day: Day, { sections, start_time = '00:00', end_time = '00:00' }: Time): Span[] {
  const [start, end] = [minuteOfDay(start_time), minuteOfDay(end_time)];
  const byClock = [
    { start: day.midnight + start, end: day.midnight + end + (end > start ? 0 : DAY_MINUTES) },
  ];
  return sections ? intersectionOf(spansOfSections(day, sections), byClock) : byClock;
}

/** The time that matches any of the times. A night belongs to the day on which it begins. */
export function timeMatching(times: readonly Time[], calendar: Calendar): Span[] {
  return unionOf(
    times.flatMap((time) =>
      calendar.filter((day) => namesDay(time, day)).flatMap((day) => spansOn(day, time)),
    ),
  );
}

export const hasClockTimes = ({ start_time, end_time }: Time): boolean =>
  (start_time ?? end_time) !== undefined;
