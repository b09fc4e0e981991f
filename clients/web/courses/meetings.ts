import type { BodyOf, DataOf } from '#client/routes';
import { listOf } from '../i18n/i18n';
import { clockRange, sectionRange, weekdayName, weeksName } from '../time/format';

export type Course = DataOf<'get', '/course/list'>['courses'][number];
export type Arrangement = NonNullable<BodyOf<'put', '/course'>['arrangements']>[number];

/** Arrangements that differ only in their weekday, such as a lecture on Monday and Wednesday. */
export type Meeting = Omit<Course['arrangements'][number], 'day_of_week'> & { days: number[] };

export function meetingsOf({ arrangements }: Course): Meeting[] {
  const meetings = new Map<string, Meeting>();
  for (const { day_of_week, ...rest } of arrangements) {
    const key = JSON.stringify(rest);
    meetings.set(key, { ...rest, days: [...(meetings.get(key)?.days ?? []), day_of_week].sort() });
  }
  return [...meetings.values()];
}

export function describeMeeting(meeting: Meeting, termWeeks: number, hasSections: boolean): string {
  const { days, weeks, location, by_clock, start_section, end_section } = meeting;
  const time =
    hasSections && !by_clock ? sectionRange(start_section, end_section) : clockRange(meeting);
  const someWeeks = weeks.length < termWeeks && weeksName(weeks);
  return [`${listOf(days.map(weekdayName))} ${time}`, someWeeks, location]
    .filter(Boolean)
    .join(' · ');
}
