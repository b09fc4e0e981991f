import { z } from 'zod';

export const actor = z.enum(['user', 'agent', 'timer', 'subscription', 'system']);
export type Actor = z.infer<typeof actor>;

/** As JSON. Kafka's topics take a little more. */
export const MAX_EVENT_BYTES = 7 * 1024 * 1024;

/** An event as it is stored and published: CloudEvents 1.0, whose attribute names are lower case. */
export const envelope = z.object({
  specversion: z.literal('1.0'),
  id: z.string().describe('Unique per event; the same when an event is delivered again.'),
  source: z.string().describe('The service that wrote the event.'),
  type: z.string(),
  subject: z.string().describe('The stream.'),
  time: z.iso.datetime(),
  datacontenttype: z.literal('application/json'),
  schemaversion: z.int().min(1).describe("The version of this type's `data`."),
  streamseq: z.int().min(1).describe('The position in the stream: 1, 2, 3… with no gap.'),
  userid: z.int().min(1),
  actor,
  commandid: z.string().describe('Shared by the events of one command.'),
  commandname: z.string(),
  commandend: z.int().min(1).describe("The `streamseq` of the command's last event."),
  traceparent: z.string().optional(),
  data: z.record(z.string(), z.unknown()),
});
export type Envelope = z.infer<typeof envelope>;
