import type { OutputOf } from '#contracts/call';
import type { AgendaTerm } from '#contracts/schedule/agenda';
import type { ListTerms, Term, TermView } from '#contracts/schedule/term';
import { addDays } from '#time/dates';
import { lastDateOf } from '#time/weeks';
import type { Schedule } from '../schedule';
import { hasSections } from './default-term';

export function viewOfTerm(term: Term): TermView {
  return {
    id: term.id,
    name: term.name ?? '',
    start_date: term.startDate,
    end_date: lastDateOf(term),
    weeks: term.weeks,
    time_zone: term.timeZone,
    sections: term.sections,
    other_bells: term.otherBells ?? [],
    has_sections: hasSections(term),
    day_parts: term.dayParts,
    days_off: term.daysOff,
    make_up_days: term.makeUpDays.map(({ date, week, dayOfWeek }) => ({
      date,
      follows: { week, day_of_week: dayOfWeek },
    })),
  };
}

export function agendaTerm(term: Term): AgendaTerm {
  const { id, start_date, weeks, time_zone, sections, other_bells, has_sections, day_parts } =
    viewOfTerm(term);
  const past = (term.pastBells ?? []).map(({ until, sections }, index, all) => {
    const before = all[index - 1];
    return { from: before ? addDays(before.until, 1) : start_date, to: until, sections };
  });
  const bells = { sections, other_bells: [...past, ...other_bells], has_sections, day_parts };
  return { id, start_date, weeks, time_zone, ...bells };
}

export function listTerms(schedule: Schedule): OutputOf<typeof ListTerms> {
  const terms = Object.values(schedule.terms).map(viewOfTerm);
  return {
    current_term_id: schedule.currentTermId,
    terms: terms.sort((a, b) => a.start_date.localeCompare(b.start_date)),
  };
}
