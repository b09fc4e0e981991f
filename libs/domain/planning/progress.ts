import type { InputOf, OutputOf } from '#contracts/call';
import type { GetProgress, MarkItems, PlanningEvent, Progress } from '#contracts/schedule/planning';
import { type Decision, happen } from '../decider';
import type { DraftView } from '../drafts/draft';
import { itemOf, type Schedule } from '../schedule';

export function markItems(
  schedule: Schedule,
  { task_item_ids, progress }: InputOf<typeof MarkItems>,
): Decision<PlanningEvent> {
  return happen(
    [...new Set(task_item_ids)]
      .map((itemId) => itemOf(schedule, itemId).id)
      .filter((itemId) => (schedule.progress[itemId] ?? 'open') !== progress)
      .map((itemId) => ({ type: 'ItemMarked', itemId, progress })),
  );
}

export function progressView(schedule: Schedule): OutputOf<typeof GetProgress> {
  const marked = (progress: Progress): number[] =>
    Object.values(schedule.items)
      .map(({ id }) => id)
      .filter((id) => schedule.progress[id] === progress);
  return { done: marked('done'), missed: marked('missed') };
}

/** The missed items that the draft has not given a new place yet. */
export function stillMissed({ schedule, changes }: DraftView): Set<number> {
  const missed = new Set(progressView(schedule).missed);
  for (const { itemId, to } of changes) {
    if (to) missed.delete(itemId);
  }
  return missed;
}
