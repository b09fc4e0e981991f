import type { TodoEntry } from '#contracts/actions';
import { Refusal } from '#contracts/refusal';
import {
  CompleteTodo,
  CreateTodo,
  DeleteTodo,
  ReadTodos,
  ReopenTodo,
  RestoreTodo,
  UpdateTodo,
} from '#contracts/todos/calls';
import type { Todo, TodoChange } from '#contracts/todos/todo';
import { localNow } from '#domain/schedule';
import { HOUR_MS } from '#time/wall-time';
import { wordingFor } from '../../prompt/wording';
import type { ToolContext } from '../tool';
import { END_OF_DAY, instantOfLocalTime, minuteAt, needed } from './given';

const URGENT_WITHIN_MS = 48 * HOUR_MS;
const QUADRANTS = { urgent: 1, important: 2, simple: 3 };

/** An entry that has been checked, with its to-do as it was. */
export type TodoEdit = TodoEntry & { title: string; before?: Todo };

/** Checks every entry before any is carried out. To-dos are not part of the draft. */
export async function todoEditsOf(entries: TodoEntry[], context: ToolContext): Promise<TodoEdit[]> {
  const { calls, caller, saved, now } = context;
  const { todos = [] } = entries.some(({ id }) => id)
    ? await calls.send(ReadTodos, {}, caller)
    : {};
  const words = wordingFor(context);
  return entries.map((entry) => {
    const due = entry.due ? minuteAt(entry.due, END_OF_DAY) : Infinity;
    if (due < localNow(saved, now))
      throw new Refusal('invalid-input', words.past(words.moment(due)));
    if (entry.id === undefined && !entry.delete)
      return { ...entry, title: needed(entry.title, 'title') };
    // After a crash the call is made again, and what it deleted is gone already.
    const isRepeated = entry.delete && context.conversation.openCalls[0]?.basis;
    const before = todos.find(({ id }) => id === entry.id);
    const title = before?.title ?? (isRepeated ? `#${entry.id}` : undefined);
    if (title === undefined) throw new Refusal('todo-not-found', `There is no to-do ${entry.id}.`);
    return { ...entry, title: entry.title ?? title, before };
  });
}

function urgencyOf(
  deadline: string | undefined,
  now: Date,
): { priority_group: number; urgency_threshold_at?: string } {
  if (deadline === undefined) return { priority_group: QUADRANTS.simple };
  const urgentAt = new Date(Date.parse(deadline) - URGENT_WITHIN_MS);
  return urgentAt <= now
    ? { priority_group: QUADRANTS.urgent }
    : { priority_group: QUADRANTS.important, urgency_threshold_at: urgentAt.toISOString() };
}

/** Keeps the commands of one call apart. */
const callerFor = (
  { caller }: ToolContext,
  index: number,
  step: string,
): ToolContext['caller'] => ({
  ...caller,
  commandId: `${caller.commandId}.${index}.${step}`,
});

/** Carries out one entry, and says what it did. */
export async function saveTodo(
  edit: TodoEdit,
  index: number,
  context: ToolContext,
): Promise<{ said: string; change: TodoChange }> {
  const { calls, saved, now } = context;
  const as = (step: string): ToolContext['caller'] => callerFor(context, index, step);
  const [words, { id: task_id, title, due, done, before }] = [wordingFor(context), edit];
  const deadline_at = due && instantOfLocalTime(saved, due, END_OF_DAY);
  const details = words.list([
    words.todo,
    due ? words.due(words.moment(minuteAt(due, END_OF_DAY))) : '',
    done ? words.done : '',
  ]);

  if (task_id === undefined) {
    const fields = { title, deadline_at, ...urgencyOf(deadline_at, now) };
    const { id } = await calls.send(CreateTodo, fields, as('add'));
    return { said: words.added(title, details), change: { id, title } };
  }
  const isMarked = done !== undefined && done !== Boolean(before?.completedAt);
  const change = { id: task_id, title, before, isDeleted: edit.delete, isMarked };
  if (edit.delete) {
    await calls.send(DeleteTodo, { task_id }, as('delete'));
    return { said: words.deleted(title), change };
  }
  await calls.send(UpdateTodo, { task_id, title, deadline_at }, as('change'));
  if (isMarked) await calls.send(done ? CompleteTodo : ReopenTodo, { task_id }, as('mark'));
  return { said: words.changed(title, details), change };
}

export async function undoTodoChanges(changes: TodoChange[], context: ToolContext): Promise<void> {
  const { calls } = context;
  for (const [index, { id: task_id, before, isDeleted, isMarked }] of changes
    .toReversed()
    .entries()) {
    const as = (step: string): ToolContext['caller'] => callerFor(context, index, step);
    if (isDeleted) await calls.send(RestoreTodo, { task_id }, as('restore'));
    else if (!before) await calls.send(DeleteTodo, { task_id }, as('delete'));
    else {
      const { title, deadlineAt: deadline_at, completedAt } = before;
      await calls.send(UpdateTodo, { task_id, title, deadline_at }, as('change'));
      if (isMarked)
        await calls.send(completedAt ? CompleteTodo : ReopenTodo, { task_id }, as('mark'));
    }
  }
}
