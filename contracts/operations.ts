import { z } from 'zod';
import { type CallShape, SERVICE_NAMES } from './call';
import { noInput, noOutput } from './values';

// Every service answers these. The sender names one: `{ ...ReadStatus, service }`.

export const EraseUserData = {
  name: 'EraseUserData',
  input: noInput,
  output: noOutput,
  deadlineMs: 60_000,
} satisfies CallShape;

/** Overwrites what deleted rows have left in a service's own files. */
export const ScrubStorage = {
  name: 'ScrubStorage',
  input: noInput,
  output: noOutput,
  deadlineMs: 1000,
} satisfies CallShape;

const queueStatus = z.object({ name: z.string(), waiting: z.int(), running: z.int() });
export type QueueStatus = z.infer<typeof queueStatus>;

export const ReadStatus = {
  name: 'ReadStatus',
  input: noInput,
  output: z.object({
    queues: z.array(queueStatus),
    outbox_age_ms: z.number(),
    /** Messages not yet consumed; `null` while the broker cannot be asked. */
    consumer_lag: z.int().nullable(),
  }),
  deadlineMs: 3000,
} satisfies CallShape;

export const serviceFault = z.enum(['storage-cannot-write', 'outbox-stalled', 'not-answering']);
export type ServiceFault = z.infer<typeof serviceFault>;

export const FindFaults = {
  name: 'FindFaults',
  input: noInput,
  output: z.array(serviceFault),
  deadlineMs: 3000,
} satisfies CallShape;

export const serviceHealth = z.object({
  name: z.enum(SERVICE_NAMES),
  healthy: z.boolean(),
  /** For administrators only. */
  status: ReadStatus.output.optional(),
});
