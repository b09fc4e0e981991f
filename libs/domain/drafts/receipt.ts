import type { ChangeReceipt, ChangeView, Place } from '#contracts/conversation/draft';
import type { PlanChange, Slot } from '#contracts/schedule/placement';
import { currentTerm, type Schedule, termOn } from '../schedule';
import { dayOfWeekOf } from '../time/dates';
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
