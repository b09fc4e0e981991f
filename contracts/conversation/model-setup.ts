import { z } from 'zod';
import { executorCall } from '../call';
import { name, noInput } from '../values';
import type { CauseCode } from '../words/causes';

const MAX_SETTING_LENGTH = 2000;
const TEST_DEADLINE_MS = 70_000;

const modelChoice = z.strictObject({
  base_url: z.url({ protocol: /^https?$/ }).max(MAX_SETTING_LENGTH),
  api_key: z
    .string()
    .trim()
    .max(MAX_SETTING_LENGTH)
    .regex(/^[!-~]*$/, 'Expected a key without spaces or non-ASCII characters')
    .optional()
    .describe('Without it, the present key is kept if the server stays the same.'),
  model: name,
  strategist_model: name.optional(),
  is_small: z.boolean().optional().describe('It fills in a JSON schema, and is offered no tools.'),
});
export type ModelChoice = z.infer<typeof modelChoice>;

const modelSetup = z.object({
  source: z.enum(['stored', 'settings', 'none']),
  can_change: z.boolean(),
  base_url: z.string().optional(),
  model: z.string().optional(),
  strategist_model: z.string().optional(),
  is_small: z.boolean().optional(),
  has_key: z.boolean(),
});
export type ModelSetupView = z.infer<typeof modelSetup>;

export const GetModelSetup = executorCall('GetModelSetup', { input: noInput, output: modelSetup });

export const SetModel = executorCall('SetModel', { input: modelChoice, output: modelSetup });

/** Goes back to the model that the settings name, if any. */
export const ClearModel = executorCall('ClearModel', { input: noInput, output: modelSetup });

const testFailure = z.enum([
  'model-key',
  'model-unknown',
  'model-credit',
  'model-address',
  'model-unreachable',
  'model-unfit',
] satisfies CauseCode[]);
export type TestFailure = z.infer<typeof testFailure>;

/** Has a model call a tool and read its result: the one given, which is not stored, or else the one in use. */
export const TestModel = executorCall('TestModel', {
  input: z.union([modelChoice, noInput]),
  output: z.object({
    ok: z.boolean(),
    message: z.string(),
    cause: testFailure.optional(),
    latency_ms: z.int(),
  }),
  deadlineMs: TEST_DEADLINE_MS,
});

export const endpoint = z.object({
  baseUrl: z.string(),
  apiKey: z.string().optional(),
  model: z.string(),
  strategistModel: z.string().optional(),
  isSmall: z.boolean().optional(),
  /** An administrator entered it, so no advice names a setting. */
  isStored: z.boolean().optional(),
});
export type Endpoint = z.infer<typeof endpoint>;

/** For services that ask the model themselves. It holds the key, so no route may pass it on. */
export const ReadEndpoint = executorCall('ReadEndpoint', {
  input: noInput,
  output: endpoint.nullable(),
});
