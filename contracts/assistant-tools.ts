import { z } from 'zod';
import { executorCall } from './call';

const TOOL_DEADLINE_MS = 130_000;

// The agent's tools, for a student's own assistant.

const assistantTool = z.object({
  name: z.string(),
  description: z.string(),
  parameters: z.record(z.string(), z.unknown()),
  isReadOnly: z.boolean(),
  isDestructive: z.boolean(),
});
export type AssistantTool = z.infer<typeof assistantTool>;

export const ListAssistantTools = executorCall('ListAssistantTools', {
  input: z.strictObject({ all: z.boolean().describe('With those that are offered on request.') }),
  output: z.array(assistantTool),
});

export const CallAssistantTool = executorCall('CallAssistantTool', {
  input: z.strictObject({ name: z.string(), arguments: z.string() }),
  output: z.string(),
  deadlineMs: TOOL_DEADLINE_MS,
});
