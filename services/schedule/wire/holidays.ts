import type { InputOf, OutputOf } from '#contracts/call';
import type { ScheduleCommand } from '#contracts/schedule/commands';
import type { ScheduleEvent } from '#contracts/schedule/events';
import type { AdoptHolidays, Holiday } from '#contracts/schedule/term';
import { decideAll } from '#domain/decide';
import type { Decision } from '#domain/decider';
import { afterEvents } from '#domain/evolve';
import { displacedBy } from '#domain/placements/displacement';
import { type Schedule, termOf } from '#domain/schedule';
import { daysToMakeUp, isOrdinaryDay } from '#domain/terms/special-days';
import { dayOfWeekOf } from '#time/dates';
import { weekOf } from '#time/weeks';

type HolidayRequest = InputOf<typeof AdoptHolidays>;

/** The holidays that a term does not have yet, each once and in order. */
function newHolidays(schedule: Schedule, { term_id, holidays }: HolidayRequest): Holiday[] {
  const term = termOf(schedule, term_id);
  return [...new Map(holidays.map((holiday) => [holiday.date, holiday])).values()]
    .filter(({ date }) => isOrdinaryDay(term, date))
    .sort((a, b) => a.date.localeCompare(b.date));
}

function adoptingHolidays(schedule: Schedule, request: HolidayRequest): ScheduleCommand[] {
  const dates = newHolidays(schedule, request).flatMap(({ date, is_off }) => (is_off ? date : []));
  return dates.length > 0 ? [{ type: 'SetDays', dates, as: 'off' }] : [];
}

/** Make-up days come back as questions, since no notice says which day they follow. */
function holidayReply(
  before: Schedule,
  events: ScheduleEvent[],
  request: HolidayRequest,
): OutputOf<typeof AdoptHolidays> {
  const [holidays, term] = [
    newHolidays(before, request),
    termOf(afterEvents(before, events), request.term_id),
  ];
  return {
    days_off: holidays.filter(({ is_off }) => is_off).map(({ date, name }) => ({ date, name })),
    questions: holidays
      .filter(({ is_off }) => !is_off)
      .map(({ date, name }) => ({
        date,
        name,
        candidates: daysToMakeUp(term, date).map((off) => ({
          date: off,
          week: weekOf(term, off),
          day_of_week: dayOfWeekOf(off),
        })),
      })),
    displaced: displacedBy(before, events),
  };
}

export function adoptHolidays(
  schedule: Schedule,
  request: HolidayRequest,
  now: Date,
): Decision<ScheduleEvent, OutputOf<typeof AdoptHolidays>> {
  const events = decideAll(schedule, adoptingHolidays(schedule, request), now);
  return { events, result: holidayReply(schedule, events, request) };
}
