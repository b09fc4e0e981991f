import { groupBy } from '#collections';
import { type Goal, type Item, MAX_ROUNDS, type Round } from '#contracts/schedule/goal';
import { addDays } from '#time/dates';
import { minuteOn } from '#time/span';
import type { Schedule } from '../../schedule';
import { allLessons } from '../../time/lessons';
import type { LocalClock } from '../../time/local-clock';
import { readRepeat, timesOfRepeat } from './repeat';

export type RoundTimes = Pick<Round, 'opensAt' | 'dueAt' | 'lessonId'>;

export function isSeries({ repeat, beforeEachLesson }: Goal): boolean {
  return repeat !== undefined || beforeEachLesson === true;
}

/** Due as the course's first lesson of a day starts, and open once the day before it is taught. */
function roundsAtLessons(schedule: Schedule, goal: Goal, clock: LocalClock): RoundTimes[] {
  const lessons = allLessons(schedule)
    .filter(({ course }) => course.id === goal.courseId)
    .sort((a, b) => a.span.start - b.span.start);
  const days = [...groupBy(lessons, ({ date }) => date).values()];
  const start = goal.notBefore ? clock.minuteAt(goal.notBefore) : minuteOn(goal.startDate);

  return days
    .flatMap(([first], index) => {
      if (!first || first.span.start <= start || first.date > goal.endDate) return [];
      const opens = Math.max(start, days[index - 1]?.at(-1)?.span.end ?? start);
      const dueAt = clock.instantAt(first.span.start);
      return [{ opensAt: clock.instantAt(opens), dueAt, lessonId: first.lesson.id }];
    })
    .slice(0, MAX_ROUNDS);
}

/** The deadlines that an assignment's fields name, past ones too, in order. */
export function roundsOf(schedule: Schedule, goal: Goal, clock: LocalClock): RoundTimes[] {
  if (goal.beforeEachLesson) return roundsAtLessons(schedule, goal, clock);
  const end = minuteOn(addDays(goal.endDate, 1));
  const first = { opensAt: goal.notBefore, dueAt: goal.dueAt ?? clock.instantAt(end - 1) };
  if (!goal.repeat) return [first];

  const start = clock.minuteAt(first.dueAt);
  const lead = goal.notBefore ? start - clock.minuteAt(goal.notBefore) : undefined;
  const dues = timesOfRepeat(readRepeat(goal.repeat), { start, end, startCounts: true }, clock);
  return dues.map((due, index) => {
    const last = dues[index - 1];
    if (last === undefined) return first;
    return { opensAt: clock.instantAt(lead ? due - lead : last), dueAt: clock.instantAt(due) };
  });
}

export interface StoredRound {
  round: Round;
  sittings: Item[];
}

export function storedRounds(items: readonly Item[]): StoredRound[] {
  return [...groupBy(items, ({ round }) => round?.key).values()]
    .flatMap((sittings) => (sittings[0]?.round ? [{ round: sittings[0].round, sittings }] : []))
    .sort((a, b) => a.round.dueAt.localeCompare(b.round.dueAt));
}

export const seriesDueOf = (round: Round): string => round.seriesDueAt ?? round.dueAt;
