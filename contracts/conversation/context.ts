import { z } from 'zod';
import { defineEvent, EventCatalog, type EventOf } from '../event-catalog';
import { conversationId } from './values';

const slice = { conversationId, throughEntry: z.int() };

export const budgetExceeded = defineEvent(
  'BudgetExceeded',
  'This much of a conversation needs a summary.',
  {
    ...slice,
    previousSummary: z.string(),
    text: z.string(),
  },
);
export type BudgetExceeded = z.infer<typeof budgetExceeded>;

export const contextEvents = [
  budgetExceeded,
  defineEvent('SummaryAdopted', 'A summary took the place of older turns in the prompt.', {
    throughEntry: z.int(),
    summary: z.string(),
  }),
] as const;
export type ContextEvent = EventOf<typeof contextEvents>;

const summaryWritten = defineEvent('SummaryWritten', 'The compaction service summarised a slice.', {
  ...slice,
  summary: z.string(),
});
export type SummaryWritten = z.infer<typeof summaryWritten>;

export const compactionCatalog = new EventCatalog<SummaryWritten>([summaryWritten]);
