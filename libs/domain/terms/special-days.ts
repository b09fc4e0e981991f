import type { InputOf, OutputOf } from '#contracts/call';
import type { CommandOf } from '#contracts/schedule/commands';
import type { ScheduleEvent } from '#contracts/schedule/events';
import type { AdoptHolidays, Term, TermChanges } from '#contracts/schedule/term';
import type { LocalDate } from '#contracts/values';
import { groupBy } from '#collections';
import { dateOf, holdsDate, weekOf } from '#time/weeks';
import type { Decision } from '../decider';
import { displacedBy, withDisplaced } from '../placements/displacement';
import { type Schedule, termNearest, termOf, termOn } from '../schedule';
import { dayOfWeekOf, daysBetween } from '#time/dates';
import { changingTerm } from './change-term';
import { outsideTerm } from './check-term';
import { withSettings } from './term-settings';

const FRIDAY = 5;
const MAX_DAYS_TO_MAKE_UP_DAY = 21;

type HolidayOffer = OutputOf<typeof AdoptHolidays>;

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
    term ? changingTerm(schedule, withSettings(schedule, term, settingDays(term, held, as))) : [],
  );
  const [first = ''] = dates;
  if (byTerm.every(([term]) => !term)) throw outsideTerm(termNearest(schedule, first), first);
  return withDisplaced(schedule, change);
}

/** The weekdays off that a make-up day may stand in for, nearest first. */
function candidatesFor(
  term: Term,
  daysOff: LocalDate[],
  makeUpDate: LocalDate,
): HolidayOffer['questions'][number]['candidates'] {
  const madeUp = term.makeUpDays.map(({ week, dayOfWeek }) => dateOf(term, week, dayOfWeek));
  const distanceTo = (date: LocalDate): number => Math.abs(daysBetween(date, makeUpDate));
  return daysOff
    .filter((date) => dayOfWeekOf(date) <= FRIDAY && !madeUp.includes(date))
    .filter((date) => distanceTo(date) <= MAX_DAYS_TO_MAKE_UP_DAY)
    .sort((a, b) => distanceTo(a) - distanceTo(b))
    .map((date) => ({ date, week: weekOf(term, date), day_of_week: dayOfWeekOf(date) }));
}

/** Takes over the days off. Make-up days come back as questions, since no notice says what they follow. */
export function adoptHolidays(
  schedule: Schedule,
  { term_id, holidays }: InputOf<typeof AdoptHolidays>,
): Decision<ScheduleEvent, HolidayOffer> {
  const term = termOf(schedule, term_id);
  const settled = [...term.daysOff, ...term.makeUpDays.map(({ date }) => date)];
  const open = [...new Map(holidays.map((holiday) => [holiday.date, holiday])).values()]
    .filter(({ date }) => holdsDate(term, date) && !settled.includes(date))
    .sort((a, b) => a.date.localeCompare(b.date));

  const newDaysOff = open.filter(({ is_off }) => is_off).map(({ date, name }) => ({ date, name }));
  const daysOff = [...term.daysOff, ...newDaysOff.map(({ date }) => date)];
  const questions = open
    .filter(({ is_off }) => !is_off)
    .map(({ date, name }) => ({ date, name, candidates: candidatesFor(term, daysOff, date) }));

  const change = changingTerm(schedule, withSettings(schedule, term, { daysOff }));
  const events = withDisplaced(schedule, change);
  const displaced = displacedBy(schedule, events);
  return { events, result: { days_off: newDaysOff, questions, displaced } };
}
