import { range } from '#collections';
import { Refusal } from '#contracts/refusal';
import {
  type Course,
  MAX_COURSES_PER_TERM,
  MAX_LESSONS_PER_TERM,
  type Meeting,
  type Pattern,
} from '#contracts/schedule/course';
import type { Term } from '#contracts/schedule/term';
import type { TimeOfDay } from '#contracts/schedule/time';
import { MAX_WEEKS_PER_TERM } from '#contracts/values';
import type { Cause } from '#contracts/words/causes';
import { dateOf } from '#time/weeks';
import { bellsOfTerm } from '../time/bells';
import { resolveTime } from '../time/given-time';

export function invalidPattern(
  course: string,
  index: number,
  fault: string,
  causes: Cause[],
): Refusal {
  const path = `arrangements.${index}`;
  return new Refusal('invalid-arrangement', `"${course}", ${path}: ${fault}`).because(
    ...causes.map((cause) => ({ ...cause, field: `${path}.${cause.field}` })),
  );
}

function malformed(field: string, message: string): Refusal {
  return new Refusal('invalid-input', message).because({ code: 'malformed', field });
}

/** By the bells of its last week: a pattern of the past may name sections that are gone. */
function checkedTime(term: Term, { dayOfWeek, time }: Pattern, weeks: number[]): TimeOfDay {
  if (weeks.some((week) => week < 1 || week > MAX_WEEKS_PER_TERM)) {
    throw malformed('weeks', `weeks run from 1 to ${MAX_WEEKS_PER_TERM}.`);
  }
  if (dayOfWeek < 1 || dayOfWeek > 7) {
    throw malformed('day_of_week', 'day_of_week runs from 1 (Monday) to 7.');
  }
  return resolveTime(bellsOfTerm(term, dateOf(term, Math.max(1, ...weeks), dayOfWeek)), time);
}

/** Every meeting that the patterns name. `location` is for those that have no room of their own. */
export function meetingsOf(
  term: Term,
  { name, patterns, location }: { name: string; patterns: Pattern[]; location: string },
): Meeting[] {
  return patterns.flatMap((pattern, index) => {
    const weeks = [...new Set(pattern.weeks ?? range(1, term.weeks))];
    try {
      const time = checkedTime(term, pattern, weeks);
      const place = { dayOfWeek: pattern.dayOfWeek, location: pattern.location ?? location };
      return weeks.map((week) => ({ week, ...place, ...time }));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      throw invalidPattern(name, index, error.message, error.causes ?? []);
    }
  });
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
