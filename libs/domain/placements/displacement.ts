import { isDeepStrictEqual } from 'node:util';
import type { ScheduleEvent } from '#contracts/schedule/events';
import type { DisplacedItem, Placement } from '#contracts/schedule/placement';
import { isSameSlot } from '#time/slots';
import { type Span, timesOf } from '#time/span';
import { afterEvents } from '../evolve';
import { itemOf, type Schedule } from '../schedule';
import { fitsBells, spanOf, timeViewOf } from '../time/bells';
import { unplacing } from './move-item';
import { obstaclesTo, type Occupant } from './occupancy';

const isDone = (schedule: Schedule, itemId: number): boolean =>
  schedule.progress[itemId] === 'done';

/** A done item is a record of what happened, so nothing is in its way. */
export function conflictsOf(schedule: Schedule, itemId: number): Occupant[] {
  const placement = schedule.placements[itemId];
  return placement && !isDone(schedule, itemId) ? obstaclesTo(schedule, itemId, placement) : [];
}

/**
 * What an item overlaps after a change, and did not before. Data that was stored in sections may
 * overlap by the clock, and that is no reason to refuse an unrelated change or to blame it.
 */
export function newConflictsOf(earlier: Schedule[], after: Schedule, itemId: number): Occupant[] {
  const isKnownTo = (before: Schedule, { kind, id }: Occupant): boolean =>
    isSameSlot(before.placements[itemId], after.placements[itemId]) &&
    conflictsOf(before, itemId).some((old) => old.kind === kind && old.id === id);
  return conflictsOf(after, itemId).filter(
    (one) => !earlier.some((before) => isKnownTo(before, one)),
  );
}

const placedIn = ({ placements }: Schedule): [number, Placement][] =>
  Object.entries(placements).map(([itemId, placement]) => [Number(itemId), placement]);

/** The items whose sections mean other times after a change, each with the span that it had. */
function shiftedItems(
  before: Schedule,
  after: Schedule,
): { itemId: number; from: Placement; span: Span }[] {
  if (before.terms === after.terms) return [];
  return placedIn(before)
    .map(([itemId, from]) => ({ itemId, from, span: spanOf(before, from) }))
    .filter(
      ({ from, span }) => !fitsBells(after, from) || !isDeepStrictEqual(span, spanOf(after, from)),
    );
}

/** Where all else stays, an event that stays can be in no item's way anew, and need not be expanded. */
function withChangedEventsOnly(before: Schedule, after: Schedule): [Schedule, Schedule] {
  const parts = ['terms', 'currentTermId', 'placements', 'progress'] as const;
  if (parts.some((part) => before[part] !== after[part])) return [before, after];
  const narrowed = (own: Schedule, { calendarEvents: others }: Schedule): Schedule => {
    const changed = Object.values(own.calendarEvents).filter((event) => others[event.id] !== event);
    return { ...own, calendarEvents: Object.fromEntries(changed.map((one) => [one.id, one])) };
  };
  return [narrowed(before, after), narrowed(after, before)];
}

/**
 * A change to the term, the courses or the calendar, with the items that lose their place to it
 * unplaced first, so that the schedule is valid after every single event. Done items keep their times.
 */
export function withDisplaced(schedule: Schedule, change: ScheduleEvent[]): ScheduleEvent[] {
  if (change.length === 0) return [];
  const bare = afterEvents(schedule, change);
  const shifted = shiftedItems(schedule, bare);
  const kept = shifted
    .filter(({ itemId, from }) => isDone(schedule, itemId) && fitsBells(schedule, from))
    .map(({ itemId, from, span }): ScheduleEvent => {
      return { type: 'ItemMoved', itemId, from, to: { ...from, times: timesOf(span) } };
    });
  const changed = kept.length > 0 ? afterEvents(schedule, [...kept, ...change]) : bare;

  // Where the bells push one item onto another, only the one that moved goes.
  const pushed = unplacing(
    schedule,
    shifted
      .filter(({ itemId }) => !isDone(schedule, itemId))
      .filter(
        ({ itemId, from }) =>
          !fitsBells(changed, from) || newConflictsOf([schedule], changed, itemId).length > 0,
      )
      .map(({ itemId }) => itemId),
  );
  const [before, rest] = withChangedEventsOnly(schedule, afterEvents(changed, pushed));
  const covered = placedIn(rest)
    .map(([itemId]) => itemId)
    .filter((itemId) => newConflictsOf([before], rest, itemId).length > 0);
  return [...pushed, ...unplacing(schedule, covered), ...kept, ...change];
}

/** The items that these events take off the calendar, each with the place that it had. */
export function displacedBy(schedule: Schedule, events: readonly ScheduleEvent[]): DisplacedItem[] {
  return events
    .filter((event) => event.type === 'ItemUnplaced')
    .map(({ itemId, from }) => ({
      task_item_id: itemId,
      name: itemOf(schedule, itemId).name,
      date: from.date,
      ...timeViewOf(schedule, spanOf(schedule, from)),
    }));
}
