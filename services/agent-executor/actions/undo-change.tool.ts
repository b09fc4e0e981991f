import { ACTIONS } from '#contracts/actions';
import { Refusal } from '#contracts/refusal';
import { GetHistory, type Step, Undo } from '#contracts/schedule/history';
import { describeChanges } from '#domain/drafts/receipt';
import { canUndo, lastStepOf, undoDraftStep } from '../drafts/undo-step';
import { languageOfRun, phrasesFor } from '../prompt/phrases';
import { defineTool, type ToolContext } from '../tools/tool';

function meansDraft(context: ToolContext): boolean {
  return context.conversation.lastChange?.savedAfter === undefined && canUndo(context);
}

async function nextToUndo({ calls, caller }: ToolContext): Promise<Step> {
  const { next_undo: id } = await calls.send(GetHistory, { limit: 1 }, caller);
  const [step] = id
    ? (await calls.send(GetHistory, { before: id + 1, limit: 1 }, caller)).steps
    : [];
  if (!step) throw new Refusal('nothing-to-undo', 'There is nothing to undo.');
  return step;
}

/** Whether it is what the message before this one did. Anything older is named before it goes. */
async function isJustDone(context: ToolContext): Promise<boolean> {
  const { lastChange } = context.conversation;
  if (!lastChange || lastChange.messagesSince > 1) return false;
  if (meansDraft(context)) return true;
  const { id, actor } = await nextToUndo(context);
  return actor === 'agent' && id > (lastChange.savedAfter ?? Infinity);
}

function lastDraftStepInWords(context: ToolContext): string {
  const language = languageOfRun(context.conversation.run);
  return describeChanges(lastStepOf(context, language), language);
}

export const undoChange = defineTool({
  name: 'undo_change',
  ...ACTIONS.undo_change,
  effect: 'write',
  needsAccept: async (_input, context) => !(await isJustDone(context)),
  question: async (_input, context) => {
    const phrases = phrasesFor(context.conversation.run);
    return meansDraft(context)
      ? { title: phrases.undoDraftTitle, summary: lastDraftStepInWords(context) }
      : { title: phrases.undoSavedTitle, summary: (await nextToUndo(context)).summary };
  },
  run: async (_input, context) => {
    const phrases = phrasesFor(context.conversation.run);
    if (meansDraft(context)) {
      const { events, result: receipt } = undoDraftStep(context);
      const say = phrases.undoneInDraft(lastDraftStepInWords(context));
      return { result: { saved: false, say }, events, receipt };
    }
    const { step } = await context.calls.send(Undo, {}, context.caller);
    const say = phrases.undoneInCalendar(step.summary);
    return { result: { saved: true, say }, receipt: { saved: true, summary: say, changes: [] } };
  },
});
