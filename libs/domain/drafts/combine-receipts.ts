import { isDeepStrictEqual } from 'node:util';
import type { ChangeReceipt, ChangeView } from '#contracts/conversation/draft';
import type { Change } from '#contracts/schedule/history';
import { summarise } from './receipt-words';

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
