import { isDeepStrictEqual } from 'node:util';
import type { InputOf, OutputOf } from '#contracts/call';
import { Refusal } from '#contracts/refusal';
import type { ScheduleEvent } from '#contracts/schedule/events';
import type { PlanChange } from '#contracts/schedule/placement';
import {
  type AddGoal,
  MAX_GOALS_PER_USER,
  MAX_ITEMS_PER_USER,
  type Goal,
  type GoalInput,
  type UpdateGoal,
} from '#contracts/schedule/goal';
import type { Decision } from '../decider';
import { afterEvents } from '../evolve';
import { applyPlan } from '../placements/apply-plan';
import { requestedSlot } from '../placements/requested-slot';
import { idSeries, itemsOfGoal, type Schedule } from '../schedule';
import { removingItems } from './delete-study';
import { type ListedItem, listedItems } from './listed-items';
import { embeddedTimeOf } from './goal-views';

type Saved = Decision<ScheduleEvent, OutputOf<typeof AddGoal>>;

function goalFrom(id: number, input: GoalInput): Goal {
  if (input.mode === 'auto' && input.start_date > input.end_date) {
    throw new Refusal('reversed-dates', 'start_date is after end_date.');
  }
  return {
    id,
    name: input.name,
    startDate: input.start_date,
    endDate: input.end_date,
    mode: input.mode,
    strategy: input.config.strategy,
    totalSlots: input.config.total_slots,
    allowFillerCourse: input.config.allow_filler_course ?? false,
    excludedBlocks: input.config.excluded_slots ?? [],
  };
}

function savingClass(schedule: Schedule, goal: Goal): ScheduleEvent[] {
  const stored = schedule.goals[goal.id];
  if (isDeepStrictEqual(stored, goal)) return [];
  return [{ type: stored ? 'TaskClassChanged' : 'TaskClassAdded', taskClass: goal }];
}

function savingItem(schedule: Schedule, { item }: ListedItem): ScheduleEvent[] {
  const stored = schedule.items[item.id];
  if (isDeepStrictEqual(stored, item)) return [];
  return [{ type: stored ? 'ItemChanged' : 'ItemAdded', item }];
}

/** An item without a time stays where it is, since SmartFlow's clients send `null` for all. */
function moveToGivenTime(schedule: Schedule, { item, at }: ListedItem): PlanChange[] {
  if (!at || isDeepStrictEqual(at, embeddedTimeOf(schedule, item.id))) return [];
  const place = { ...at, start_section: at.section_from, end_section: at.section_to };
  const from = schedule.placements[item.id] ?? null;
  return [{ itemId: item.id, from, to: requestedSlot(schedule, item.id, place) }];
}

function saveGoal(schedule: Schedule, id: number, input: GoalInput): Saved {
  if (!input.items?.length) {
    throw new Refusal('missing-value', 'items: a class needs at least one.');
  }
  const listed = listedItems(schedule, id, input.items);
  const itemIds = listed.map(({ item }) => item.id);
  const dropped = itemsOfGoal(schedule, id).filter((item) => !itemIds.includes(item.id));
  const events = [
    ...savingClass(schedule, goalFrom(id, input)),
    ...removingItems(schedule, dropped),
    ...listed.flatMap((entry) => savingItem(schedule, entry)),
  ];

  const saved = afterEvents(schedule, events);
  if (Object.keys(saved.items).length > MAX_ITEMS_PER_USER) {
    throw new Refusal('limit-exceeded', `A user has at most ${MAX_ITEMS_PER_USER} items.`);
  }
  const moves = listed.flatMap((entry) => moveToGivenTime(saved, entry));
  return {
    events: [...events, ...applyPlan(saved, moves).events],
    result: { id, item_ids: itemIds },
  };
}

export function addGoal(schedule: Schedule, input: GoalInput): Saved {
  if (Object.keys(schedule.goals).length >= MAX_GOALS_PER_USER) {
    throw new Refusal('limit-exceeded', `A user has at most ${MAX_GOALS_PER_USER} task classes.`);
  }
  // A client may copy a class by sending back what it was shown, ids and all.
  const items = input.items?.map((item) => ({ ...item, id: null }));
  return saveGoal(schedule, idSeries(schedule, 'goal')(), { ...input, items });
}

export function updateGoal(schedule: Schedule, input: InputOf<typeof UpdateGoal>): Saved {
  if (!schedule.goals[input.task_class_id]) {
    throw new Refusal('class-not-updated', `There is no task class ${input.task_class_id}.`);
  }
  return saveGoal(schedule, input.task_class_id, input);
}
