import { z } from 'zod';
import { executorCall } from './call';
import { serviceHealth } from './operations';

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
