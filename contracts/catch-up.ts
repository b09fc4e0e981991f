import { z } from 'zod';
import { scheduleCall } from './call';
import { envelope } from './envelope';
import { id, noInput } from './values';

const MAX_EVENTS_PER_PAGE = 500;

/** A page of one of the user's streams, for a subscriber that lacks what the topic has dropped. */
export const CatchUp = scheduleCall('CatchUp', {
  input: z.strictObject({
    stream: z.enum(['schedule', 'todos']).default('schedule'),
    after: z.int().min(0).default(0).describe('The last `streamseq` that the subscriber has.'),
    limit: z.int().min(1).max(MAX_EVENTS_PER_PAGE).default(MAX_EVENTS_PER_PAGE),
  }),
  output: z.object({
    events: z.array(envelope),
    version: z.int().describe("The stream's last `streamseq`."),
  }),
});

export const ListStreams = scheduleCall('ListStreams', {
  input: noInput,
  output: z.object({ schedule: z.array(id), todos: z.array(id) }).describe('User ids, by stream.'),
});
