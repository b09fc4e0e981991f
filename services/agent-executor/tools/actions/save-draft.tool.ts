import { ACTIONS } from '#contracts/actions';
import { Refusal } from '#contracts/refusal';
import { receiptBetween } from '#domain/drafts/receipt';
import { describeChanges, tellsOfChange } from '#domain/drafts/receipt-words';
import { refuseLaterRules, saveDraft } from '../../drafts/close-draft';
import { languageOfRun } from '../../conversations/run';
import { phrasesFor } from '../../prompt/phrases';
import { defineTool } from '../tool';

export const saveDraftTool = defineTool({
  name: 'save_draft',
  ...ACTIONS.save_draft,
  effect: 'save',
  question: async (_input, context) => {
    const { saved, draft } = context;
    const { run } = context.conversation;
    const [clashes, language] = [run?.clashes ?? [], languageOfRun(run)];
    const receipt = receiptBetween(saved, draft.schedule, false, language);
    if (!tellsOfChange(receipt)) {
      throw new Refusal('no-draft', [...clashes, 'The draft has no changes to save.'].join(' '));
    }
    await refuseLaterRules(context);
    const summary = [...clashes, describeChanges(receipt, language)].join('\n');
    return { title: phrasesFor(run).saveTitle, summary };
  },
  run: async (_input, context) => {
    const receipt = await saveDraft(context);
    return {
      result: {
        saved: true,
        summary: receipt.summary,
        say: phrasesFor(context.conversation.run).saved,
      },
      events: [{ type: 'DraftClosed', outcome: 'saved' }],
      receipt,
    };
  },
});
