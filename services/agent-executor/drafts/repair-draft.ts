import type { DraftEvent } from '#contracts/conversation/draft';
import { Refusal } from '#contracts/refusal';
import type { PlanChange } from '#contracts/schedule/placement';
import { describeClashes, stepsBetween, viewDraft } from '#domain/drafts/draft';
import { receiptFor } from '#domain/drafts/receipt';
import { itemOf } from '#domain/schedule';
import { replan } from '../planning/replan';
import type { ToolContext } from '../tools/tool';

const MAX_CLASHES_NAMED = 10;

/** Where the planner cannot help, the draft keeps what is still possible of it. */
async function replanned(context: ToolContext): Promise<PlanChange[]> {
  const { saved, draft } = context;
  const goalIds = new Set(draft.overtaken.map(({ itemId }) => itemOf(saved, itemId).classId));
  try {
    const { events } = await replan({ task_class_ids: [...goalIds] }, context);
    return events.findLast((event) => event.type === 'DraftChanged')?.changes ?? draft.changes;
  } catch (error) {
    if (error instanceof Refusal && error.code !== 'unavailable') return draft.changes;
    throw error;
  }
}

export function clashesOf({ saved, draft }: Pick<ToolContext, 'saved' | 'draft'>): string[] {
  const clashes = describeClashes(saved, draft);
  const unnamed = clashes.length - MAX_CLASHES_NAMED;
  return unnamed > 0 ? [...clashes.slice(0, MAX_CLASHES_NAMED), `And ${unnamed} more.`] : clashes;
}

/** Finds new places for what the calendar has overtaken. The new revision voids any earlier accept. */
export async function repairDraft(context: ToolContext): Promise<DraftEvent[]> {
  const { saved, conversation } = context;
  const { changes } = viewDraft(saved, await replanned(context));
  const steps = stepsBetween(saved, conversation.draft.changes, changes);
  return [
    { type: 'DraftChanged', changes },
    {
      type: 'DraftRepaired',
      clashes: clashesOf(context),
      receipt: receiptFor(saved, steps, false),
    },
  ];
}
