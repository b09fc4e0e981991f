import type { Todo } from '#contracts/todos/todo';
import { currentTerm, localNow, type Schedule } from '#domain/schedule';
import { bellsOn } from '#domain/time/bells';
import { daysBetween, mondayOf } from '#time/dates';
import { dateOfMinute, type LocalMinute } from '#time/span';
import { localDateTimeOf, MINUTE_MS } from '#time/wall-time';
import type { Scene } from './dates/phrase';

/**
 * What words refer to: the student's schedule, at the moment of speaking. Its term starts on the
 * Monday of week 1, and has today's bells.
 */
export interface Setting extends Scene {
  schedule: Schedule;
  todos: readonly Todo[];
  instant: Date;
  minute: LocalMinute;
  /** Today, counted from the term's first Monday, which is day 0. */
  todayInTerm: number;
  /** The goals that "everything" and "the rest" stand for. */
  goalIds: number[];
  /** The items that the draft moves, which "this" stands for. */
  draftedIds: number[];
}

export function settingOf(
  schedule: Schedule,
  instant: Date,
  {
    goalIds,
    todos = [],
    draftedIds = [],
  }: Partial<Pick<Setting, 'goalIds' | 'todos' | 'draftedIds'>> = {},
): Setting {
  const minute = localNow(schedule, instant);
  const [term, today] = [currentTerm(schedule), dateOfMinute(minute)];
  const startDate = mondayOf(term.startDate);
  return {
    schedule,
    todos,
    draftedIds,
    term: { ...term, startDate, sections: [...bellsOn(schedule, today)] },
    instant,
    minute,
    now: localDateTimeOf(minute * MINUTE_MS),
    today,
    todayInTerm: daysBetween(startDate, today),
    goalIds: goalIds ?? Object.values(schedule.goals).map(({ id }) => id),
  };
}
