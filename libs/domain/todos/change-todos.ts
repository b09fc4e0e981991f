import { isDeepStrictEqual } from 'node:util';
import { Refusal } from '#contracts/refusal';
import {
  MAX_OPEN_TODOS,
  MAX_TODOS_PER_USER,
  quadrant,
  type Todo,
  type TodoEvent,
} from '#contracts/todos/todo';
import { type Decision, decisionOf } from '../decider';
import {
  isPastThreshold,
  MAX_RESTORABLE_TODOS,
  promoted,
  type TodoList,
  todoOf,
} from './todo-list';

/** What is left out keeps its value, and `null` clears a time. */
export type TodoChanges = Partial<Pick<Todo, 'title' | 'quadrant' | 'deadlineAt' | 'urgentAt'>>;
export type NewTodo = TodoChanges & Pick<Todo, 'title' | 'quadrant'>;

function checkedQuadrant(given: number): number {
  if (quadrant.safeParse(given).success) return given;
  throw new Refusal('invalid-quadrant', 'priority_group runs from 1 to 4.');
}

function givenOrKept(
  instant: string | null | undefined,
  ifAbsent: string | null = null,
): string | null {
  if (instant === undefined) return ifAbsent;
  return instant && new Date(instant).toISOString();
}

function checkRoom(list: TodoList): void {
  const all = Object.values(list.todos);
  const isFull = all.length >= MAX_TODOS_PER_USER;
  if (!isFull && all.filter(({ completedAt }) => !completedAt).length < MAX_OPEN_TODOS) return;
  const [max, what] = isFull ? [MAX_TODOS_PER_USER, 'tasks'] : [MAX_OPEN_TODOS, 'open tasks'];
  throw new Refusal('limit-exceeded', `A user has at most ${max} ${what}.`).because({
    code: 'too-many',
    values: { max },
  });
}

/** A deadline that is brought forward to the threshold takes it along, as far ahead as it was. */
function thresholdUnder(deadlineAt: string | null, before: Todo): string | null {
  const { urgentAt } = before;
  if (!urgentAt || !deadlineAt || deadlineAt === before.deadlineAt || urgentAt < deadlineAt)
    return urgentAt;
  const lead = Math.max(0, Date.parse(before.deadlineAt ?? urgentAt) - Date.parse(urgentAt));
  return new Date(Date.parse(deadlineAt) - lead).toISOString();
}

export function addTodo(list: TodoList, fields: NewTodo, now: Date): Decision<TodoEvent, Todo> {
  checkRoom(list);
  const given: Todo = {
    id: list.lastId + 1,
    title: fields.title,
    quadrant: checkedQuadrant(fields.quadrant),
    deadlineAt: givenOrKept(fields.deadlineAt),
    urgentAt: givenOrKept(fields.urgentAt),
    createdAt: now.toISOString(),
    completedAt: null,
  };
  const todo = promoted(given, now);
  return { events: [{ type: 'TodoAdded', todo }], result: todo };
}

export function changeTodo(
  list: TodoList,
  todoId: number,
  changes: TodoChanges,
  now: Date,
): Decision<TodoEvent, Todo> {
  const stored = todoOf(list, todoId);
  const before = promoted(stored, now);
  const quadrant = checkedQuadrant(changes.quadrant ?? before.quadrant);
  // A threshold that has passed would at once overrule the quadrant that the user has just chosen.
  const dropsThreshold = quadrant !== before.quadrant && isPastThreshold(before, now);
  const deadlineAt = givenOrKept(changes.deadlineAt, before.deadlineAt);
  const edited: Todo = {
    ...before,
    title: changes.title ?? before.title,
    quadrant,
    deadlineAt,
    urgentAt: givenOrKept(
      changes.urgentAt,
      dropsThreshold ? null : thresholdUnder(deadlineAt, before),
    ),
  };
  const todo = promoted(edited, now);
  const isChanged = !isDeepStrictEqual(todo, stored);
  return { events: isChanged ? [{ type: 'TodoChanged', todo }] : [], result: todo };
}

export function deleteTodo(list: TodoList, todoId: number): Decision<TodoEvent> {
  return decisionOf([{ type: 'TodoRemoved', todoId: todoOf(list, todoId).id }]);
}

export function restoreTodo(list: TodoList, todoId: number): Decision<TodoEvent, Todo> {
  const todo = list.removed.find(({ id }) => id === todoId);
  if (!todo)
    throw new Refusal(
      'todo-not-found',
      `Task ${todoId} is not among the last ${MAX_RESTORABLE_TODOS} deleted.`,
    );
  checkRoom(list);
  return { events: [{ type: 'TodoAdded', todo }], result: todo };
}

/** One that is completed already is no error, and keeps its time of completion. */
export function completeTodo(
  list: TodoList,
  todoId: number,
  now: Date,
): Decision<TodoEvent, { wasCompleted: boolean }> {
  const before = promoted(todoOf(list, todoId), now);
  const wasCompleted = before.completedAt !== null;
  const todo = { ...before, completedAt: now.toISOString() };
  return {
    events: wasCompleted ? [] : [{ type: 'TodoCompleted', todo }],
    result: { wasCompleted },
  };
}

export function reopenTodo(list: TodoList, todoId: number): Decision<TodoEvent> {
  const todo = todoOf(list, todoId);
  if (!todo.completedAt) {
    throw new Refusal('todo-not-completed', `Task ${todoId} is not completed.`);
  }
  return decisionOf([{ type: 'TodoReopened', todo: { ...todo, completedAt: null } }]);
}
