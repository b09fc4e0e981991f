import type { OutputOf } from '#contracts/call';
import { Refusal } from '#contracts/refusal';
import type { Course } from '#contracts/schedule/course';
import type { ListTerms, Term, TermView } from '#contracts/schedule/term';
import type { Schedule } from '../schedule';
import { lastDateOf } from '../time/grid';

export function termOf(schedule: Schedule, termId = schedule.currentTermId): Term {
  const term = schedule.terms[termId];
  if (!term) throw new Refusal('not-found', `There is no term ${termId}.`);
  return term;
}

export function coursesOfTerm(schedule: Schedule, termId: number): Course[] {
  return Object.values(schedule.courses).filter((course) => course.termId === termId);
}

export function termView(term: Term): TermView {
  return {
    id: term.id,
    name: term.name ?? '',
    start_date: term.startDate,
    end_date: lastDateOf(term),
    weeks: term.weeks,
    time_zone: term.timeZone,
    sections: term.sections,
    day_parts: term.dayParts,
    days_off: term.daysOff,
    make_up_days: term.makeUpDays.map(({ date, week, dayOfWeek }) => ({
      date,
      follows: { week, day_of_week: dayOfWeek },
    })),
  };
}

export function listTerms(schedule: Schedule): OutputOf<typeof ListTerms> {
  const terms = Object.values(schedule.terms).map(termView);
  return {
    current_term_id: schedule.currentTermId,
    terms: terms.sort((a, b) => a.start_date.localeCompare(b.start_date)),
  };
}
