import type { ScheduleEvent } from '#contracts/schedule/events';
import type { Item } from '#contracts/schedule/goal';
import { type Decision, happen } from '../decider';
import { unplacing } from '../placements/unplace-items';
import { itemOf, itemsOfGoal, type Schedule, goalOf } from '../schedule';

export function removingItems(schedule: Schedule, items: Item[]): ScheduleEvent[] {
  const itemIds = items.map(({ id }) => id);
  return [
    ...unplacing(schedule, itemIds),
    ...itemIds.map((itemId) => ({ type: 'ItemRemoved' as const, itemId })),
  ];
}

export function deleteItem(schedule: Schedule, itemId: number): Decision<ScheduleEvent> {
  return happen(removingItems(schedule, [itemOf(schedule, itemId)]));
}

export function deleteGoal(schedule: Schedule, goalId: number): Decision<ScheduleEvent> {
  const { id } = goalOf(schedule, goalId);
  return happen([
    ...removingItems(schedule, itemsOfGoal(schedule, id)),
    { type: 'TaskClassRemoved', classId: id },
  ]);
}
