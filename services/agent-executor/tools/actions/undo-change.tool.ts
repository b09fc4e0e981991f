import { ACTIONS } from '#contracts/actions';
import { Refusal } from '#contracts/refusal';
import { GetHistory, type Step, Undo } from '#contracts/schedule/history';
import { describeChanges, describeStep } from '#domain/drafts/receipt-words';
import { canUndo, lastStepOf, undoDraftStep } from '../../drafts/undo-step';
import { languageOfRun } from '../../conversations/run';
import { phrasesFor } from '../../prompt/phrases';
import { defineTool, type Question, type ToolContext } from '../tool';
import type { ActionOutcome } from './outcome';
import { undoTodoChanges } from './todo-edits';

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
  if (lastChange.isOfTodosOnly === true || meansDraft(context)) return true;
  const { id, actor } = await nextToUndo(context);
  return actor === 'agent' && id > (lastChange.savedAfter ?? Infinity);
}

async function lastDraftStepInWords(context: ToolContext): Promise<string> {
  const language = languageOfRun(context.conversation.run);
  return describeChanges(await lastStepOf(context, language), language);
}

const savedOutcome = (say: string): ActionOutcome => ({
  result: { saved: true, say },
  receipt: { saved: true, summary: say, changes: [] },
});

async function undoInPlan(context: ToolContext): Promise<ActionOutcome> {
  const { run } = context.conversation;
  if (meansDraft(context)) {
    const { events, result: receipt } = await undoDraftStep(context);
    const say = phrasesFor(run).undoneInDraft(await lastDraftStepInWords(context));
    return { result: { saved: false, say }, events, receipt };
  }
  const { step } = await context.calls.send(Undo, {}, context.caller);
  return savedOutcome(phrasesFor(run).undoneInCalendar(describeStep(step, languageOfRun(run))));
}

export const undoChange = defineTool({
  name: 'undo_change',
  ...ACTIONS.undo_change,
  effect: 'write',
  needsAccept: async (_input, context) => !(await isJustDone(context)),
  question: async (_input, context) => {
    const { run, lastChange } = context.conversation;
    const phrases = phrasesFor(run);
    const titles = (lastChange?.todoChanges ?? []).map(({ title }) => title);
    const asking = (title: string, ...parts: string[]): Question => ({
      title,
      summary: [...parts, ...titles].join('\n'),
    });
    if (lastChange?.isOfTodosOnly) return asking(phrases.undoTodosTitle);
    return meansDraft(context)
      ? asking(phrases.undoDraftTitle, await lastDraftStepInWords(context))
      : asking(phrases.undoSavedTitle, describeStep(await nextToUndo(context), languageOfRun(run)));
  },
  run: async (_input, context) => {
    const { run, lastChange: { todoChanges, isOfTodosOnly } = {} } = context.conversation;
    if (!todoChanges) return undoInPlan(context);
    await undoTodoChanges(todoChanges, context);
    const said = phrasesFor(run).undoneInTodos(todoChanges.map(({ title }) => title));
    if (isOfTodosOnly) return savedOutcome(said);
    const { result, ...outcome } = await undoInPlan(context);
    return { ...outcome, result: { ...result, say: `${said}\n\n${result.say}` } };
  },
});
