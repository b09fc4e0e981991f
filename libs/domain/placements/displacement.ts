import type { ScheduleEvent } from '#contracts/schedule/events';
import type { DisplacedItem, Placement } from '#contracts/schedule/placement';
import type { Decision } from '../decider';
import { afterEvents } from '../evolve';
import { itemOf, type Schedule } from '../schedule';
import { holdsDate } from '../time/grid';
import { obstaclesTo } from './occupancy';

function stillFits(schedule: Schedule, itemId: number, placement: Placement): boolean {
  const term = schedule.terms[placement.termId];
  return (
    term !== undefined &&
    holdsDate(term, placement.date) &&
    placement.endSection <= term.sections.length &&
    obstaclesTo(schedule, itemId, placement).length === 0
  );
}

/**
 * Makes a change to the term, the courses or the calendar, and names the study items that lose
 * their place to it. They are unplaced first, so the schedule is valid after every single event.
 */
export function displacing(
  schedule: Schedule,
  change: ScheduleEvent[],
): Decision<ScheduleEvent, DisplacedItem[]> {
  const changed = afterEvents(schedule, change);
  const lost = Object.entries(changed.placements)
    .map(([itemId, from]) => ({ type: 'ItemUnplaced' as const, itemId: Number(itemId), from }))
    .filter(({ itemId, from }) => !stillFits(changed, itemId, from));

  return {
    events: [...lost, ...change],
    result: lost.map(({ itemId, from }) => ({
      task_item_id: itemId,
      name: itemOf(schedule, itemId).name,
      date: from.date,
      start_section: from.startSection,
      end_section: from.endSection,
    })),
  };
}
