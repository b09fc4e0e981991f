import { z } from 'zod';
import { type CallShape, executorCall, SERVICE_NAMES } from './call';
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

const serviceHealth = z.object({
  name: z.enum(SERVICE_NAMES),
  healthy: z.boolean(),
  /** For administrators only. */
  status: ReadStatus.output.optional(),
});

export const USAGE_WINDOW_HOURS = 24;

const modelUsage = z.object({
  calls: z.int(),
  mean_latency_ms: z.number().nullable(),
  prompt_tokens: z.int(),
  completion_tokens: z.int(),
});
export type ModelUsage = z.infer<typeof modelUsage>;

/** The agent's model calls within the window: the caller's, or everyone's. */
export const GetModelUsage = executorCall('GetModelUsage', {
  input: z.strictObject({ everyone: z.boolean() }),
  output: modelUsage,
  deadlineMs: 3000,
});

export const monitorView = z.object({
  scope: z.enum(['user', 'system']),
  services: z.array(serviceHealth),
  /** `null` while the executor does not answer. */
  model: modelUsage.extend({ window_hours: z.int() }).nullable(),
});
export type MonitorView = z.infer<typeof monitorView>;
