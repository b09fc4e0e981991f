import type { InputOf } from '#contracts/call';
import { Refusal } from '#contracts/refusal';
import type { ScheduleCommand } from '#contracts/schedule/commands';
import type { MoveItem, PlaceBatch, PlaceItem, PlanChange } from '#contracts/schedule/placement';
import { hostOf } from '#domain/placements/occupancy';
import { weekOf } from '#time/weeks';
import { requestedSlot } from './requested-slot';
import { currentTerm, goalOf, itemOf, type Schedule } from '#domain/schedule';
import { describeSpan, spanOf } from '#domain/time/bells';

/** SmartFlow's routes place an item once, and in a lesson only if they name it. */
function firstPlacement(schedule: Schedule, input: InputOf<typeof PlaceItem>): PlanChange {
  const { id, name } = itemOf(schedule, input.task_item_id);
  const present = schedule.placements[id];
  if (present) {
    throw new Refusal(
      'already-placed',
      `"${name}" is already at ${describeSpan(spanOf(schedule, present))}.`,
    );
  }
  const to = requestedSlot(schedule, id, input);
  const host = hostOf(schedule, spanOf(schedule, to));
  if (host && !input.embed_course_event_id) {
    throw new Refusal(
      'slot-taken',
      `"${host.name}" is at ${describeSpan(host.span)}. To study in it, set embed_course_event_id to ${host.id}.`,
    );
  }
  return { itemId: id, from: null, to };
}

export function placingItem(
  schedule: Schedule,
  input: InputOf<typeof PlaceItem>,
): ScheduleCommand[] {
  if ((input.end_section ?? Infinity) < (input.start_section ?? 0)) {
    throw new Refusal('invalid-input', 'end_section: must not be before start_section.');
  }
  return [{ type: 'ApplyPlan', changes: [{ ...firstPlacement(schedule, input), byHand: true }] }];
}

export function placingBatch(
  schedule: Schedule,
  batch: InputOf<typeof PlaceBatch>,
): ScheduleCommand[] {
  const { id, name, mode, startDate, endDate } = goalOf(schedule, batch.task_class_id);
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
  return [{ type: 'ApplyPlan', changes }];
}

export function movingItem(schedule: Schedule, input: InputOf<typeof MoveItem>): ScheduleCommand[] {
  const itemId = itemOf(schedule, input.task_item_id).id;
  const [from = null, to] = [schedule.placements[itemId], requestedSlot(schedule, itemId, input)];
  return [{ type: 'ApplyPlan', changes: [{ itemId, from, to, byHand: true }] }];
}
