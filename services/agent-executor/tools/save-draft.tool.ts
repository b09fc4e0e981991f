import { z } from 'zod';
import { Refusal } from '#contracts/refusal';
import { receiptFor } from '#domain/drafts/receipt';
import { refuseLaterRules, saveDraft } from '../drafts/save-draft';
import { phrasesFor } from '../prompt/phrases';
import { defineTool } from './tool';

export const saveDraftTool = defineTool({
  name: 'save_draft',
  description: 'Ask the student to save the draft to their calendar.',
  effect: 'save',
  input: z.strictObject({}),
  question: (_input, context) => {
    const { saved, draft } = context;
    const { run } = context.conversation;
    const clashes = run?.clashes ?? [];
    if (draft.changes.length === 0) {
      throw new Refusal('no-draft', [...clashes, 'The draft has no changes to save.'].join(' '));
    }
    refuseLaterRules(context);
    const { summary } = receiptFor(saved, draft.changes, false);
    return { title: phrasesFor(run).saveTitle, summary: [...clashes, summary].join('\n') };
  },
  run: async (_input, context) => {
    const receipt = await saveDraft(context);
    return {
      result: { saved: true, summary: receipt.summary },
      events: [{ type: 'DraftChanged', changes: [] }],
      receipt,
    };
  },
});
