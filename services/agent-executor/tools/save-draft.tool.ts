import { z } from 'zod';
import { Refusal } from '#contracts/refusal';
import { receiptFor } from '#domain/drafts/receipt';
import { saveDraft } from '../drafts/save-draft';
import { defineTool } from './tool';

export const saveDraftTool = defineTool({
  name: 'save_draft',
  description: 'Ask the student to save the draft to their calendar.',
  effect: 'save',
  input: z.strictObject({}),
  question: (_input, { saved, draft }) => {
    if (draft.changes.length === 0)
      throw new Refusal('no-draft', 'The draft has no changes to save.');
    return {
      title: 'Save this plan to your calendar?',
      summary: receiptFor(saved, draft.changes, false).summary,
    };
  },
  run: async (_input, context) => {
    const { events, result: receipt } = await saveDraft(context, context.calls, context.caller);
    return { result: { saved: true, summary: receipt.summary }, events, receipt };
  },
});
