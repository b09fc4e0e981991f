import type { InputOf } from '#contracts/call';
import { Refusal } from '#contracts/refusal';
import type {
  PlaceBatch,
  PlaceItem,
  PlacementEvent,
  PlacementInput,
  PlanChange,
  Slot,
} from '#contracts/schedule/placement';
import { findLesson } from '../courses/lessons';
import type { Decision } from '../decider';
import { currentTerm, itemOf, type Schedule, taskClassOf } from '../schedule';
import { contains, dateOf, describeSlot, overlaps, weekOf } from '../time/grid';
import { applyPlan } from './apply-plan';
import { occupantsOn } from './occupancy';

function checkHost(schedule: Schedule, itemId: number, slot: Slot, hostId: number): void {
  const host = findLesson(schedule, hostId);
  if (!host) throw new Refusal('lesson-not-found', `There is no lesson with event id ${hostId}.`);
  if (host.date !== slot.date || !contains(host, slot)) {
    throw new Refusal('outside-host', `"${host.course.name}" is at ${describeSlot(host)}.`);
  }
  const guest = occupantsOn(schedule, slot.date).find(
    (other) => other.kind === 'item' && other.itemId !== itemId && overlaps(other, slot),
  );
  if (guest) throw new Refusal('host-occupied', `"${guest.name}" already has those sections.`);
}

/** Turns a week, weekday and sections of the current term into a slot, and checks a named host. */
export function requestedSlot(schedule: Schedule, itemId: number, input: PlacementInput): Slot {
  const term = currentTerm(schedule);
  if (input.week > term.weeks) {
    throw new Refusal('invalid-day', `week: the term has ${term.weeks} weeks.`);
  }
  if (input.day_of_week < 1 || input.day_of_week > 7) {
    throw new Refusal('invalid-day', 'day_of_week runs from 1 (Monday) to 7.');
  }
  const slot = {
    date: dateOf(term, input.week, input.day_of_week),
    startSection: input.start_section,
    endSection: input.end_section,
  };
  if (input.embed_course_event_id) checkHost(schedule, itemId, slot, input.embed_course_event_id);
  return slot;
}

function firstPlacement(schedule: Schedule, input: InputOf<typeof PlaceItem>): PlanChange {
  const item = itemOf(schedule, input.task_item_id);
  const present = schedule.placements[item.id];
  if (present) {
    throw new Refusal('already-placed', `"${item.name}" is already at ${describeSlot(present)}.`);
  }
  return { itemId: item.id, from: null, to: requestedSlot(schedule, item.id, input) };
}

export function placeItem(
  schedule: Schedule,
  input: InputOf<typeof PlaceItem>,
): Decision<PlacementEvent> {
  return applyPlan(schedule, [firstPlacement(schedule, input)]);
}

export function placeBatch(
  schedule: Schedule,
  batch: InputOf<typeof PlaceBatch>,
): Decision<PlacementEvent> {
  const { id, name, mode, startDate, endDate } = taskClassOf(schedule, batch.task_class_id);
  if (mode !== 'auto') throw new Refusal('class-not-auto', `"${name}" is placed item by item.`);

  const term = currentTerm(schedule);
  const [firstWeek, lastWeek] = [weekOf(term, startDate), weekOf(term, endDate)];
  const changes = batch.items.map((input) => {
    if (schedule.items[input.task_item_id]?.classId !== id) {
      throw new Refusal('item-not-in-class', `Item ${input.task_item_id} is not in "${name}".`);
    }
    if (input.week < firstWeek || input.week > lastWeek) {
      throw new Refusal(
        'outside-class-dates',
        `week: "${name}" runs from week ${firstWeek} to ${lastWeek}.`,
      );
    }
    return firstPlacement(schedule, input);
  });
  return applyPlan(schedule, changes);
}
