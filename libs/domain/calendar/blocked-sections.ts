import { DateTime } from 'luxon';
import type { CalendarEvent } from '#contracts/schedule/calendar-event';
import type { LocalDate } from '#contracts/values';
import { range } from '../collections';
import { type Schedule, termOn } from '../schedule';
import { instantsOf, type Sections } from '../time/grid';

export interface BlockedSections extends Sections {
  event: CalendarEvent;
}

/** A timed event blocks every section that it touches. */
export function blockedSectionsOn(schedule: Schedule, date: LocalDate): BlockedSections[] {
  const term = termOn(schedule, date);
  if (!term) return [];

  const timedEvents = Object.values(schedule.calendarEvents).filter((event) => !event.allDay);
  return timedEvents.flatMap((event) => {
    const zone = event.timeZone ?? term.timeZone;
    const start = DateTime.fromISO(event.start, { zone }).toJSDate();
    const end = DateTime.fromISO(event.end, { zone }).toJSDate();
    const touched = range(1, term.sections.length).filter((section) => {
      const bell = instantsOf(term, { date, startSection: section, endSection: section });
      return start < end && start < bell.end && bell.start < end;
    });
    if (touched.length === 0) return [];
    return [{ event, startSection: Math.min(...touched), endSection: Math.max(...touched) }];
  });
}
