import { isDeepStrictEqual } from 'node:util';
import type { ChangeReceipt, ChangeView, Place } from '#contracts/conversation/draft';
import type { Language } from '#contracts/language';
import type { Change } from '#contracts/schedule/history';
import type { Slot } from '#contracts/schedule/time';
import { dayOfWeekOf } from '#time/dates';
import { timesOf } from '#time/span';
import { weekOf } from '#time/weeks';
import { changesBetween } from '../history/changes';
import { describeRule } from '../rules/rule-views';
import { type Schedule, termNearest } from '../schedule';
import { spanOf } from '../time/bells';
import { diffPlacements } from './moves';
import { summarise } from './receipt-words';

export function placeOf(schedule: Schedule, slot: Slot): Place {
  const { date, startSection, endSection } = slot;
  const { start, end } = timesOf(spanOf(schedule, slot));
  return {
    date,
    week: weekOf(termNearest(schedule, date), date),
    day_of_week: dayOfWeekOf(date),
    section_from: startSection,
    section_to: endSection,
    start_time: start,
    end_time: end,
  };
}

/** What differs besides places, less what only follows from another change. */
export function editsBetween(before: Schedule, after: Schedule, language?: Language): Change[] {
  const all = changesBetween({ ...before, placements: after.placements }, after);
  const idsOf = (entity: string): Set<number> =>
    new Set(all.filter((change) => change.entity === entity).map(({ id }) => id));
  const [goalIds, markedIds] = [idsOf('task_class'), idsOf('progress')];

  const follows = ({ entity, id, action }: Change): boolean => {
    if (entity === 'item') return goalIds.has((after.items[id] ?? before.items[id])?.classId ?? 0);
    if (entity === 'effort') return markedIds.has(id);
    const isReplanned = !after.items[id] || after.placements[id] !== before.placements[id];
    return entity === 'progress' && action === 'removed' && isReplanned;
  };
  return all
    .filter((change) => !follows(change))
    .map((change) => {
      const schedule = change.action === 'removed' ? before : after;
      const kept = change.entity === 'rule' ? schedule.rules[change.id] : undefined;
      return kept ? { ...change, name: describeRule(schedule, kept.rule, language) } : change;
    });
}

export function receiptBetween(
  before: Schedule,
  after: Schedule,
  saved: boolean,
  language?: Language,
): ChangeReceipt & { edits: Change[] } {
  const changes = diffPlacements(before, after).map(({ itemId, from, to }) => ({
    task_item_id: itemId,
    name: after.items[itemId]?.name ?? '',
    from: from && placeOf(before, from),
    to: to && placeOf(after, to),
  }));
  const edits = editsBetween(before, after, language);
  return { saved, summary: summarise(changes, edits, saved), changes, edits };
}

/** Each thing once, as it was last changed, unless it was both made and removed. */
function netEdits(receipts: readonly ChangeReceipt[]): Change[] {
  const byKey = new Map<string, Change>();
  for (const edit of receipts.flatMap(({ edits = [] }) => edits)) {
    const key = `${edit.entity} ${edit.id}`;
    if (byKey.get(key)?.action !== 'added') byKey.set(key, edit);
    else if (edit.action === 'removed') byKey.delete(key);
    else byKey.set(key, { ...edit, action: 'added' });
  }
  return [...byKey.values()];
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
  const savedEdits = netEdits(saved);
  const unsavedEdits = netEdits(steps.filter((step) => !step.saved)).filter(
    ({ entity, id }) => !savedEdits.some((edit) => edit.entity === entity && edit.id === id),
  );
  const isDrafted = unsaved.length + unsavedEdits.length > 0;
  const unfit = steps.findLast((step) => !step.saved)?.unfit;
  if (saved.length === 0 && !isDrafted && !unfit?.length) return undefined;

  const summaries = saved.map(({ summary }) => summary);
  if (isDrafted || saved.length === 0) summaries.push(summarise(unsaved, unsavedEdits, false));
  return {
    saved: saved.length > 0 && !isDrafted,
    summary: summaries.join('\n'),
    changes: [...savedChanges, ...unsaved],
    edits: [...savedEdits, ...unsavedEdits],
    unfit,
  };
}
