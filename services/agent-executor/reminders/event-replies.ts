import type { SavedEvent } from '#contracts/schedule/calendar-event';
import type { Occurrence } from '#domain/calendar/occurrences';
import { MINUTE_MS } from '#time/wall-time';
import { sayLead, sayRepetition } from '#language/dates/say-date';
import type { ToolOutcome } from '../tools/tool';
import type { Listener } from './listener';

interface Timed {
  start: number;
  end: number;
  allDay: boolean;
  rrule: string | null;
}

function sayTimes({ start, end, allDay, rrule }: Timed, listener: Listener): string {
  const [from, to] = [listener.localAt(start), listener.localAt(end)];
  const when = listener.say(allDay ? from.slice(0, 10) : `${from}/${to}`);
  return listener.words.list([when, ...(rrule ? [sayRepetition(rrule, listener.tongue)] : [])]);
}

export const sayOccurrence = ({ event, start, end }: Occurrence, listener: Listener): string =>
  sayTimes({ ...event, start, end }, listener);

/** A series is named by the occurrence that reminds next, as its first may be over. */
function timesOf({ start, end, all_day, rrule, reminders }: SavedEvent): Timed {
  const next = reminders.at(-1);
  const first = Date.parse(start);
  const shown = next ? Date.parse(next.due_at) + next.offset_minutes * MINUTE_MS : first;
  return { start: shown, end: shown + Date.parse(end) - first, allDay: all_day, rrule };
}

/** It promises only those that will come. */
function sayReminders(event: SavedEvent, { words, tongue }: Listener): string[] {
  const { reminder_offset_minutes: asked, reminders } = event;
  // One for this very moment is no longer listed, and still fires.
  const comes = (minutes: number): boolean =>
    minutes === 0 || reminders.some(({ offset_minutes }) => offset_minutes === minutes);
  const leads = (offsets: number[]): string =>
    words.list(offsets.map((minutes) => sayLead(minutes, tongue)));
  const passed = asked.filter((minutes) => !comes(minutes));
  return [
    passed.length > 0 ? words.tooLate(leads(passed)) : '',
    words.reminders(leads(asked.filter(comes))),
  ];
}

export function savedOutcome(
  verb: 'added' | 'changed',
  event: SavedEvent,
  remarks: string[],
  listener: Listener,
): ToolOutcome {
  const { words } = listener;
  const displaced = event.displaced.map(({ name }) => name);
  const say = words.sentences([
    words[verb](event.title, sayTimes(timesOf(event), listener)),
    ...sayReminders(event, listener),
    ...remarks,
    displaced.length > 0 ? words.displaced(words.list(displaced)) : '',
  ]);
  return { result: { event_id: event.id, start: event.start, reminders: event.reminders, say } };
}
