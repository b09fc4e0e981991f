import type { InputOf, OutputOf } from '#contracts/call';
import { Refusal } from '#contracts/refusal';
import type { ScheduleEvent } from '#contracts/schedule/events';
import type { AdoptHolidays, ChangedTerm, SetTermDay, Term } from '#contracts/schedule/term';
import type { LocalDate } from '#contracts/values';
import type { Decision } from '../decider';
import { type Schedule, termOn } from '../schedule';
import { dayOfWeekOf, daysBetween } from '#time/dates';
import { dateOf, holdsDate, weekOf } from '../time/grid';
import { changeTerm } from './change-term';
import { termOf, termView } from './term-views';

const FRIDAY = 5;
const MAX_DAYS_TO_MAKE_UP_DAY = 21;

type HolidayOffer = OutputOf<typeof AdoptHolidays>;

export function setTermDay(
  schedule: Schedule,
  { date, kind, follows }: InputOf<typeof SetTermDay>,
): Decision<ScheduleEvent, ChangedTerm> {
  const term = termOn(schedule, date);
  if (!term) throw new Refusal('outside-term', `No term holds ${date}.`);
  if ((kind === 'make_up') !== (follows !== undefined)) {
    throw new Refusal('invalid-input', 'follows: a make-up day needs it, and no other takes it.');
  }
  const days_off = term.daysOff.filter((other) => other !== date);
  const make_up_days = termView(term).make_up_days.filter((other) => other.date !== date);
  if (kind === 'off') days_off.push(date);
  if (follows) make_up_days.push({ date, follows });
  return changeTerm(schedule, { term_id: term.id, days_off, make_up_days });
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
  const days_off = [...term.daysOff, ...newDaysOff.map(({ date }) => date)];
  const questions = open
    .filter(({ is_off }) => !is_off)
    .map(({ date, name }) => ({ date, name, candidates: candidatesFor(term, days_off, date) }));

  const { events, result } = changeTerm(schedule, { term_id: term.id, days_off });
  return { events, result: { days_off: newDaysOff, questions, displaced: result.displaced } };
}
