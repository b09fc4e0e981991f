import { z } from 'zod';
import { id } from '../values';
import { obstacle, verdict } from './problem';
import { replanRequest } from './replan-request';

const offeredWayOut = z.object({
  text: z.string(),
  gain: z.int(),
  /** Send it, with the conversation's id, to `POST /agent/plan`. */
  request: replanRequest,
});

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
