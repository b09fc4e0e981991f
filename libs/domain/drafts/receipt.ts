import type { ChangeReceipt, Place } from '#contracts/conversation/draft';
import type { Language } from '#contracts/language';
import type { Slot } from '#contracts/schedule/time';
import type { Change } from '#contracts/schedule/history';
import { dayOfWeekOf } from '#time/dates';
import { timesOf } from '#time/span';
import { weekOf } from '#time/weeks';
import { changesBetween } from '../history/changes';
import { describeRule } from '../rules/describe-rule';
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
