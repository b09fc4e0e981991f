import { isDeepStrictEqual } from 'node:util';
import { withoutUndefined } from '#collections';
import type { Wording } from '#contracts/language';
import type { Course } from '#contracts/schedule/course';
import type { ScheduleEvent } from '#contracts/schedule/events';
import type { Term } from '#contracts/schedule/term';
import { type LocalDate, MAX_WEEKS_PER_TERM } from '#contracts/values';
import { note } from '#contracts/words/import-notes';
import { addDays, daysBetween, mondayOf } from '#time/dates';
import { holdsDate, lastDateOf, weekOf } from '#time/weeks';
import { isBefore } from '../courses/rearrange';
import { afterEvents } from '../evolve';
import { coursesOfTerm, currentTerm, type Schedule, termOf, todayOf } from '../schedule';
import { extendedTo } from '../terms/bell-tables';
import { changingTerm } from '../terms/change-term';
import { defaultTerm, hasSections } from '../terms/default-term';
import { keepingPastBells } from '../terms/past-bells';
import { withTermChanges } from '../terms/term-fields';
import { nextTerm } from '../terms/term-list';
import type { TimetableImportCommand } from './entries';
import { datesIn } from './split-terms';

/** A file whose term starts within this many days of a stored term's start means that term. */
const SAME_TERM_DAYS = 8 * 7;

interface Choice {
  /** A stored term, or one that is yet to be opened. */
  term: Term;
  /** Where the term is to start, if the file does not say. */
  startDate?: LocalDate;
  isGuess?: boolean;
}
const hasCourses = (schedule: Schedule, { id }: Term): boolean =>
  coursesOfTerm(schedule, id).length > 0;

function termStartingNear(schedule: Schedule, startDate: LocalDate): Term {
  const distanceTo = (term: Term): number => Math.abs(daysBetween(term.startDate, startDate));
  const [nearest] = Object.values(schedule.terms).sort((a, b) => distanceTo(a) - distanceTo(b));
  if (nearest && distanceTo(nearest) <= SAME_TERM_DAYS) return nearest;

  const current = currentTerm(schedule);
  const hasItems = Object.values(schedule.placements).some(({ date }) => holdsDate(current, date));
  return hasItems || hasCourses(schedule, current) ? nextTerm(schedule, startDate) : current;
}

/** Lessons with dates need no term moved for them, so only an empty one is. Strays have no say. */
function termOfDates(schedule: Schedule, dates: LocalDate[]): Choice {
  const middle = dates[Math.floor(dates.length / 2)] ?? '';
  const first = dates.find((date) => daysBetween(date, middle) < (MAX_WEEKS_PER_TERM * 7) / 2);
  const start = mondayOf(first ?? middle);
  const holder = Object.values(schedule.terms).find((term) => holdsDate(term, middle));
  const term = holder ?? termStartingNear(schedule, start);
  const stays = hasCourses(schedule, term) || (holder && holder.startDate <= (first ?? middle));
  return stays ? { term } : { term, startDate: start };
}

/**
 * Once every lesson has been held, a file of mostly other courses is the next term's. Many courses
 * go on under the same name, so after the term's last day one on another weekday is enough.
 */
function isForNextTerm(
  schedule: Schedule,
  { timetable, mode }: TimetableImportCommand,
  today: LocalDate,
): boolean {
  const term = currentTerm(schedule);
  const stored = coursesOfTerm(schedule, term.id);
  if (mode === 'add' || stored.length === 0) return false;
  const named = (wanted: string): Course[] =>
    stored.filter(({ name, source }) => (source?.name ?? name) === wanted);
  if (lastDateOf(term) < today) {
    return timetable.courses.some(({ name, day_of_week }) =>
      named(name).every(({ lessons }) => lessons.every((one) => one.dayOfWeek !== day_of_week)),
    );
  }
  const isOver = stored.every(({ lessons }) => lessons.every((one) => isBefore(term, one, today)));
  const names = [...new Set(timetable.courses.map(({ name }) => name))];
  const isOther = names.filter((name) => named(name).length > 0).length * 2 < names.length;
  return stored.some(({ source }) => source) && isOver && isOther;
}

function chooseTerm(schedule: Schedule, command: TimetableImportCommand, now: Date): Choice {
  if (command.termId !== undefined) return { term: termOf(schedule, command.termId) };
  const stated = command.startDate ?? command.timetable.start_date;
  if (stated) return { term: termStartingNear(schedule, stated) };
  const dates = datesIn(command.timetable);
  if (dates.length > 0) return termOfDates(schedule, dates);

  const [term, today] = [currentTerm(schedule), todayOf(schedule, now)];
  if (command.rewritePast || !isForNextTerm(schedule, command, today)) return { term };
  const later = Object.values(schedule.terms).find(({ startDate }) => startDate > lastDateOf(term));
  if (later) return { term: later };
  const usual = defaultTerm(now, term.timeZone).startDate;
  const soonest = addDays(lastDateOf(term), 1);
  return { term: nextTerm(schedule, usual < soonest ? soonest : usual), isGuess: true };
}

/** Terms do not overlap, so one that runs into the file's ends with the week before. */
function endingEarlierTerm(schedule: Schedule, id: number, start: LocalDate): ScheduleEvent[] {
  return Object.values(schedule.terms)
    .filter((other) => other.id !== id && other.startDate < start && holdsDate(other, start))
    .flatMap((other) => {
      const weeks = Math.max(1, weekOf(other, start) - 1);
      return changingTerm(schedule, withTermChanges(schedule, other, { weeks }));
    });
}

function weeksFor(
  schedule: Schedule,
  term: Term,
  { timetable, weeks }: TimetableImportCommand,
): number {
  const lastDate = datesIn(timetable).findLast((date) => weekOf(term, date) <= MAX_WEEKS_PER_TERM);
  const counted = timetable.courses.flatMap((entry) => (entry.dates ? [] : entry.weeks));
  const wanted = Math.max(weeks ?? term.weeks, lastDate ? weekOf(term, lastDate) : 1);
  const room = Object.values(schedule.terms)
    .filter((other) => other.id !== term.id && other.startDate > term.startDate)
    .map((later) => weekOf(term, later.startDate) - 1);
  return counted.reduce((a, b) => Math.max(a, b), Math.max(1, Math.min(wanted, ...room)));
}

export interface FittedTerm {
  term: Term;
  /** What makes it so. */
  events: ScheduleEvent[];
  notes: Wording[];
}

/** The term that a file is for, with its start and bell times, and with room for every lesson. */
export function termForFile(
  schedule: Schedule,
  command: TimetableImportCommand,
  now: Date,
): FittedTerm {
  const { term: before, startDate: likelyStart, isGuess } = chooseTerm(schedule, command, now);
  const { start_date, weeks, sections, courses } = command.timetable;
  const stated = withoutUndefined({ startDate: start_date, weeks, sections });
  const news = <Key extends keyof typeof stated>(key: Key): (typeof stated)[Key] | undefined =>
    command.keepsEdits && isDeepStrictEqual(stated[key], before.imported?.[key])
      ? undefined
      : stated[key];

  const startDate = command.startDate ?? news('startDate') ?? likelyStart ?? before.startDate;
  const shortening = endingEarlierTerm(schedule, before.id, startDate);
  const roomy = afterEvents(schedule, shortening);
  const bells = news('sections') ?? before.sections;
  const inSections = courses.flatMap((entry) => (entry.by_clock ? [] : (entry.end_section ?? [])));
  const longest = { ...before, startDate, weeks: Math.max(before.weeks, news('weeks') ?? 0) };
  const changed = withTermChanges(roomy, before, {
    startDate,
    weeks: weeksFor(roomy, longest, command),
    sections: extendedTo(bells, Math.max(0, ...inSections)),
    ...(inSections.length > 0 && !hasSections(before) && { hasSections: true }),
  });
  if (Object.keys(stated).length > 0) changed.imported = { ...before.imported, ...stated };
  if (!command.keepsEdits) delete changed.deletedCourses;

  const isNew = !(before.id in schedule.terms);
  const keepsPast = !isNew && !command.rewritePast;
  const term = keepsPast ? keepingPastBells(schedule, before, changed, now) : changed;
  const own: ScheduleEvent[] = isNew ? [{ type: 'TermOpened', term }] : changingTerm(roomy, term);
  const count = term.sections.length;
  const notes = [
    isGuess && note('term-guessed', { date: startDate }),
    shortening.length > 0 && note('term-shortened', { date: startDate }),
    count > bells.length && note('bells-guessed', { count, known: bells.length }),
  ].flatMap((one) => (one ? [one] : []));
  return { term, events: [...shortening, ...own], notes };
}
