import { Refusal } from '#contracts/refusal';
import {
  type Arrangement,
  type Course,
  type CourseInput,
  MAX_COURSES_PER_TERM,
  MAX_LESSONS_PER_TERM,
  type Meeting,
} from '#contracts/schedule/course';
import type { Term } from '#contracts/schedule/term';
import { MAX_WEEKS_PER_TERM } from '#contracts/values';
import { range } from '#collections';

const isRangeWithin = (first: number, last: number, max: number): boolean =>
  1 <= first && first <= last && last <= max;

function faultOf(term: Term, arrangement: Arrangement): string | undefined {
  if (!isRangeWithin(arrangement.start_week, arrangement.end_week, MAX_WEEKS_PER_TERM)) {
    return `start_week and end_week must be in order, from 1 to ${MAX_WEEKS_PER_TERM}`;
  }
  if (arrangement.day_of_week < 1 || arrangement.day_of_week > 7) {
    return 'day_of_week runs from 1 (Monday) to 7';
  }
  if (!isRangeWithin(arrangement.start_section, arrangement.end_section, term.sections.length)) {
    return `start_section and end_section must be in order, from 1 to ${term.sections.length}`;
  }
  return undefined;
}

export function validateCourse(term: Term, { course_name, arrangements }: CourseInput): void {
  arrangements.forEach((arrangement, index) => {
    const fault = faultOf(term, arrangement);
    if (fault === undefined) return;
    throw new Refusal('invalid-arrangement', `"${course_name}", arrangements.${index}: ${fault}.`);
  });
}

function weeksOf({ start_week, end_week, week_type }: Arrangement): number[] {
  const weeks = range(start_week, end_week);
  if (week_type === 'odd') return weeks.filter((week) => week % 2 === 1);
  if (week_type === 'even') return weeks.filter((week) => week % 2 === 0);
  return weeks;
}

export function meetingsOf(arrangements: Arrangement[], location: string): Meeting[] {
  return arrangements.flatMap((arrangement) =>
    weeksOf(arrangement).map((week) => ({
      week,
      dayOfWeek: arrangement.day_of_week,
      startSection: arrangement.start_section,
      endSection: arrangement.end_section,
      location,
    })),
  );
}

export function checkTermLoad(courses: Course[]): void {
  const lessonCount = courses.reduce((count, { lessons }) => count + lessons.length, 0);
  if (courses.length > MAX_COURSES_PER_TERM || lessonCount > MAX_LESSONS_PER_TERM) {
    throw new Refusal(
      'limit-exceeded',
      `A term holds at most ${MAX_COURSES_PER_TERM} courses and ${MAX_LESSONS_PER_TERM} lessons.`,
    );
  }
}
