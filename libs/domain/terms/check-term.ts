import { IANAZone } from 'luxon';
import { Refusal } from '#contracts/refusal';
import type { Course } from '#contracts/schedule/course';
import type { Term } from '#contracts/schedule/term';
import { MAX_SECTIONS_PER_DAY } from '#contracts/values';
import type { Schedule } from '../schedule';
import { dateOf, lastDateOf } from '../time/grid';
import { firstOutOfOrder } from './bells';

const EARLIEST_START = '1970-01-01';
const LATEST_START = '2999-12-31';

const invalid = (message: string): Refusal => new Refusal('invalid-input', message);

export function termsOverlap(a: Term, b: Term): boolean {
  return a.startDate <= lastDateOf(b) && b.startDate <= lastDateOf(a);
}

function checkDates(schedule: Schedule, term: Term): void {
  const { startDate, timeZone } = term;
  if (startDate < EARLIEST_START || startDate > LATEST_START) {
    throw invalid(`start_date: must lie between ${EARLIEST_START} and ${LATEST_START}.`);
  }
  if (!IANAZone.isValidZone(timeZone)) {
    throw invalid(`time_zone: "${timeZone}" is not an IANA zone such as Asia/Shanghai.`);
  }
  const other = Object.values(schedule.terms).find(
    (stored) => stored.id !== term.id && termsOverlap(stored, term),
  );
  if (other) {
    throw invalid(
      `A term from ${startDate} to ${lastDateOf(term)} would overlap term ${other.id}, ` +
        `from ${other.startDate} to ${lastDateOf(other)}. Shorten or move one of them.`,
    );
  }
}

function checkDay({ sections, dayParts }: Term): void {
  if (sections.length < 1 || sections.length > MAX_SECTIONS_PER_DAY) {
    throw invalid(`A day has from 1 to ${MAX_SECTIONS_PER_DAY} sections.`);
  }
  const misplaced = firstOutOfOrder(sections);
  if (misplaced >= 0) {
    throw invalid(
      `sections.${misplaced}: must follow the section before it and end after it starts.`,
    );
  }
  dayParts.forEach(([first, last], index) => {
    if (first > last || last > sections.length || first <= (dayParts[index - 1]?.[1] ?? 0)) {
      throw invalid(
        `day_parts.${index}: must follow the part before it, within the day's sections.`,
      );
    }
  });
}

function checkMakeUpDays(term: Term): void {
  term.makeUpDays.forEach(({ date, week, dayOfWeek }, index) => {
    if (term.daysOff.includes(date)) throw invalid(`${date} is both a day off and a make-up day.`);
    if (date === dateOf(term, week, dayOfWeek)) throw invalid(`${date} cannot follow itself.`);
    if (term.makeUpDays[index - 1]?.date === date) {
      throw invalid(`make_up_days: ${date} is listed twice.`);
    }
  });
}

export function checkTerm(schedule: Schedule, term: Term): void {
  checkDates(schedule, term);
  checkDay(term);
  checkMakeUpDays(term);
}

/** How many weeks and sections a term needs for these courses, edits undone included. */
export function extentOf(courses: Course[]): { weeks: number; sections: number } {
  const meetings = courses
    .flatMap(({ lessons }) => lessons)
    .flatMap((lesson) => (lesson.original ? [lesson, lesson.original] : [lesson]));
  return {
    weeks: meetings.reduce((last, { week }) => Math.max(last, week), 0),
    sections: meetings.reduce((last, { endSection }) => Math.max(last, endSection), 0),
  };
}

export function checkCoursesFit(term: Term, courses: Course[]): void {
  for (const course of courses) {
    const { weeks, sections } = extentOf([course]);
    if (weeks > term.weeks) {
      throw invalid(`weeks: "${course.name}" has lessons after week ${term.weeks}.`);
    }
    if (sections > term.sections.length) {
      throw invalid(
        `sections: "${course.name}" has lessons after section ${term.sections.length}.`,
      );
    }
  }
}
