import type { Todo, TodoEvent } from '#contracts/todos/todo';
import type { TodoList } from './todo-list';

const URGENT_QUADRANT_OF: Partial<Record<number, number>> = { 2: 1, 4: 3 };

export function isPastThreshold({ urgentAt }: Todo, now: Date): boolean {
  return urgentAt !== null && new Date(urgentAt) <= now;
}

/** The to-do as it stands at `now`: the very same object, unless its threshold promotes it. */
export function promoted(todo: Todo, now: Date): Todo {
  const quadrant = URGENT_QUADRANT_OF[todo.quadrant];
  if (!quadrant || todo.completedAt || !isPastThreshold(todo, now)) return todo;
  return { ...todo, quadrant };
}

export function duePromotions(list: TodoList, now: Date): TodoEvent[] {
  return Object.values(list.todos).flatMap((stored) => {
    const todo = promoted(stored, now);
    return todo === stored ? [] : [{ type: 'TodoPromoted', todo }];
  });
}
