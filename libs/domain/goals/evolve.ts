import type { Item, Goal, GoalEvent } from '#contracts/schedule/goal';
import type { ProgressEvent } from '#contracts/schedule/progress';
import type { SettingsEvent } from '#contracts/schedule/settings';
import { withEntry, withoutEntry } from '../by-id';
import type { Evolvers } from '../decider';
import { type Schedule, withIdsUsed } from '../schedule';
import { SETTINGS_ID } from './settings';

function withGoal(state: Schedule, { taskClass: goal }: { taskClass: Goal }): Schedule {
  return {
    ...withIdsUsed(state, 'goal', [goal.id]),
    goals: withEntry(state.goals, goal.id, goal),
  };
}

function withItem(state: Schedule, { item }: { item: Item }): Schedule {
  return {
    ...withIdsUsed(withIdsUsed(state, 'item', [item.id]), 'event', [item.eventId]),
    items: withEntry(state.items, item.id, item),
  };
}

export const goalEvolvers: Evolvers<Schedule, GoalEvent | ProgressEvent | SettingsEvent> = {
  TaskClassAdded: withGoal,
  TaskClassChanged: withGoal,
  TaskClassRemoved: (state, { classId: goalId }) => ({
    ...state,
    goals: withoutEntry(state.goals, goalId),
  }),
  ItemAdded: withItem,
  ItemChanged: withItem,
  ItemRemoved: (state, { itemId }) => ({
    ...state,
    items: withoutEntry(state.items, itemId),
    progress: withoutEntry(state.progress, itemId),
    efforts: withoutEntry(state.efforts, itemId),
  }),
  ItemMarked: (state, { itemId, progress }) => ({
    ...state,
    progress:
      progress === 'open'
        ? withoutEntry(state.progress, itemId)
        : withEntry(state.progress, itemId, progress),
  }),
  EffortRecorded: (state, { itemId, effort }) => ({
    ...state,
    efforts: effort
      ? withEntry(state.efforts, itemId, effort)
      : withoutEntry(state.efforts, itemId),
  }),
  StudySettingsChanged: (state, { settings }) => ({
    ...state,
    settings: settings ? withEntry(state.settings, SETTINGS_ID, settings) : {},
  }),
};
