import type { ScheduleEvent } from '#contracts/schedule/events';
import type { Priority } from '#contracts/schedule/goal';
import type { Todo, TodoEvent } from '#contracts/todos/todo';
import { MAX_NAME_LENGTH } from '#contracts/values';
import { type Decision, fieldRefusal } from '../decider';
import { inThePast } from '../goals/goal-dates';
import { addGoal } from '../goals/save-goal';
import type { Schedule } from '../schedule';
import type { TodoList } from './todo-list';

const PRIORITY_BY_QUADRANT: Record<number, Priority> = {
  1: 'high',
  2: 'normal',
  3: 'normal',
  4: 'low',
};

/** The assignment that a to-do becomes. A second try, after a crash, finds the first one's. */
export function todoAsWork(
  schedule: Schedule,
  { id: todoId, title, quadrant, deadlineAt, completedAt }: Todo,
  minutes: number,
  now: Date,
): Decision<ScheduleEvent, number> {
  const name = title.trim();
  const made = Object.values(schedule.goals).find(
    (goal) => goal.todoId === todoId && goal.name === name,
  );
  if (made) return { events: [], result: made.id };
  if (completedAt) throw fieldRefusal('minutes', 'the task is completed, so it needs no time.');
  if (deadlineAt && new Date(deadlineAt) <= now) throw inThePast('deadline_at');
  if (name === '') throw fieldRefusal('title', 'an assignment needs one.', { code: 'required' });
  if (name.length > MAX_NAME_LENGTH) {
    const cause = { code: 'text-too-long', values: { max: MAX_NAME_LENGTH } } as const;
    throw fieldRefusal(
      'title',
      `an assignment's has at most ${MAX_NAME_LENGTH} characters.`,
      cause,
      'too-long',
    );
  }
  const spec = { name, minutes, dueAt: deadlineAt, priority: PRIORITY_BY_QUADRANT[quadrant] };
  const { events, result } = addGoal(schedule, { ...spec, kind: 'assignment' }, now, { todoId });
  return { events, result: result.goalId };
}

const todoIdsOf = ({ goals }: Schedule): number[] =>
  Object.values(goals).flatMap(({ todoId }) => todoId ?? []);

/** Keeps each to-do in one place when its assignment comes or goes. */
export function followingGoals(list: TodoList, before: Schedule, after: Schedule): TodoEvent[] {
  const [was, is] = [todoIdsOf(before), todoIdsOf(after)];
  const returning = list.removed.filter(({ id }) => was.includes(id) && !is.includes(id));
  const leaving = is.filter((id) => list.todos[id] && !was.includes(id));
  return [
    ...returning.map((todo): TodoEvent => ({ type: 'TodoAdded', todo })),
    ...leaving.map((todoId): TodoEvent => ({ type: 'TodoRemoved', todoId })),
  ];
}
