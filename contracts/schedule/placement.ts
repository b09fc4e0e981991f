import { z } from 'zod';
import { scheduleCall } from '../call';
import { defineEvent, type EventOf } from '../event-catalog';
import { id, localDate, noOutput, section } from '../values';
import { MAX_ITEMS_PER_CLASS, MAX_ITEMS_PER_USER } from './task-class';

/** A run of sections on one day; both ends are included. */
export const slot = z.object({ date: localDate, startSection: section, endSection: section });
export type Slot = z.infer<typeof slot>;

export const placement = slot.extend({ termId: id });
export type Placement = z.infer<typeof placement>;

export const placementEvents = [
  defineEvent('ItemPlaced', 'An item was put in the calendar.', { itemId: id, placement }),
  defineEvent('ItemMoved', 'An item went to another place.', {
    itemId: id,
    from: placement,
    to: placement,
  }),
  defineEvent('ItemUnplaced', 'An item left the calendar.', { itemId: id, from: placement }),
] as const;
export type PlacementEvent = EventOf<typeof placementEvents>;

/** An item that lost its place to a change of the term, the courses or the calendar. */
export const displacedItem = z.object({
  task_item_id: id,
  name: z.string(),
  date: localDate,
  start_section: section,
  end_section: section,
});
export type DisplacedItem = z.infer<typeof displacedItem>;

/** One item's part in a plan; `null` is "not placed". */
export const planChange = z.object({ itemId: id, from: slot.nullable(), to: slot.nullable() });
export type PlanChange = z.infer<typeof planChange>;

/** All or nothing. Refused if any item is no longer at its `from`. */
export const ApplyPlan = scheduleCall('ApplyPlan', {
  input: z.object({ changes: z.array(planChange).max(MAX_ITEMS_PER_USER) }),
  output: noOutput,
});

// Ranges are left to the decider, which refuses each with its own code.
export const placementInput = z.object({
  week: z.int().min(1),
  day_of_week: z.int(),
  start_section: z.int(),
  end_section: z.int(),
  embed_course_event_id: z.int().nullish(),
});
export type PlacementInput = z.infer<typeof placementInput>;

export const PlaceItem = scheduleCall('PlaceItem', {
  input: placementInput.extend({ task_item_id: z.int() }),
  output: noOutput,
});

export const PlaceBatch = scheduleCall('PlaceBatch', {
  input: z.object({
    task_class_id: z.int(),
    items: z.array(PlaceItem.input).min(1).max(MAX_ITEMS_PER_CLASS),
  }),
  output: noOutput,
});
