import { z } from 'zod';
import { id } from '../values';
import { replanRequest } from './replan-request';

/** Something that keeps an item from a place. */
export const obstacle = z.object({
  kind: z.enum([
    'rule',
    'course',
    'item',
    'order',
    'class_dates',
    'past',
    'done',
    'blocks',
    'settings',
  ]),
  text: z.string(),
});
export type Obstacle = z.infer<typeof obstacle>;

/** `impossible` is proved; `not_found` means only that the search found no place. */
const verdict = z.enum(['impossible', 'not_found']);
export type Verdict = z.infer<typeof verdict>;

const offeredWayOut = z.object({
  text: z.string(),
  gain: z.int().describe('How many more items were placed when it was tried.'),
  gain_minutes: z.int().optional(),
  /** Send it, with the conversation's id, to `POST /agent/plan`. */
  request: replanRequest,
});
export type OfferedWayOut = z.infer<typeof offeredWayOut>;

export const unfitItem = z.object({
  task_item_id: id,
  name: z.string(),
  /** It was left where it is, against the rules, rather than taken off the plan. */
  stays: z.boolean(),
  verdict,
  reason: z.string(),
  in_the_way: z.array(obstacle),
  ways_out: z.array(offeredWayOut),
});
export type UnfitItem = z.infer<typeof unfitItem>;

/** What does not fit, for the plan as a whole. */
export const shortfall = z.object({
  items: z.int().describe('How many would have to go for the rest to keep every rule.'),
  minutes: z.int(),
  ways_out: z.array(offeredWayOut).describe('Up to three, those that gain most first.'),
});
