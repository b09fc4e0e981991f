import { z } from 'zod';
import { CreateTodo, ReadTodos } from '#contracts/todos/calls';
import { MAX_TODO_TITLE_LENGTH, type Todo } from '#contracts/todos/todo';
import { name } from '#contracts/values';
import { HOUR_MS } from '#time/wall-time';
import { defineTool } from '../tools/tool';
import { Listener } from './listener';

const URGENT_WITHIN_MS = 48 * HOUR_MS;
const DEFAULT_LIMIT = 5;
const MAX_LIMIT = 20;

const quadrant = z.int().min(1).max(4);
const isoOf = (instant: number): string => new Date(instant).toISOString();

/** A day or a range is due in its last second. */
const lastSecondOf = (words: string, listener: Listener): number =>
  listener.windowOf(listener.read(words)).to - 1000;

function fallbackQuadrant(deadline: number | undefined, now: Date): number {
  if (deadline === undefined) return 3;
  return deadline - now.getTime() <= URGENT_WITHIN_MS ? 1 : 2;
}

function detailsOf(group: number, deadline: number | undefined, listener: Listener): string[] {
  const due = deadline && listener.words.due(listener.say(listener.localAt(deadline)));
  return [due, listener.words.quadrants[group - 1]].flatMap((part) => (part ? [part] : []));
}

export const quickNote = defineTool({
  name: 'quick_note',
  description:
    "Add a to-do. deadline: the user's words. quadrant: 1 urgent, 2 important, 3 simple, 4 complex.",
  effect: 'write',
  input: z.strictObject({
    title: z.string().trim().min(1).max(MAX_TODO_TITLE_LENGTH),
    deadline: name.optional(),
    quadrant: quadrant.optional(),
  }),
  async run({ title, deadline, quadrant: given }, context) {
    const listener = new Listener(context);
    const { words } = listener;
    const due = deadline === undefined ? undefined : lastSecondOf(deadline, listener);
    if (due !== undefined && due < +context.now) listener.refusePast(listener.localAt(due));

    const group = given ?? fallbackQuadrant(due, context.now);
    const urgentAt = due === undefined ? 0 : due - URGENT_WITHIN_MS;
    const todo = {
      title,
      priority_group: group,
      deadline_at: due === undefined ? null : isoOf(due),
      urgency_threshold_at: urgentAt > +context.now ? isoOf(urgentAt) : null,
    };
    const { id, deadline_at } = await context.calls.send(CreateTodo, todo, context.caller);
    const say = words.sentences([
      words.noted(title, words.list(detailsOf(group, due, listener))),
      deadline ? listener.sayAlternatives(listener.read(deadline)) : '',
    ]);
    return { result: { todo_id: id, quadrant: group, deadline_at, say } };
  },
});

const deadlineOf = ({ deadlineAt }: Todo): number | undefined =>
  deadlineAt === null ? undefined : Date.parse(deadlineAt);

const SORT_KEYS = {
  deadline: deadlineOf,
  priority: (todo: Todo): number => todo.quadrant,
  id: (todo: Todo): number => todo.id,
};

const query = z.strictObject({
  quadrant: quadrant.optional(),
  keyword: name.optional(),
  deadline_before: name.optional(),
  deadline_after: name.optional(),
  include_completed: z.boolean().optional(),
  sort_by: z.enum(['deadline', 'priority', 'id']).optional(),
  order: z.enum(['asc', 'desc']).optional(),
  limit: z.int().min(1).optional(),
});
type Query = z.infer<typeof query>;

function filtered(todos: Todo[], filter: Query, listener: Listener): Todo[] {
  const { deadline_after: after, deadline_before: before, keyword = '' } = filter;
  const from = after ? listener.windowOf(listener.read(after)).from : -Infinity;
  const to = before ? lastSecondOf(before, listener) : Infinity;
  const isInTime = (due?: number): boolean =>
    due === undefined ? !after && !before : from <= due && due <= to;
  return todos.filter(
    (todo) =>
      (filter.include_completed === true || todo.completedAt === null) &&
      (filter.quadrant ?? todo.quadrant) === todo.quadrant &&
      todo.title.toLowerCase().includes(keyword.toLowerCase()) &&
      isInTime(deadlineOf(todo)),
  );
}

/** Those without a deadline come last in either order. */
function sorted(todos: Todo[], { sort_by = 'deadline', order }: Query): Todo[] {
  const rankOf = (todo: Todo): number => {
    const key = SORT_KEYS[sort_by](todo);
    return key === undefined ? Number.MAX_SAFE_INTEGER : key * (order === 'desc' ? -1 : 1);
  };
  return todos.toSorted((a, b) => rankOf(a) - rankOf(b));
}

export const queryTasks = defineTool({
  name: 'query_tasks',
  description: 'List to-dos.',
  effect: 'read',
  input: query,
  async run(input, context) {
    const listener = new Listener(context);
    const { words } = listener;
    const { todos } = await context.calls.send(ReadTodos, {}, context.caller);
    const all = sorted(filtered(todos, input, listener), input);
    const shown = all.slice(0, Math.min(input.limit ?? DEFAULT_LIMIT, MAX_LIMIT));

    const lines = shown.map((todo) => {
      const details = detailsOf(todo.quadrant, deadlineOf(todo), listener);
      return `- ${todo.title}: ${words.list(todo.completedAt ? [...details, words.done] : details)}`;
    });
    if (all.length > shown.length) lines.push(words.more(all.length - shown.length));
    const say = lines.join('\n') || words.noTodos;
    return { result: { total: all.length, todo_ids: shown.map(({ id }) => id), say } };
  },
});
