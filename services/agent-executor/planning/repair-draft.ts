import type { Cause } from '#contracts/causes';
import type { DraftEvent } from '#contracts/conversation/draft';
import type { Language } from '#contracts/language';
import { Refusal } from '#contracts/refusal';
import { wordCause } from '#contracts/refusal-words';
import { receiptBetween } from '#domain/drafts/receipt';
import { itemOf } from '#domain/schedule';
import { rewritten } from '../drafts/drafting';
import type { Situation } from '../drafts/situation';
import { type ReplanContext, withPlan } from './replan';

const MAX_CLASHES_NAMED = 10;

/** Where the planner cannot help, the draft keeps what is still possible of it. */
async function replanned(context: ReplanContext): Promise<Situation> {
  const { schedule, overtaken } = context.draft;
  const goalIds = overtaken.flatMap(({ itemId }) =>
    itemId ? itemOf(schedule, itemId).classId : [],
  );
  if (goalIds.length === 0) return context;
  try {
    return (await withPlan(context, { task_class_ids: [...new Set(goalIds)] })).planned;
  } catch (error) {
    if (error instanceof Refusal && error.code !== 'unavailable') return context;
    throw error;
  }
}

export function clashesOf({ draft }: Pick<Situation, 'draft'>): string[] {
  const clashes = draft.overtaken.map(({ reason }) => reason);
  const unnamed = clashes.length - MAX_CLASHES_NAMED;
  return unnamed > 0 ? [...clashes.slice(0, MAX_CLASHES_NAMED), `And ${unnamed} more.`] : clashes;
}

/** The same for a student, who needs only to know what has to be planned again. */
export function wordClashes({ draft }: Pick<Situation, 'draft'>, language: Language): string[] {
  const causes = draft.overtaken.slice(0, MAX_CLASHES_NAMED).map(({ itemId }): Cause => {
    const item = itemId && draft.schedule.items[itemId];
    return item
      ? { code: 'move-overtaken', values: { name: item.name } }
      : { code: 'edit-overtaken' };
  });
  return [...new Set(causes.map((cause) => wordCause(cause, language)))];
}

/** Finds new places for what the calendar has overtaken. The new revision voids any earlier accept. */
export async function repairDraft(context: ReplanContext): Promise<DraftEvent[]> {
  const { conversation, draft } = context;
  const steps = [{ commands: draft.commands }];
  const repaired = await replanned({
    ...context,
    conversation: { ...conversation, draft: { ...conversation.draft, steps } },
  });
  const receipt = receiptBetween(draft.schedule, repaired.draft.schedule, false);
  return [rewritten(repaired), { type: 'DraftRepaired', clashes: clashesOf(context), receipt }];
}
