import type { InputOf } from '#contracts/call';
import type { CreateTodo, TodoView, UpdateTodo } from '#contracts/todos/calls';
import type { Todo } from '#contracts/todos/todo';
import type { NewTodo, TodoChanges } from '#domain/todos/change-todos';
import { timestamp, wallClockText } from '#time/dates';

export function todoChangesOf(input: Omit<InputOf<typeof UpdateTodo>, 'task_id'>): TodoChanges {
  return {
    title: input.title,
    quadrant: input.priority_group,
    deadlineAt: input.deadline_at,
    urgentAt: input.urgency_threshold_at,
  };
}

export function newTodoOf(input: InputOf<typeof CreateTodo>): NewTodo {
  return { ...todoChangesOf(input), title: input.title, quadrant: input.priority_group };
}

export function todoView(todo: Todo, userId: number, timeZone: string): TodoView {
  const local = (instant: string): string => timestamp(new Date(instant), timeZone);
  return {
    id: todo.id,
    user_id: userId,
    title: todo.title,
    priority_group: todo.quadrant,
    status: todo.completedAt ? 'completed' : 'incomplete',
    is_completed: todo.completedAt !== null,
    deadline: todo.deadlineAt ? wallClockText(new Date(todo.deadlineAt), timeZone) : '',
    deadline_at: todo.deadlineAt && local(todo.deadlineAt),
    urgency_threshold_at: todo.urgentAt && local(todo.urgentAt),
    created_at: local(todo.createdAt),
    completed_at: todo.completedAt && local(todo.completedAt),
  };
}
