import { z } from 'zod';
import { defineEvent, EventCatalog, type EventOf } from '../event-catalog';
import { id } from '../values';

export const MAX_OPEN_TODOS = 5000;
/** With the completed ones: ten a day for over twenty years. */
export const MAX_TODOS_PER_USER = 100_000;
export const MAX_TODO_TITLE_LENGTH = 500;

export const quadrant = z
  .int()
  .min(1)
  .max(4)
  .describe('1 important and urgent, 2 important, 3 simple, 4 complex and unimportant.');

const utcInstant = z.iso.datetime();

/** A four-quadrant task. It takes no time in the calendar. */
export const todo = z.object({
  id,
  title: z.string(),
  quadrant,
  deadlineAt: utcInstant.nullable(),
  /** From then on quadrant 2 counts as 1, and 4 as 3. */
  urgentAt: utcInstant.nullable(),
  createdAt: utcInstant,
  completedAt: utcInstant.nullable(),
});
export type Todo = z.infer<typeof todo>;

/** Enough to take one change back. A to-do that was added has no `before`. */
export const todoChange = z.object({
  id,
  title: z.string(),
  before: todo.optional(),
  isDeleted: z.boolean().optional(),
  isMarked: z.boolean().optional().describe('It was completed or reopened.'),
});
export type TodoChange = z.infer<typeof todoChange>;

const schemas = [
  defineEvent('TodoAdded', 'A to-do was added.', { todo }),
  defineEvent('TodoChanged', "A to-do's title, quadrant or times changed.", { todo }),
  defineEvent('TodoPromoted', 'A to-do passed its urgency threshold.', { todo }),
  defineEvent('TodoCompleted', 'A to-do was completed.', { todo }),
  defineEvent('TodoReopened', 'A completed to-do was opened again.', { todo }),
  defineEvent('TodoRemoved', 'A to-do was deleted.', { todoId: id }),
] as const;

export type TodoEvent = EventOf<typeof schemas>;
export const todoCatalog = new EventCatalog<TodoEvent>(schemas);
