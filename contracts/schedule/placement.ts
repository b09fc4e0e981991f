import { z } from 'zod';
import { defineCommand, scheduleCall } from '../call';
import { defineEvent, type EventOf } from '../event-catalog';
import { dayOfWeek, id, localDate, noOutput } from '../values';
import { MAX_ITEMS_PER_GOAL, MAX_ITEMS_PER_USER } from './goal';
import { givenTime, slot, timeInput, timeView } from './time';

const byHand = z
  .literal(true)
  .optional()
  .describe('The student chose this place, not the planner.');

/** `termId` is the term that held its date when it was placed, or else the nearest. */
export const placement = slot.extend({ termId: id, byHand });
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
export const displacedItem = timeView.extend({
  task_item_id: id,
  name: z.string(),
  date: localDate,
});
export type DisplacedItem = z.infer<typeof displacedItem>;

/** One item's part in a plan; `null` is "not placed". */
export const planChange = z.object({
  itemId: id,
  from: slot.nullable(),
  to: slot.nullable(),
  byHand,
});
export type PlanChange = z.infer<typeof planChange>;

export const placementCommands = [
  /** All or nothing. Refused if any item is no longer at its `from`. */
  defineCommand('ApplyPlan', { changes: z.array(planChange).max(MAX_ITEMS_PER_USER) }),
  /** Placed before or not. Without an end it keeps its length. */
  defineCommand('MoveItem', { itemId: z.int(), date: localDate, time: givenTime }),
  defineCommand('UnplaceItem', { itemId: z.int() }),
] as const;

// The last week depends on the term, so the schedule checks it.
export const placementInput = timeInput.extend({
  week: z.int().min(1),
  day_of_week: dayOfWeek,
  embed_course_event_id: z
    .int()
    .nullish()
    .describe("The host lesson's event id; 0 or absent for free time."),
});
export type PlacementInput = z.infer<typeof placementInput>;

export const ofItem = z.object({ task_item_id: z.int() });
export type OfItem = z.infer<typeof ofItem>;

export const PlaceItem = scheduleCall('PlaceItem', {
  input: placementInput.extend(ofItem.shape),
  output: noOutput,
});

export const PlaceBatch = scheduleCall('PlaceBatch', {
  input: z.object({
    task_class_id: z.int(),
    items: z.array(PlaceItem.input).min(1).max(MAX_ITEMS_PER_GOAL),
  }),
  output: noOutput,
});

/** A day is a `date`, or a `week` and `day_of_week` of the current term. With no end, an item keeps its length. */
export const destination = z.strictObject({
  date: localDate.optional(),
  ...placementInput.partial({ week: true, day_of_week: true }).shape,
});
export type Destination = z.infer<typeof destination>;

/** Puts an item somewhere, placed before or not. An embeddable lesson there hosts it. */
export const MoveItem = scheduleCall('MoveItem', {
  input: destination.extend(ofItem.shape),
  output: noOutput,
});

export const UnplaceItem = scheduleCall('UnplaceItem', {
  input: z.strictObject(ofItem.shape),
  output: noOutput,
});

const MAX_DELETIONS = 1000;

const deletion = z.object({
  id: z.int().describe('An event id.'),
  delete_course: z.boolean().nullish(),
  delete_embedded_task: z.boolean().nullish(),
});
export type Deletion = z.infer<typeof deletion>;

/** Deletes lessons and study blocks of the week view, all or none. */
export const DeleteBlocks = scheduleCall('DeleteBlocks', {
  input: z.array(deletion).max(MAX_DELETIONS),
  output: noOutput,
});

/** Takes the study out of a block: the item itself, or a lesson's guests. */
export const ClearBlock = scheduleCall('ClearBlock', {
  input: z.object({ event_id: z.int() }),
  output: noOutput,
});
