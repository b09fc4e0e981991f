import type { BodyOf, DataOf } from '#client/routes';
import type { Phrase } from '../i18n/i18n';

export type Goal = DataOf<'get', '/task-class/get'>;
export type GoalSummary = NonNullable<DataOf<'get', '/task-class/list'>['task_classes']>[number];
export type GoalChanges = NonNullable<BodyOf<'put', '/task-class/update'>>;
export type Round = Goal['rounds'][number];
export type Sitting = Goal['sittings'][number];

export const KIND_NAMES: Record<Goal['kind'], Phrase> = {
  assignment: 'Assignment',
  exam: 'Exam',
  habit: 'Habit',
  chapters: 'Chapters',
};

export const nextRoundOf = ({ rounds }: Pick<Goal, 'rounds'>): Round | undefined =>
  rounds.find(({ state }) => state === 'open');

/** The instant by which the goal's next work is due; for one with no deadline, its last day's end. */
export function nextDueOf(goal: GoalSummary): number {
  const unmet = goal.rounds.find(({ state }) => state !== 'done');
  return Date.parse(unmet?.due_at ?? goal.due_at ?? goal.end_date.replace('T00:00', 'T23:59'));
}

/** A sitting of an assignment or a habit has its goal's name, which is then not said twice. */
export const goalNameOf = ({ name, class_name }: { name: string; class_name: string }): string =>
  name.includes(class_name) ? '' : class_name;
