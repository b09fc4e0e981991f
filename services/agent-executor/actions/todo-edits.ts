import type { TodoEntry } from '#contracts/actions';
import { Refusal } from '#contracts/refusal';
import {
  CompleteTodo,
  CreateTodo,
  DeleteTodo,
  ReadTodos,
  ReopenTodo,
  UpdateTodo,
} from '#contracts/todos/calls';
import { localNow } from '#domain/schedule';
import { HOUR_MS } from '#time/wall-time';
import { wordingFor } from '../prompt/wording';
import type { ToolContext } from '../tools/tool';
import { END_OF_DAY, instantAt, minuteAt, needed } from './given';

const URGENT_WITHIN_MS = 48 * HOUR_MS;
const QUADRANTS = { urgent: 1, important: 2, simple: 3 };

/** An entry that has been checked, with the title of its to-do. */
export type TodoEdit = TodoEntry & { title: string };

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
    const title =
      todos.find(({ id }) => id === entry.id)?.title ?? (isRepeated ? `#${entry.id}` : undefined);
    if (title === undefined) throw new Refusal('todo-not-found', `There is no to-do ${entry.id}.`);
    return { ...entry, title: entry.title ?? title };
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

/** Carries out one entry, and says what it did. `index` keeps the commands of one call apart. */
export async function saveTodo(
  edit: TodoEdit,
  index: number,
  context: ToolContext,
): Promise<string> {
  const { calls, saved, now } = context;
  const callerFor = (step: string): ToolContext['caller'] => ({
    ...context.caller,
    commandId: `${context.caller.commandId}.${index}.${step}`,
  });
  const [words, { id: task_id, title, due, done }] = [wordingFor(context), edit];
  const deadline_at = due && instantAt(saved, due, END_OF_DAY);
  const details = words.list([
    words.todo,
    due ? words.due(words.moment(minuteAt(due, END_OF_DAY))) : '',
    done ? words.done : '',
  ]);

  if (task_id === undefined) {
    await calls.send(
      CreateTodo,
      { title, deadline_at, ...urgencyOf(deadline_at, now) },
      callerFor('add'),
    );
    return words.added(title, details);
  }
  if (edit.delete) {
    await calls.send(DeleteTodo, { task_id }, callerFor('delete'));
    return words.deleted(title);
  }
  await calls.send(UpdateTodo, { task_id, title, deadline_at }, callerFor('change'));
  if (done === true) await calls.send(CompleteTodo, { task_id }, callerFor('mark'));
  if (done === false) await calls.send(ReopenTodo, { task_id }, callerFor('mark'));
  return words.changed(title, details);
}
