import type { ScheduleEvent } from '#contracts/schedule/events';
import type { Item } from '#contracts/schedule/task-class';
import { type Decision, happen } from '../decider';
import { unplacing } from '../placements/unplace-items';
import { itemOf, itemsOfClass, type Schedule, taskClassOf } from '../schedule';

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

export function deleteTaskClass(schedule: Schedule, classId: number): Decision<ScheduleEvent> {
  const { id } = taskClassOf(schedule, classId);
  return happen([
    ...removingItems(schedule, itemsOfClass(schedule, id)),
    { type: 'TaskClassRemoved', classId: id },
  ]);
}
