import { withoutUndefined } from '#collections';
import type { Term, TermChanges } from '#contracts/schedule/term';
import { dayOfWeekOf } from '#time/dates';
import { dateOf, holdsDate, weekOf } from '#time/weeks';
import type { Schedule } from '../schedule';
import { dayPartsOf, extendedTo } from './bell-tables';
import { checkTerm, outsideTerm } from './check-term';

/** A make-up day stands in for a real date, whichever week a new start puts that in. */
function keepingFollowedDates(before: Term, term: Term): Term['makeUpDays'] {
  return before.makeUpDays.flatMap(({ date, week, dayOfWeek }) => {
    const followed = dateOf(before, week, dayOfWeek);
    const follows = { week: weekOf(term, followed), dayOfWeek: dayOfWeekOf(followed) };
    return holdsDate(term, date) && holdsDate(term, followed) ? [{ date, ...follows }] : [];
  });
}

/** Given days must lie in the term. Those that it had, and no longer holds, are dropped. */
function specialDays(
  before: Term,
  term: Term,
  given: TermChanges,
): Pick<Term, 'daysOff' | 'makeUpDays'> {
  const daysOff = given.daysOff ?? before.daysOff.filter((date) => holdsDate(term, date));
  const makeUpDays = given.makeUpDays ?? keepingFollowedDates(before, term);
  const outside = [
    ...daysOff,
    ...makeUpDays.flatMap(({ date, week, dayOfWeek }) => [date, dateOf(term, week, dayOfWeek)]),
  ].find((date) => !holdsDate(term, date));
  if (outside !== undefined) throw outsideTerm(term, outside);
  return {
    daysOff: [...new Set(daysOff)].sort(),
    makeUpDays: makeUpDays.toSorted((a, b) => a.date.localeCompare(b.date)),
  };
}

/** The term with these settings, checked against the other terms. */
export function withTermChanges(schedule: Schedule, before: Term, changes: TermChanges): Term {
  const dated: Term = { ...before, ...withoutUndefined(changes) };
  const { length: count } = dated.sections;
  if (count !== before.sections.length) {
    dated.dayParts = changes.dayParts ?? dayPartsOf(dated.sections);
    dated.otherBells &&=
      changes.otherBells ??
      dated.otherBells.map((bells) => ({
        ...bells,
        sections: extendedTo(bells.sections.slice(0, count), count),
      }));
  }
  const term = { ...dated, ...specialDays(before, dated, changes) };
  checkTerm(schedule, term);
  return term;
}
