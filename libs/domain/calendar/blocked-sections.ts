import type { CalendarEvent } from '#contracts/schedule/calendar-event';
import type { Term } from '#contracts/schedule/term';
import type { LocalDate } from '#contracts/values';
import { groupBy, memoize, range } from '#collections';
import { type Schedule, termOn } from '../schedule';
import type { Sections } from '../time/grid';
import { occurrencesTouching } from './occurrences';
import { DAY_MS, dayOf, instantOf, wallTimeAt, wallTimeOf } from '#time/wall-time';

export interface BlockedSections extends Sections {
  event: CalendarEvent;
}

interface DayBlock extends BlockedSections {
  day: number;
}

const timeOfDay = (clockTime: string): number => wallTimeOf(`1970-01-01T${clockTime}`);

/** Remembered per event, so that changing one event expands only that one again. */
const blocksIn = memoize((term: Term) => {
  const zone = term.timeZone;
  const firstDay = dayOf(wallTimeOf(term.startDate));
  const endDay = firstDay + term.weeks * 7;
  const window = { from: instantOf(firstDay * DAY_MS, zone), to: instantOf(endDay * DAY_MS, zone) };
  const bells = term.sections.map(({ start, end }) => ({
    start: timeOfDay(start),
    end: timeOfDay(end),
  }));

  return memoize((event: CalendarEvent): DayBlock[] => {
    const blocks: DayBlock[] = [];
    let coveredUntil = window.from;
    for (const occurrence of occurrencesTouching(event, zone, window)) {
      // Occurrences that outlast their interval would otherwise block each day many times over.
      const from = Math.max(occurrence.start, coveredUntil);
      coveredUntil = Math.min(occurrence.end, window.to);
      if (from >= coveredUntil) continue;

      const [start, end] = [wallTimeAt(from, zone), wallTimeAt(coveredUntil, zone)];
      for (const day of range(dayOf(start), dayOf(end))) {
        const midnight = day * DAY_MS;
        const startSection = bells.findIndex((bell) => start < midnight + bell.end) + 1;
        const endSection = bells.findLastIndex((bell) => midnight + bell.start < end) + 1;
        if (startSection > 0 && startSection <= endSection) {
          blocks.push({ event, day, startSection, endSection });
        }
      }
    }
    return blocks;
  });
});

const blocksByDay = memoize((term: Term) =>
  memoize((events: Schedule['calendarEvents']) => {
    const blocking = Object.values(events).filter(({ busy, allDay }) => busy && !allDay);
    return groupBy(blocking.flatMap(blocksIn(term)), ({ day }) => day);
  }),
);

/** A busy, timed event blocks every section that it touches. */
export function blockedSectionsOn(schedule: Schedule, date: LocalDate): readonly BlockedSections[] {
  const term = termOn(schedule, date);
  if (!term) return [];
  return blocksByDay(term)(schedule.calendarEvents).get(dayOf(wallTimeOf(date))) ?? [];
}
