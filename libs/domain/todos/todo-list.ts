import { Refusal } from '#contracts/refusal';
import { type Todo, todoCatalog, type TodoEvent } from '#contracts/todos/todo';
import { type ById, withEntry, withoutEntry } from '../by-id';
import { evolveBy } from '../decider';

export const MAX_RESTORABLE_TODOS = 20;

/** One user's to-dos, folded from their stream. */
export interface TodoList {
  lastId: number;
  todos: ById<Todo>;
  /** The latest that were deleted, which can be brought back. */
  removed: Todo[];
}

function withTodo(list: TodoList, { todo }: { todo: Todo }): TodoList {
  return {
    lastId: Math.max(list.lastId, todo.id),
    todos: withEntry(list.todos, todo.id, todo),
    removed: list.removed.filter(({ id }) => id !== todo.id),
  };
}

function withoutTodo(list: TodoList, { todoId }: { todoId: number }): TodoList {
  const removed = list.removed.concat(list.todos[todoId] ?? []).slice(-MAX_RESTORABLE_TODOS);
  return { ...list, todos: withoutEntry(list.todos, todoId), removed };
}

export const evolveTodos = evolveBy<TodoList, TodoEvent>({
  TodoAdded: withTodo,
  TodoChanged: withTodo,
  TodoPromoted: withTodo,
  TodoCompleted: withTodo,
  TodoReopened: withTodo,
  TodoRemoved: withoutTodo,
});

const NO_TODOS: TodoList = { lastId: 0, todos: {}, removed: [] };

export const todoFold = {
  catalog: todoCatalog,
  initial: NO_TODOS,
  evolve: evolveTodos,
  snapshotLayout: 2,
};

export function todoOf(list: TodoList, todoId: number): Todo {
  const todo = list.todos[todoId];
  if (!todo) throw new Refusal('todo-not-found', `There is no task ${todoId}.`);
  return todo;
}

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
