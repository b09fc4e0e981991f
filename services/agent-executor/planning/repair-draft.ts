import type { DraftEvent } from '#contracts/conversation/draft';
import { Refusal } from '#contracts/refusal';
import { receiptBetween } from '#domain/drafts/receipt';
import { itemOf } from '#domain/schedule';
import { rewritten } from '../drafts/drafting';
import { clashesOf } from '../drafts/preview';
import type { Situation } from '../drafts/situation';
import { withPlan } from './replan';

/** Where the planner cannot help, the draft keeps what is still possible of it. */
async function replanned(context: Situation): Promise<Situation> {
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

/** Finds new places for what the calendar has overtaken. The new revision voids any earlier accept. */
export async function repairDraft(context: Situation): Promise<DraftEvent[]> {
  const { conversation, draft } = context;
  const steps = [{ commands: draft.commands }];
  const repaired = await replanned({
    ...context,
    conversation: { ...conversation, draft: { ...conversation.draft, steps } },
  });
  const receipt = receiptBetween(draft.schedule, repaired.draft.schedule, false);
  return [
    rewritten(repaired.draft),
    { type: 'DraftRepaired', clashes: clashesOf(context), receipt },
  ];
}
