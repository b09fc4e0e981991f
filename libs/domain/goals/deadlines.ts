import { groupBy } from '#collections';
import type { Schedule } from '../schedule';
import { storedRounds } from './expansion/rounds';
import { isDone } from './items';

export interface GoalDeadline {
  name: string;
  dueAt: string;
  goalId: number;
  isDone: boolean;
}

/** Every round of every assignment, and chapters that are due. An exam is an event instead. */
export function deadlinesOf(schedule: Schedule): GoalDeadline[] {
  const itemsByGoal = groupBy(Object.values(schedule.items), ({ classId }) => classId);
  return Object.values(schedule.goals).flatMap(
    ({ id: goalId, name, kind, dueAt, beforeEachLesson }) => {
      if (kind === 'exam' || !(dueAt ?? beforeEachLesson)) return [];
      const items = itemsByGoal.get(goalId) ?? [];
      const rounds = kind
        ? storedRounds(items)
        : [{ round: { dueAt: dueAt ?? '' }, sittings: items }];
      return rounds.map(({ round, sittings }) => ({
        name,
        dueAt: round.dueAt,
        goalId,
        isDone: sittings.every((item) => isDone(schedule, item)),
      }));
    },
  );
}
