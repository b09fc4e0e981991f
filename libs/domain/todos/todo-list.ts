import { Refusal } from '#contracts/refusal';
import { type Todo, todoCatalog, type TodoEvent } from '#contracts/todos/todo';
import { type ById, withEntry, withoutEntry } from '../by-id';
import { evolveBy } from '../decider';

/** One user's to-dos, folded from their stream. */
export interface TodoList {
  lastId: number;
  todos: ById<Todo>;
}

function withTodo(list: TodoList, { todo }: { todo: Todo }): TodoList {
  return { lastId: Math.max(list.lastId, todo.id), todos: withEntry(list.todos, todo.id, todo) };
}

export const evolveTodos = evolveBy<TodoList, TodoEvent>({
  TodoAdded: withTodo,
  TodoChanged: withTodo,
  TodoPromoted: withTodo,
  TodoCompleted: withTodo,
  TodoReopened: withTodo,
  TodoRemoved: (list, { todoId }) => ({ ...list, todos: withoutEntry(list.todos, todoId) }),
});

const NO_TODOS: TodoList = { lastId: 0, todos: {} };

export const todoFold = {
  catalog: todoCatalog,
  initial: NO_TODOS,
  evolve: evolveTodos,
  snapshotLayout: 1,
};

export function todoOf(list: TodoList, todoId: number): Todo {
  const todo = list.todos[todoId];
  if (!todo) throw new Refusal('todo-not-found', `There is no task ${todoId}.`);
  return todo;
}
