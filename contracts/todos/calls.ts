import { z } from 'zod';
import { scheduleCall } from '../call';
import { workMinutes } from '../schedule/goal-commands';
import { id, instant, noInput, noOutput } from '../values';
import { MAX_TODO_TITLE_LENGTH, quadrant, todo } from './todo';

const title = z.string().max(MAX_TODO_TITLE_LENGTH);
const dueTime = instant.refine(
  (text) => text >= '1971' && text < '3000',
  'Expected a year from 1971 to 2999',
);
const times = { deadline_at: dueTime.nullish(), urgency_threshold_at: dueTime.nullish() };
// Its range is left to the decider, which refuses it with its own code.
const priorityGroup = z.int().describe('The quadrant, from 1 to 4.');
const length = {
  minutes: workMinutes
    .optional()
    .describe('With a length, it leaves the list and becomes an assignment.'),
};
const ofTodo = { task_id: z.int() };

const todoView = z.object({
  id,
  user_id: id,
  title: z.string(),
  priority_group: quadrant,
  status: z.enum(['incomplete', 'completed']),
  is_completed: z.boolean(),
  deadline: z.string().describe("`YYYY-MM-DD HH:mm:ss` in the term's zone, or empty."),
  deadline_at: instant.nullable(),
  urgency_threshold_at: instant.nullable(),
  created_at: instant,
  completed_at: instant.nullable(),
  task_class_id: id.optional().describe('The assignment that it has just become.'),
});
export type TodoView = z.infer<typeof todoView>;

export const CreateTodo = scheduleCall('CreateTodo', {
  input: z.object({ title, priority_group: priorityGroup, ...times, ...length }),
  output: todoView,
});

/** A field that is left out keeps its value; `null` clears a time. */
export const UpdateTodo = scheduleCall('UpdateTodo', {
  input: z.strictObject({
    ...ofTodo,
    title: title.optional(),
    priority_group: priorityGroup.optional(),
    ...times,
    ...length,
  }),
  output: todoView,
});

export const DeleteTodo = scheduleCall('DeleteTodo', {
  input: z.strictObject(ofTodo),
  output: noOutput,
});

export const RestoreTodo = scheduleCall('RestoreTodo', {
  input: z.strictObject(ofTodo),
  output: todoView,
});

export const CompleteTodo = scheduleCall('CompleteTodo', {
  input: z.object(ofTodo),
  output: z.object({
    task_id: id,
    is_completed: z.literal(true),
    already_completed: z.boolean(),
    status: z.literal('completed'),
  }),
});

export const ReopenTodo = scheduleCall('ReopenTodo', {
  input: z.object(ofTodo),
  output: z.object({
    task_id: id,
    is_completed: z.literal(false),
    status: z.literal('uncompleted'),
  }),
});

export const ListTodos = scheduleCall('ListTodos', { input: noInput, output: z.array(todoView) });

/** The to-dos as their events hold them, with promotions applied. */
export const ReadTodos = scheduleCall('ReadTodos', {
  input: noInput,
  output: z.object({ todos: z.array(todo), timeZone: z.string() }),
});
