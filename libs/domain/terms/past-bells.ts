import { isDeepStrictEqual } from 'node:util';
import type { Term } from '#contracts/schedule/term';
import type { LocalDate } from '#contracts/values';
import { addDays } from '#time/dates';
import { lastDateOf } from '#time/weeks';
import { allLessons } from '../time/lessons';
import { type Schedule, termNearest, todayOf } from '../schedule';
import { bellsOfTerm } from '../time/bells';

/** The dates of the lessons and items that follow a term's bells. */
export function datesInSections(schedule: Schedule, term: Term): LocalDate[] {
  const lessons = allLessons(schedule).filter(
    ({ course, lesson }) => course.termId === term.id && !lesson.times,
  );
  const items = Object.values(schedule.placements).filter(
    ({ date, times }) => !times && termNearest(schedule, date).id === term.id,
  );
  return [...lessons, ...items].map(({ date }) => date);
}

/** The bells of every day through `until`, as runs of days that have the same. */
function bellsThrough(term: Term, until: LocalDate): NonNullable<Term['pastBells']> {
  const changes = [
    ...(term.pastBells ?? []).map((past) => past.until),
    ...(term.otherBells ?? []).flatMap(({ from, to }) => [addDays(from, -1), to]),
  ];
  return [...new Set(changes.filter((date) => date < until).sort()), until]
    .map((date) => ({ until: date, sections: [...bellsOfTerm(term, date)] }))
    .filter(({ sections }, index, all) => !isDeepStrictEqual(sections, all[index + 1]?.sections));
}

/**
 * New bells hold from today on, so that earlier lessons and items keep their times. In a term that
 * is over there is only the past to mean, and the change corrects it.
 */
export function keepingPastBells(schedule: Schedule, before: Term, term: Term, now: Date): Term {
  const today = todayOf(schedule, now);
  const isRewritten = (date: LocalDate): boolean =>
    date < today && !isDeepStrictEqual(bellsOfTerm(before, date), bellsOfTerm(term, date));
  if (lastDateOf(term) < today || !datesInSections(schedule, before).some(isRewritten)) return term;
  return { ...term, pastBells: bellsThrough(before, addDays(today, -1)) };
}
