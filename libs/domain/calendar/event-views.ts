import { Refusal } from '#contracts/refusal';
import type { CalendarEvent, EventView, OccurrenceView } from '#contracts/schedule/calendar-event';
import { timestamp } from '#time/dates';
import { DAY_MS, instantOf, MINUTE_MS, wallTimeOf } from '#time/wall-time';
import {
  type InstantRange,
  isRecurring,
  nextOccurrence,
  type Occurrence,
  occurrencesOf,
  occurrencesTouching,
} from '../recurrence/occurrences';
import { currentTerm, type Schedule } from '../schedule';
import { blocksStudy } from '../time/event-spans';
import { seriesOfInstance } from './series';

const MAX_OCCURRENCES_LISTED = 20_000;
const MAX_YEARS_LISTED = 30;

export function eventsMatching(schedule: Schedule, keyword = ''): CalendarEvent[] {
  return Object.values(schedule.calendarEvents).filter(({ title }) =>
    title.toLowerCase().includes(keyword.toLowerCase()),
  );
}

export function viewOfEvent(schedule: Schedule, event: CalendarEvent, now: Date): EventView {
  const termZone = currentTerm(schedule).timeZone;
  const zone = event.timeZone ?? termZone;
  const written = (instant: number): string => timestamp(new Date(instant), termZone);
  const reminders = event.reminderOffsetMinutes.flatMap((minutes) => {
    const lead = minutes * MINUTE_MS;
    const next = nextOccurrence(event, termZone, now.getTime() + lead);
    return next ? [{ offset_minutes: minutes, due_at: written(next.start - lead) }] : [];
  });
  return {
    id: event.id,
    title: event.title,
    start: written(instantOf(wallTimeOf(event.start), zone)),
    end: written(instantOf(wallTimeOf(event.end), zone)),
    all_day: event.allDay,
    time_zone: zone,
    rrule: event.rrule,
    series_id: seriesOfInstance(schedule, event)?.id ?? null,
    location: event.location,
    description: event.description,
    busy: blocksStudy(event),
    source: event.source.kind,
    reminder_offset_minutes: event.reminderOffsetMinutes,
    reminders,
  };
}

/** The occurrences of all the events, in order. */
export function occurrencesIn(
  schedule: Schedule,
  window: InstantRange,
  { overlapping = false } = {},
): Occurrence[] {
  if (window.to < window.from) throw new Refusal('invalid-input', 'to: it lies before `from`.');
  if (window.to - window.from > MAX_YEARS_LISTED * 366 * DAY_MS) {
    throw new Refusal('limit-exceeded', `Ask for at most ${MAX_YEARS_LISTED} years at a time.`);
  }
  const expand = overlapping ? occurrencesTouching : occurrencesOf;
  const found: Occurrence[] = [];
  for (const event of Object.values(schedule.calendarEvents)) {
    for (const occurrence of expand(event, currentTerm(schedule).timeZone, window)) {
      if (found.push(occurrence) <= MAX_OCCURRENCES_LISTED) continue;
      const message = `That range holds over ${MAX_OCCURRENCES_LISTED} occurrences. Narrow it.`;
      throw new Refusal('limit-exceeded', message);
    }
  }
  return found.sort((a, b) => a.start - b.start || a.end - b.end);
}

export function viewOfOccurrence({ event, start, end }: Occurrence, zone: string): OccurrenceView {
  return {
    event_id: event.id,
    start: timestamp(new Date(start), zone),
    end: timestamp(new Date(end), zone),
    summary: event.title,
    all_day: event.allDay,
    location: event.location,
    recurring: isRecurring(event),
    source: event.source.kind,
  };
}
