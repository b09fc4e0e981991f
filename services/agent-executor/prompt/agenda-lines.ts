import type { AgendaDay, AgendaEvent } from '#contracts/schedule/agenda';
import { addDays } from '#time/dates';
import type { Wording } from './wording';

/** One thing on a day. `ref` is how a tool call names it. */
export interface AgendaLine {
  text: string;
  ref: string;
}

function timesOfEvent(event: AgendaEvent, { date }: AgendaDay, words: Wording): string {
  const { start_time, end_time, end_date } = event;
  if (event.all_day) return words.allDay;
  if (event.date === end_date && start_time === end_time) return start_time;
  const endsToday =
    end_date === date ||
    (event.date === date && end_time <= start_time && end_date === addDays(date, 1));
  return `${event.date === date ? start_time : '…'}–${endsToday ? end_time : '…'}`;
}

function deadlineRef({ task_class_id, todo_id, event_id }: AgendaDay['deadlines'][number]): string {
  if (task_class_id) return `work ${task_class_id}`;
  return todo_id ? `todo ${todo_id}` : `event ${event_id}`;
}

/** Everything on a day of the agenda, in the order of the clock. */
export function linesOf(day: AgendaDay, words: Wording): AgendaLine[] {
  const line = (
    at: string,
    when: string,
    ref: string,
    ...parts: string[]
  ): AgendaLine & { at: string } => ({
    at,
    ref,
    text: `${when} ${words.list(parts)}`,
  });
  return [
    ...day.lessons.map(({ start_time, end_time, course_id, name, location }) =>
      line(start_time, `${start_time}–${end_time}`, `course ${course_id}`, name, location),
    ),
    ...day.items.map(({ start_time, end_time, task_item_id, name, class_name, progress }) => {
      const title = name.includes(class_name) ? name : `${class_name}: ${name}`;
      const mark = progress === 'open' ? '' : words[progress];
      return line(start_time, `${start_time}–${end_time}`, `task ${task_item_id}`, title, mark);
    }),
    ...[...day.continuing, ...day.events].map((event) => {
      const at = event.date === day.date ? event.start_time : '';
      return line(
        at,
        timesOfEvent(event, day, words),
        `event ${event.event_id}`,
        event.name,
        event.location,
      );
    }),
    ...day.deadlines.map((deadline) => {
      const at = deadline.due_at.slice(11, 16);
      return line(
        at,
        words.due(at),
        deadlineRef(deadline),
        deadline.name,
        deadline.done ? words.done : '',
      );
    }),
  ].sort((a, b) => a.at.localeCompare(b.at));
}
