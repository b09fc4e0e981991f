import type { Item, TaskClass, TaskClassEvent } from '#contracts/schedule/task-class';
import { withEntry, withoutEntry } from '../collections';
import type { Evolvers } from '../decider';
import { type Schedule, withIdsUsed } from '../schedule';

function withTaskClass(state: Schedule, { taskClass }: { taskClass: TaskClass }): Schedule {
  return {
    ...withIdsUsed(state, 'taskClass', [taskClass.id]),
    taskClasses: withEntry(state.taskClasses, taskClass.id, taskClass),
  };
}

function withItem(state: Schedule, { item }: { item: Item }): Schedule {
  return {
    ...withIdsUsed(withIdsUsed(state, 'item', [item.id]), 'event', [item.eventId]),
    items: withEntry(state.items, item.id, item),
  };
}

export const taskClassEvolvers: Evolvers<Schedule, TaskClassEvent> = {
  TaskClassAdded: withTaskClass,
  TaskClassChanged: withTaskClass,
  TaskClassRemoved: (state, { classId }) => ({
    ...state,
    taskClasses: withoutEntry(state.taskClasses, classId),
  }),
  ItemAdded: withItem,
  ItemChanged: withItem,
  ItemRemoved: (state, { itemId }) => ({
    ...state,
    items: withoutEntry(state.items, itemId),
    progress: withoutEntry(state.progress, itemId),
  }),
};
