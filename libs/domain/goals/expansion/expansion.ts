import type { Goal, Item } from '#contracts/schedule/goal';
import { idSeries, itemsOfGoal, type Schedule } from '../../schedule';
import type { LocalClock } from '../../time/local-clock';

/** All that it takes to work out which items a goal should have. */
export interface Expansion {
  schedule: Schedule;
  clock: LocalClock;
  goal: Goal;
  /** The goal before this change; absent for a new one. */
  previous: Goal | undefined;
  /** Its items so far, in study order. */
  stored: Item[];
  newIds: () => Pick<Item, 'id' | 'classId' | 'eventId'>;
}

export function expansionOf(schedule: Schedule, clock: LocalClock, goal: Goal): Expansion {
  const [nextItemId, nextEventId] = [idSeries(schedule, 'item'), idSeries(schedule, 'event')];
  return {
    schedule,
    clock,
    goal,
    previous: schedule.goals[goal.id],
    stored: itemsOfGoal(schedule, goal.id),
    newIds: () => ({ id: nextItemId(), classId: goal.id, eventId: nextEventId() }),
  };
}
