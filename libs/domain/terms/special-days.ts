import { groupBy } from '#collections';
import type { CommandOf } from '#contracts/schedule/commands';
import type { ScheduleEvent } from '#contracts/schedule/events';
import type { Term, TermChanges } from '#contracts/schedule/term';
import type { LocalDate } from '#contracts/values';
import { dayOfWeekOf, daysBetween } from '#time/dates';
import { dateOf, holdsDate } from '#time/weeks';
import { withDisplaced } from '../placements/displacement';
import { type Schedule, termNearest, termOn } from '../schedule';
import { changingTerm } from './change-term';
import { outsideTerm } from './check-term';
import { withTermChanges } from './term-fields';

const FRIDAY = 5;
const MAX_DAYS_TO_MAKE_UP_DAY = 21;

function settingDays(term: Term, dates: LocalDate[], as: CommandOf<'SetDays'>['as']): TermChanges {
  const daysOff = term.daysOff.filter((date) => !dates.includes(date));
  const makeUpDays = term.makeUpDays.filter(({ date }) => !dates.includes(date));
  if (as === 'off') daysOff.push(...dates);
  else if (as !== 'normal') makeUpDays.push(...dates.map((date) => ({ date, ...as })));
  return { daysOff, makeUpDays };
}

/** Days outside every term have no lessons anyway. They are passed over, unless all are such. */
export function setDays(schedule: Schedule, { dates, as }: CommandOf<'SetDays'>): ScheduleEvent[] {
  const byTerm = [...groupBy(dates, (date) => termOn(schedule, date))];
  const change = byTerm.flatMap(([term, held]) =>
    term
      ? changingTerm(schedule, withTermChanges(schedule, term, settingDays(term, held, as)))
      : [],
  );
  const [first = ''] = dates;
  if (byTerm.every(([term]) => !term)) throw outsideTerm(termNearest(schedule, first), first);
  return withDisplaced(schedule, change);
}

/** The weekdays off that a make-up day may stand in for, nearest first. */
export function daysToMakeUp(term: Term, makeUpDate: LocalDate): LocalDate[] {
  const madeUp = term.makeUpDays.map(({ week, dayOfWeek }) => dateOf(term, week, dayOfWeek));
  const distanceTo = (date: LocalDate): number => Math.abs(daysBetween(date, makeUpDate));
  return term.daysOff
    .filter((date) => dayOfWeekOf(date) <= FRIDAY && !madeUp.includes(date))
    .filter((date) => distanceTo(date) <= MAX_DAYS_TO_MAKE_UP_DAY)
    .sort((a, b) => distanceTo(a) - distanceTo(b));
}

/** Whether a date lies in the term, and is neither a day off nor a make-up day. */
export function isOrdinaryDay(term: Term, date: LocalDate): boolean {
  return (
    holdsDate(term, date) &&
    !term.daysOff.includes(date) &&
    !term.makeUpDays.some((day) => day.date === date)
  );
}
