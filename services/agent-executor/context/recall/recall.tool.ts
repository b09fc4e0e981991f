import { z } from 'zod';
import { Refusal } from '#contracts/refusal';
import { defineTool, type Tool } from '../../tools/tool';
import type { Recall } from './recall';
import { RECALL } from './search-steps';

const MAX_QUERY_LENGTH = 500;

export function recallTool(recall: Recall): Tool {
  return defineTool({
    name: RECALL,
    description: 'Search earlier turns and memory by query, or read one step from offset.',
    effect: 'read',
    input: z.strictObject({
      query: z.string().trim().max(MAX_QUERY_LENGTH).optional(),
      step: z.int().min(0).optional(),
      offset: z.int().min(0).optional(),
    }),
    run({ query, step, offset = 0 }, context) {
      // Some models fill every parameter, with "" and 0 for those that they do not mean.
      if (step) return recall.read(step, offset, context);
      if (query) return recall.search(query, context);
      throw new Refusal('missing-value', 'Give a query to search for, or a step to read.');
    },
  });
}
