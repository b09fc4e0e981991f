import type { OutputOf } from '#contracts/call';
import { Refusal } from '#contracts/refusal';
import type { ScheduleEvent } from '#contracts/schedule/events';
import type { PlanChange } from '#contracts/schedule/placement';
import {
  type AddTaskClass,
  type Item,
  type ItemInput,
  MAX_CLASSES_PER_USER,
  MAX_ITEMS_PER_USER,
  type TaskClass,
  type TaskClassInput,
} from '#contracts/schedule/task-class';
import type { Decision } from '../decider';
import { afterEvents } from '../evolve';
import { applyPlan } from '../placements/apply-plan';
import { requestedSlot } from '../placements/place-items';
import { idSeries, type Schedule } from '../schedule';

const DEFAULT_ITEM_SECTIONS = 2;

function taskClassFrom(id: number, input: TaskClassInput): TaskClass {
  if (input.start_date > input.end_date) {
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

function checkRoom(schedule: Schedule, itemCount: number): void {
  if (Object.keys(schedule.taskClasses).length >= MAX_CLASSES_PER_USER) {
    throw new Refusal('limit-exceeded', `A user has at most ${MAX_CLASSES_PER_USER} task classes.`);
  }
  if (Object.keys(schedule.items).length + itemCount > MAX_ITEMS_PER_USER) {
    throw new Refusal('limit-exceeded', `A user has at most ${MAX_ITEMS_PER_USER} items.`);
  }
}

function givenPlace(
  schedule: Schedule,
  itemId: number,
  { embedded_time: at }: ItemInput,
): PlanChange[] {
  if (!at) return [];
  const place = { ...at, start_section: at.section_from, end_section: at.section_to };
  return [{ itemId, from: null, to: requestedSlot(schedule, itemId, place) }];
}

export function addTaskClass(
  schedule: Schedule,
  input: TaskClassInput,
): Decision<ScheduleEvent, OutputOf<typeof AddTaskClass>> {
  if (!input.items?.length)
    throw new Refusal('missing-value', 'items: a class needs at least one.');
  checkRoom(schedule, input.items.length);

  const taskClass = taskClassFrom(idSeries(schedule, 'taskClass')(), input);
  const [nextItemId, nextEventId] = [idSeries(schedule, 'item'), idSeries(schedule, 'event')];
  const entries = input.items.map((given, index) => {
    const item: Item = {
      id: nextItemId(),
      classId: taskClass.id,
      eventId: nextEventId(),
      order: given.order ?? index + 1,
      name: given.content,
      duration: given.duration ?? DEFAULT_ITEM_SECTIONS,
    };
    return { item, places: givenPlace(schedule, item.id, given) };
  });

  const added: ScheduleEvent[] = [
    { type: 'TaskClassAdded', taskClass },
    ...entries.map(({ item }) => ({ type: 'ItemAdded' as const, item })),
  ];
  const placed = applyPlan(
    afterEvents(schedule, added),
    entries.flatMap(({ places }) => places),
  );
  return {
    events: [...added, ...placed.events],
    result: { id: taskClass.id, item_ids: entries.map(({ item }) => item.id) },
  };
}
