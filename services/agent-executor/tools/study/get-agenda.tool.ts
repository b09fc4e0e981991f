import { z } from 'zod';
import { Refusal } from '#contracts/refusal';
import type { AgendaDay, AgendaEntry } from '#contracts/schedule/agenda';
import { localDate } from '#contracts/values';
import { daysBetween } from '#time/dates';
import { agenda } from '#domain/views/agenda';
import { defineTool } from '../tool';

const MAX_DAYS = 62;

export interface AgendaLine {
  kind: 'course' | 'task' | 'event';
  name: string;
  time: string;
  sections: string;
  location?: string;
  task_id?: number;
  progress?: string;
}

export interface AgendaResult {
  /** The tasks are shown as the draft has them. */
  has_unsaved_changes: boolean;
  days: {
    date: string;
    week: number | null;
    day_of_week: number;
    day_off?: true;
    entries: AgendaLine[];
  }[];
}

function lineOf(
  kind: AgendaLine['kind'],
  { name, start_time, end_time, start_section, end_section }: AgendaEntry,
): AgendaLine {
  return {
    kind,
    name,
    time: `${start_time}-${end_time}`,
    sections: `${start_section}-${end_section}`,
  };
}

function linesOf({ lessons, items, events }: AgendaDay): AgendaLine[] {
  return [
    ...lessons.map((lesson) => ({ ...lineOf('course', lesson), location: lesson.location })),
    ...items.map((item) => ({
      ...lineOf('task', item),
      task_id: item.task_item_id,
      progress: item.progress,
    })),
    ...events.map((event) => lineOf('event', event)),
  ].sort((a, b) => a.time.localeCompare(b.time));
}

export const getAgenda = defineTool({
  name: 'get_agenda',
  description: 'Courses, tasks and events between two dates.',
  effect: 'read',
  input: z.strictObject({ from: localDate, to: localDate.optional() }),
  run: ({ from, to = from }, { draft, now }) => {
    const days = daysBetween(from, to) + 1;
    if (days < 1 || days > MAX_DAYS)
      throw new Refusal(
        'invalid-input',
        `from and to must be in order, and span at most ${MAX_DAYS} days.`,
      );
    const result: AgendaResult = {
      has_unsaved_changes: draft.changes.length > 0,
      days: agenda(draft.schedule, from, to, now).days.map((day) => ({
        date: day.date,
        week: day.week,
        day_of_week: day.day_of_week,
        day_off: day.day_off || undefined,
        entries: linesOf(day),
      })),
    };
    return { result };
  },
});
