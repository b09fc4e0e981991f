import { IANAZone } from 'luxon';
import { Refusal } from '#contracts/refusal';
import type { Course } from '#contracts/schedule/course';
import type { Term } from '#contracts/schedule/term';
import { type LocalDate, MAX_SECTIONS_PER_DAY } from '#contracts/values';
import type { Cause } from '#contracts/words/causes';
import { dateOf, lastDateOf, termsOverlap } from '#time/weeks';
import { fieldRefusal } from '../decider';
import type { Schedule } from '../schedule';
import type { Bells } from '../time/bells';
import { fitsTermBells } from '../time/lessons';
import { firstOutOfOrder } from './bell-tables';

const EARLIEST_START = '1970-01-01';
const LATEST_START = '2999-12-31';

function checkDates(schedule: Schedule, term: Term): void {
  const { startDate, timeZone } = term;
  if (startDate < EARLIEST_START || startDate > LATEST_START) {
    throw fieldRefusal('start_date', `must lie between ${EARLIEST_START} and ${LATEST_START}.`);
  }
  if (!IANAZone.isValidZone(timeZone)) {
    throw fieldRefusal('time_zone', `"${timeZone}" is not an IANA zone such as Europe/London.`, {
      code: 'unknown-zone',
    });
  }
  const other = Object.values(schedule.terms).find(
    (stored) => stored.id !== term.id && termsOverlap(stored, term),
  );
  if (other) {
    throw fieldRefusal(
      'start_date',
      `a term from ${startDate} to ${lastDateOf(term)} would overlap term ${other.id}, ` +
        `from ${other.startDate} to ${lastDateOf(other)}. Shorten or move one of them.`,
      { code: 'terms-overlap', values: { from: other.startDate, to: lastDateOf(other) } },
    );
  }
}

function checkBells(field: string, bells: Bells): void {
  if (bells.length < 1 || bells.length > MAX_SECTIONS_PER_DAY) {
    const cause: Cause = { code: 'too-many', values: { max: MAX_SECTIONS_PER_DAY } };
    throw fieldRefusal(field, `a day has from 1 to ${MAX_SECTIONS_PER_DAY} sections.`, cause);
  }
  const misplaced = firstOutOfOrder([...bells]);
  if (misplaced < 0) return;
  throw fieldRefusal(
    `${field}.${misplaced}`,
    'must follow the section before it and end after it starts.',
    {
      code: 'bells-out-of-order',
      values: { section: misplaced + 1 },
    },
  );
}

function checkOtherBells({ otherBells = [], sections: { length: count } }: Term): void {
  otherBells.forEach(({ from, to, sections }, index) => {
    const field = `other_bells.${index}`;
    checkBells(`${field}.sections`, sections);
    if (sections.length !== count) {
      const cause: Cause = { code: 'bells-differ-in-number', values: { count } };
      throw fieldRefusal(`${field}.sections`, `give all ${count} sections of the day.`, cause);
    }
    if (to < from)
      throw fieldRefusal(`${field}.to`, 'it lies before `from`.', { code: 'ends-before-start' });
    if (otherBells.slice(0, index).some((other) => other.from <= to && from <= other.to)) {
      throw fieldRefusal(`${field}.from`, 'other bells hold on some of these days.', {
        code: 'bell-periods-overlap',
      });
    }
  });
}

function checkDayParts({ sections, dayParts }: Term): void {
  dayParts.forEach(([first, last], index) => {
    if (first > last || last > sections.length || first <= (dayParts[index - 1]?.[1] ?? 0)) {
      throw fieldRefusal(
        `day_parts.${index}`,
        "must follow the part before it, within the day's sections.",
      );
    }
  });
}

function checkMakeUpDays(term: Term): void {
  const field = 'make_up_days';
  term.makeUpDays.forEach(({ date, week, dayOfWeek }, index) => {
    const twice: Cause = { code: 'day-set-twice', values: { date } };
    if (term.daysOff.includes(date))
      throw fieldRefusal(field, `${date} is both a day off and a make-up day.`, twice);
    if (term.makeUpDays[index - 1]?.date === date)
      throw fieldRefusal(field, `${date} is listed twice.`, twice);
    if (date === dateOf(term, week, dayOfWeek)) {
      throw fieldRefusal(field, `${date} cannot follow itself.`, { code: 'follows-itself' });
    }
  });
}

export function outsideTerm(term: Term, date: LocalDate): Refusal {
  const message = `${date} is outside the term, which runs from ${term.startDate} to ${lastDateOf(term)}.`;
  return new Refusal('outside-term', message).because({
    code: 'outside-term',
    field: 'date',
    values: { date },
  });
}

export function checkTerm(schedule: Schedule, term: Term): void {
  checkDates(schedule, term);
  checkBells('sections', term.sections);
  checkOtherBells(term);
  checkDayParts(term);
  checkMakeUpDays(term);
}

/** How many weeks and sections a term needs for these courses, edits undone included. */
export function extentOf(courses: Course[]): { weeks: number; sections: number } {
  const meetings = courses
    .flatMap(({ lessons }) => lessons)
    .flatMap((lesson) => (lesson.original ? [lesson, lesson.original] : [lesson]));
  return {
    weeks: meetings.reduce((last, { week }) => Math.max(last, week), 0),
    sections: meetings
      .filter(({ times }) => !times)
      .reduce((last, { endSection }) => Math.max(last, endSection), 0),
  };
}

export function checkCoursesFit(term: Term, courses: Course[]): void {
  const tooLate = courses.find(({ lessons }) => !lessons.every((one) => fitsTermBells(term, one)));
  if (!tooLate) return;
  const [{ name }, max] = [tooLate, term.sections.length];
  const cause: Cause = { code: 'section-in-use', values: { name, max } };
  throw fieldRefusal('sections', `"${name}" has lessons after section ${max}.`, cause);
}
