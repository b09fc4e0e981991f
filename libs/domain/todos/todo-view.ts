import type { TodoView } from '#contracts/todos/calls';
import type { Todo } from '#contracts/todos/todo';
import { timestamp, wallClockText } from '#time/dates';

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
