import type { DraftEvent, DraftShortfall } from '#contracts/conversation/draft';
import type { ReplanReport } from '#contracts/planning/replan';
import { isOutdated } from '#domain/drafts/wish';
import { goalOf, itemOf } from '#domain/schedule';
import { troublesOf } from '#planning/troubles';
import type { Situation } from './situation';

const MAX_GOALS_NAMED = 6;
const MAX_REASONS = 2;

/** Keeps with the draft what its last plan could not fit, so that the ways out outlive a reload. */
export function noteShortfall(
  { conversation, draft: { schedule } }: Situation,
  { shortfall, unfit }: ReplanReport,
): DraftEvent[] {
  if (!shortfall)
    return conversation.draft.shortfall ? [{ type: 'ShortfallFound', shortfall: null }] : [];
  const task_item_ids = unfit.map(({ task_item_id }) => task_item_id);
  const goals = new Set(task_item_ids.map((id) => goalOf(schedule, itemOf(schedule, id).classId)));
  const names = [...goals].slice(0, MAX_GOALS_NAMED).map(({ name }) => name);
  const reasons = [...new Set(unfit.map(({ reason }) => reason))].slice(0, MAX_REASONS);
  return [{ type: 'ShortfallFound', shortfall: { ...shortfall, task_item_ids, names, reasons } }];
}

/** Nothing, once its items have been settled in some other way, or a way out is outdated. */
export function openShortfall({ conversation, draft, now }: Situation): DraftShortfall | undefined {
  const { shortfall } = conversation.draft;
  if (!shortfall) return undefined;
  if (shortfall.ways_out.some(({ request }) => isOutdated(draft.schedule, request)))
    return undefined;
  const ids = new Set(shortfall.task_item_ids);
  const { items, placements, progress } = draft.schedule;
  const isOpen =
    shortfall.task_item_ids.some((id) => items[id] && !placements[id] && progress[id] !== 'done') ||
    troublesOf(draft.schedule, now).some(({ itemId }) => ids.has(itemId));
  return isOpen ? shortfall : undefined;
}
