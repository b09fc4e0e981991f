import { isDeepStrictEqual } from 'node:util';
import type { ChangeReceipt, ChangeView, Place } from '#contracts/conversation/draft';
import type { PlanChange, Slot } from '#contracts/schedule/placement';
import { currentTerm, type Schedule, termOn } from '../schedule';
import { dayOfWeekOf } from '#time/dates';
import { weekOf } from '../time/grid';

export function placeOf(schedule: Schedule, { date, startSection, endSection }: Slot): Place {
  return {
    date,
    week: weekOf(termOn(schedule, date) ?? currentTerm(schedule), date),
    day_of_week: dayOfWeekOf(date),
    section_from: startSection,
    section_to: endSection,
  };
}

function summarise(changes: ChangeView[], saved: boolean): string {
  if (changes.length === 0) return 'Nothing changed.';
  const counts = {
    placed: changes.filter(({ from }) => !from).length,
    moved: changes.filter(({ from, to }) => from && to).length,
    'taken off the plan': changes.filter(({ to }) => !to).length,
  };
  const parts = Object.entries(counts).flatMap(([verb, count]) =>
    count > 0 ? [`${count} ${verb}`] : [],
  );
  return `${parts.join(', ')}. ${saved ? 'Saved to the calendar.' : 'Not saved yet.'}`;
}

export function receiptFor(
  schedule: Schedule,
  planChanges: readonly PlanChange[],
  saved: boolean,
): ChangeReceipt {
  const changes = planChanges.map(({ itemId, from, to }) => ({
    task_item_id: itemId,
    name: schedule.items[itemId]?.name ?? '',
    from: from && placeOf(schedule, from),
    to: to && placeOf(schedule, to),
  }));
  return { saved, summary: summarise(changes, saved), changes };
}

/** Each item from its first place to its last, unless it came back to where it was. */
function netChanges(receipts: readonly ChangeReceipt[]): ChangeView[] {
  const byItem = new Map<number, ChangeView>();
  for (const change of receipts.flatMap(({ changes }) => changes)) {
    const { from } = byItem.get(change.task_item_id) ?? change;
    byItem.set(change.task_item_id, { ...change, from });
  }
  return [...byItem.values()].filter(({ from, to }) => !isDeepStrictEqual(from, to));
}

/** One receipt for several steps. It says `saved` only if nothing of them is left in the draft. */
export function combineReceipts(steps: readonly ChangeReceipt[]): ChangeReceipt | undefined {
  const saved = steps.filter((step) => step.saved);
  const drafted = netChanges(steps.filter((step) => !step.saved));
  const savedChanges = netChanges(saved);
  const savedPlaces = new Map(savedChanges.map(({ task_item_id, to }) => [task_item_id, to]));
  const unsaved = drafted.filter(
    ({ task_item_id, to }) => !isDeepStrictEqual(savedPlaces.get(task_item_id), to),
  );
  const unfit = steps.findLast((step) => !step.saved)?.unfit;
  if (saved.length === 0 && unsaved.length === 0 && !unfit?.length) return undefined;

  const summaries = saved.map(({ summary }) => summary);
  if (unsaved.length > 0 || saved.length === 0) summaries.push(summarise(unsaved, false));
  return {
    saved: saved.length > 0 && unsaved.length === 0,
    summary: summaries.join('\n'),
    changes: [...savedChanges, ...unsaved],
    unfit,
  };
}
