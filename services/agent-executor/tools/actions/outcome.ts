import type { ChangeReceipt, ChangeView } from '#contracts/conversation/draft';
import type { ReplanRequest } from '#contracts/planning/replan-request';
import { Refusal } from '#contracts/refusal';
import { CarryOut, type ScheduleCommand } from '#contracts/schedule/commands';
import type { Change } from '#contracts/schedule/history';
import { editsBetween, receiptBetween } from '#domain/drafts/receipt';
import { describeChanges, tellsOfChange } from '#domain/drafts/receipt-words';
import { afterEvents } from '#domain/evolve';
import { asStep, withCommands } from '../../drafts/drafting';
import { toolOutcomeOf } from './plan-digest';
import { replan } from '../../planning/replan';
import { type Wording, wordingFor } from '../../prompt/wording';
import type { ToolContext, ToolOutcome } from '../tool';

const MAX_PLACES_SAID = 6;

/** `say` is for the student, and the built-in interpreter relays it as it is. */
export interface ActionOutcome extends ToolOutcome {
  result: { saved: boolean; say: string };
}

/** What one entry of an action comes to. */
export interface Edit {
  commands: ScheduleCommand[];
  /** It is told once its commands have been added to the draft. */
  tell(edited: ToolContext): string[];
  /** It takes something away, or leaves work to plan, so the student sees it before it is saved. */
  needsReview?: boolean;
}

export interface Edited {
  context: ToolContext;
  commands: ScheduleCommand[];
  said: string[];
  needsReview: boolean;
}

type Told = Pick<Edited, 'context' | 'said'>;

/** Each entry is read against the draft as the ones before it leave it. */
export async function withEdits(
  context: ToolContext,
  entries: ((context: ToolContext) => Edit)[],
): Promise<Edited> {
  const edited: Edited = { context, commands: [], said: [], needsReview: false };
  for (const editOf of entries) {
    const edit = editOf(edited.context);
    edited.context = await withCommands(edited.context, ...edit.commands);
    edited.commands.push(...edit.commands);
    edited.said.push(...edit.tell(edited.context));
    edited.needsReview ||= edit.needsReview === true;
  }
  return edited;
}

function sayPlace({ name, to }: ChangeView, words: Wording): string {
  const where = to
    ? words.sentences([words.shortDay(to.date), `${to.start_time}–${to.end_time}`])
    : words.offThePlan;
  return `- ${name}: ${where}`;
}

function sayPlaces(changes: ChangeView[], words: Wording): string[] {
  const startOf = ({ to }: ChangeView): string => `${to?.date}${to?.start_time}`;
  const lines = changes
    .toSorted((a, b) => startOf(a).localeCompare(startOf(b)))
    .slice(0, MAX_PLACES_SAID)
    .map((change) => sayPlace(change, words));
  const unsaid = changes.length - lines.length;
  return [lines.join('\n'), unsaid > 0 ? words.more(unsaid) : ''];
}

/** Where things went, what found no place, and that it waits for Save. */
function sayDrafted(
  receipt: ChangeReceipt & { notes?: string[] },
  said: string[],
  context: ToolContext,
): string {
  const words = wordingFor(context);
  const { changes, unfit = [], notes = [] } = receipt;
  const [first] = unfit;
  const isChanged = tellsOfChange(receipt);
  const summary = said.length > 0 ? { changes } : receipt;
  return [
    words.sentences([
      ...said,
      tellsOfChange(summary) ? describeChanges(summary, words.language) : '',
    ]),
    ...(context.conversation.run?.options.showsReceipts ? [] : sayPlaces(changes, words)),
    words.sentences([...notes, first ? words.whyNoPlace(first.name, first.reason) : '']),
    isChanged ? words.needsSave : first ? '' : words.nothingChanged,
  ]
    .filter(Boolean)
    .join('\n\n');
}

function outcomeOf(
  { context, said }: Told,
  decision: Awaited<ReturnType<typeof replan>>,
): ActionOutcome {
  const outcome = toolOutcomeOf(decision);
  const say = sayDrafted(decision.result, said, context);
  return { ...outcome, result: { ...(outcome.result as object), saved: false, say } };
}

/** Leaves the edits in the draft, as one step with the plan that follows from them. */
export async function planned(edited: Told, request: ReplanRequest): Promise<ActionOutcome> {
  const { context } = edited;
  return outcomeOf(edited, await replan(request, context, wordingFor(context).language));
}

/** The goals of the items that have lost their place, and still need one. */
function goalsDisplaced({ step, draft: { schedule } }: ToolContext): number[] {
  const displaced = Object.values(schedule.items).filter(
    ({ id }) =>
      step?.before.schedule.placements[id] &&
      !schedule.placements[id] &&
      schedule.progress[id] !== 'done',
  );
  return [...new Set(displaced.map(({ classId }) => classId))];
}

/**
 * Leaves the edits in the draft, and plans only these goals and what the edits displace. Other work
 * moves only if that leaves something out or makes a day too long.
 */
export async function drafted(edited: Edited, goalIds: number[] = []): Promise<ActionOutcome> {
  const { context } = edited;
  const { language } = wordingFor(context);
  const task_class_ids = [...new Set([...goalIds, ...goalsDisplaced(context)])];
  if (task_class_ids.length > 0) {
    const alone = await replan({ task_class_ids }, context, language);
    const isTight = alone.result.unfit.length + alone.result.long_days.length > 0;
    return isTight
      ? planned(edited, { task_class_ids, others_may_move: true })
      : outcomeOf(edited, alone);
  }
  const { events, receipt } = asStep(context, language);
  return {
    result: { saved: false, say: sayDrafted(receipt, edited.said, context) },
    events,
    receipt,
  };
}

/** What the commands would do to the calendar itself, unless they rest on the draft or cost a place. */
async function receiptIfHarmless({
  context,
  commands,
}: Edited): Promise<ChangeReceipt | undefined> {
  const { saved, step, now, planner, caller } = context;
  try {
    const after = afterEvents(saved, await planner.run('decideAll', caller, saved, commands, now));
    const receipt = receiptBetween(saved, after, true, wordingFor(context).language);
    const isDisplaced = ({ task_item_id: id, to }: ChangeView): boolean =>
      !to && after.progress[id] !== 'done';
    // The draft's older edit of the same thing would hide this one, and overwrite it on Save.
    const inDraft = step ? editsBetween(saved, step.before.schedule) : [];
    const isInDraft = ({ entity, id, action }: Change): boolean =>
      action !== 'added' && inDraft.some((edit) => edit.entity === entity && edit.id === id);
    return receipt.changes.some(isDisplaced) || receipt.edits.some(isInDraft) ? undefined : receipt;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/**
 * A reminder must not wait for Save, so what only adds or corrects is saved at once. Whatever
 * deletes or displaces goes to the draft, where the student sees it first.
 */
export async function savedIfHarmless(edited: Edited): Promise<ActionOutcome> {
  const { context, commands, said, needsReview } = edited;
  const receipt =
    needsReview || goalsDisplaced(context).length > 0 ? undefined : await receiptIfHarmless(edited);
  if (!receipt) return drafted(edited);
  await context.calls.send(CarryOut, { commands }, context.caller);
  return { result: { saved: true, say: wordingFor(context).sentences(said) }, receipt };
}
