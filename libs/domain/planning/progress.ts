import type { DraftView } from '../drafts/draft';
import { progressView } from '../goals/goal-views';

/** The missed items that the draft has not given a new place yet. */
export function stillMissed({ schedule, changes }: DraftView): Set<number> {
  const missed = new Set(progressView(schedule).missed);
  for (const { itemId, to } of changes) {
    if (to) missed.delete(itemId);
  }
  return missed;
}
