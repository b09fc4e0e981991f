import { isDeepStrictEqual } from 'node:util';
import type { Course } from '#contracts/schedule/course';
import type { Term } from '#contracts/schedule/term';
import type { ImportOptions, Timetable } from '#contracts/schedule/timetable';
import { currentTerm, type Schedule } from '../schedule';
import { extendedTo } from '../terms/bells';
import { withSettings } from '../terms/term-settings';
import { extentOf } from '../terms/check-term';
import { nextTerm } from '../terms/several-terms';
import { coursesOfTerm, termOf } from '../terms/term-views';
import { daysBetween } from '#time/dates';

/** A file whose term starts within this many days of a stored term's start means that term. */
const SAME_TERM_DAYS = 8 * 7;

function isUnused(schedule: Schedule, { id }: Term): boolean {
  const hasPlacements = Object.values(schedule.placements).some(({ termId }) => termId === id);
  return !hasPlacements && coursesOfTerm(schedule, id).length === 0;
}

/** The term that a file is for. Next term's file opens a new one and leaves this term alone. */
export function termForFile(schedule: Schedule, { startDate }: Timetable, termId?: number): Term {
  if (termId !== undefined || startDate === undefined) return termOf(schedule, termId);

  const distanceTo = (term: Term): number => Math.abs(daysBetween(term.startDate, startDate));
  const [nearest] = Object.values(schedule.terms).sort((a, b) => distanceTo(a) - distanceTo(b));
  if (nearest && distanceTo(nearest) <= SAME_TERM_DAYS) return nearest;

  const current = currentTerm(schedule);
  return isUnused(schedule, current) ? current : nextTerm(schedule, startDate);
}

/** The term with the file's start and bell times, and with room for every lesson. */
export function fittedToFile(
  schedule: Schedule,
  before: Term,
  { timetable, keep_edits }: ImportOptions & { timetable: Timetable },
  courses: Course[],
): { term: Term; notes: string[] } {
  const { entries, unreadNames, ...stated } = timetable;
  const news = <Key extends keyof typeof stated>(key: Key): (typeof stated)[Key] | undefined =>
    keep_edits && isDeepStrictEqual(stated[key], before.imported?.[key]) ? undefined : stated[key];

  const needed = extentOf(courses);
  const knownSections = news('sections') ?? before.sections;
  const term = withSettings(schedule, before, {
    startDate: news('startDate'),
    weeks: Math.max(before.weeks, needed.weeks, news('weeks') ?? 0),
    sections: extendedTo(knownSections, needed.sections),
  });
  if (Object.keys(stated).length > 0) term.imported = { ...before.imported, ...stated };
  if (!keep_edits) delete term.deletedCourses;

  const notes: string[] = [];
  if (needed.sections > knownSections.length) {
    notes.push(
      `The day now has ${needed.sections} sections. The times of those after section ` +
        `${knownSections.length} are a guess: check the term's bell times.`,
    );
  }
  return { term, notes };
}
