import type { LocalDate } from '#contracts/values';
import { range } from '#collections';
import type { Calendar } from '#rules/calendar';
import { addDays, dayOfWeekOf, daysBetween } from '#time/dates';
import { DAY_MINUTES, minuteOfDay, minuteOn } from '#time/span';
import { currentTerm, type Schedule, termOn } from '../schedule';
import { bellsOn } from '../time/bells';
import { weekOf } from '../time/grid';

/** Three years, and a month to spare. */
export const MAX_CALENDAR_DAYS = 1130;

/** The days from one date through another, or as many of them as a calendar holds. */
export function calendarOf(schedule: Schedule, from: LocalDate, to: LocalDate): Calendar {
  const [term, start] = [currentTerm(schedule), minuteOn(from)];
  return range(0, Math.min(daysBetween(from, to), MAX_CALENDAR_DAYS - 1)).map((offset) => {
    const [date, midnight] = [addDays(from, offset), start + offset * DAY_MINUTES];
    return {
      date,
      midnight,
      weekday: dayOfWeekOf(date),
      week: weekOf(term, date),
      sections: bellsOn(schedule, date).map((bells) => ({
        start: midnight + minuteOfDay(bells.start),
        end: midnight + minuteOfDay(bells.end),
      })),
      parts: termOn(schedule, date)?.dayParts ?? [],
    };
  });
}
