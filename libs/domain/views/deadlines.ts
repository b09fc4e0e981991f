import type { Deadline } from '#contracts/schedule/agenda';
import type { CalendarEvent } from '#contracts/schedule/calendar-event';
import type { Todo } from '#contracts/todos/todo';
import type { LocalDate } from '#contracts/values';
import { groupBy } from '#collections';
import { eventSpansOn } from '../time/event-spans';
import { deadlinesOf } from '../goals/deadlines';
import { localTimestamp, type Schedule } from '../schedule';

/** A calendar's entry that takes no time. One made by hand is an appointment without an end. */
export function isDeadline({ start, end, source }: CalendarEvent): boolean {
  return start === end && source.kind !== 'manual';
}

function ofGoals(schedule: Schedule): Deadline[] {
  return deadlinesOf(schedule).map(({ name, dueAt, goalId, isDone }) => ({
    name,
    due_at: localTimestamp(schedule, dueAt),
    task_class_id: goalId,
    done: isDone,
  }));
}

function ofTodos(schedule: Schedule, todos: readonly Todo[]): Deadline[] {
  return todos.flatMap(({ id, title, deadlineAt, completedAt }) => {
    if (deadlineAt === null) return [];
    const due_at = localTimestamp(schedule, deadlineAt);
    return [{ name: title, due_at, todo_id: id, done: completedAt !== null }];
  });
}

function ofCalendars(schedule: Schedule, dates: LocalDate[]): Deadline[] {
  const asWork = new Set(Object.values(schedule.goals).map(({ source }) => source?.uid));
  return dates
    .flatMap((date) => eventSpansOn(schedule, date))
    .filter(({ event }) => isDeadline(event) && !asWork.has(event.uid ?? ''))
    .map(({ event, startsAt }) => ({
      name: event.title,
      due_at: localTimestamp(schedule, startsAt),
      event_id: event.id,
      done: false,
    }));
}

/** Complete for the given dates, and in order within each. */
export function deadlinesByDate(
  schedule: Schedule,
  todos: readonly Todo[],
  dates: LocalDate[],
): Map<LocalDate, Deadline[]> {
  const all = [...ofGoals(schedule), ...ofTodos(schedule, todos), ...ofCalendars(schedule, dates)];
  return groupBy(
    all.sort((a, b) => a.due_at.localeCompare(b.due_at)),
    ({ due_at }) => due_at.slice(0, 10),
  );
}
