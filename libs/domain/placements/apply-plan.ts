import { Refusal } from '#contracts/refusal';
import type { ScheduleEvent } from '#contracts/schedule/events';
import type { Placement, PlacementEvent, PlanChange } from '#contracts/schedule/placement';
import type { Slot } from '#contracts/schedule/time';
import { minutesOf, timesOf } from '#time/span';
import { fieldRefusal } from '../decider';
import { afterEvents } from '../evolve';
import { itemOf, type Schedule, termNearest } from '../schedule';
import { bellsOn, describeSpan, spanOf } from '../time/bells';
import { resolveTime } from '../time/given-time';
import { isSameSlot } from '#time/slots';
import { obstacleFinder, type Occupant, skippedTimeIn } from './occupancy';

function placementAt(schedule: Schedule, slot: Slot): Placement {
  const { date, startSection, endSection, times } = slot;
  const given = times
    ? { startTime: times.start, endTime: times.end }
    : { startSection, endSection };
  const time = resolveTime(bellsOn(schedule, date), given);
  return { termId: termNearest(schedule, date).id, date, ...time };
}

function eventsFor(schedule: Schedule, { itemId, from, to, byHand }: PlanChange): PlacementEvent[] {
  const { name } = itemOf(schedule, itemId);
  const present = schedule.placements[itemId];
  if (!isSameSlot(present, from)) {
    const where = present
      ? `is now at ${describeSpan(spanOf(schedule, present))}`
      : 'is no longer placed';
    throw new Refusal('draft-outdated', `"${name}" ${where}, which the plan did not expect.`);
  }
  if (isSameSlot(present, to)) return [];
  if (!to) return present ? [{ type: 'ItemUnplaced', itemId, from: present }] : [];

  const placement = { ...placementAt(schedule, to), ...(byHand && { byHand }) };
  return present
    ? [{ type: 'ItemMoved', itemId, from: present, to: placement }]
    : [{ type: 'ItemPlaced', itemId, placement }];
}

function refuseSkippedTime(schedule: Schedule, slot: Slot): void {
  const skipped = skippedTimeIn(schedule, spanOf(schedule, slot));
  if (!skipped) return;
  const why = `${describeSpan(skipped)} does not exist, since the clocks go forward.`;
  const cause = { code: 'time-skipped', values: { ...timesOf(skipped) } } as const;
  throw fieldRefusal('start_time', why, cause, 'slot-taken');
}

function refuseObstacles(
  schedule: Schedule,
  itemId: number,
  slot: Slot,
  obstacles: Occupant[],
): void {
  if (obstacles.length === 0) return;
  refuseSkippedTime(schedule, slot);
  // Name every clash, so that the student or the model can fix the plan in one try.
  const names = obstacles.map(({ name }) => `"${name}"`).join(', ');
  const { name } = itemOf(schedule, itemId);
  throw new Refusal(
    'slot-taken',
    `"${name}" cannot go to ${describeSpan(spanOf(schedule, slot))}: taken by ${names}.`,
  ).because({
    code: 'taken-by',
    field: 'start_time',
    values: { names: obstacles.map((one) => one.name) },
  });
}

/** A missed item that is planned anew is open again. */
function reopeningMissed(schedule: Schedule, events: PlacementEvent[]): ScheduleEvent[] {
  return events
    .filter(({ itemId }) => schedule.progress[itemId] === 'missed')
    .map(({ itemId }) => ({ type: 'ItemMarked', itemId, progress: 'open' }));
}

/** An item in minutes that is placed with another length has that length from then on. */
function resizing(schedule: Schedule, { itemId, to }: PlanChange): ScheduleEvent[] {
  const item = itemOf(schedule, itemId);
  if (!to || item.minutes === undefined) return [];
  const minutes = minutesOf(spanOf(schedule, to));
  return minutes === item.minutes ? [] : [{ type: 'ItemChanged', item: { ...item, minutes } }];
}

/** Every placement passes through here. Only the outcome must be free of overlap, so items can swap. */
export function applyPlan(schedule: Schedule, changes: readonly PlanChange[]): ScheduleEvent[] {
  if (new Set(changes.map(({ itemId }) => itemId)).size < changes.length) {
    throw new Refusal('already-placed', 'An item is listed twice.');
  }
  const events = changes.flatMap((change) => eventsFor(schedule, change));
  const outcome = afterEvents(schedule, events);
  const obstaclesTo = obstacleFinder(outcome);
  for (const { itemId, to } of changes) {
    if (to) refuseObstacles(outcome, itemId, to, obstaclesTo(itemId, to));
  }
  const resized = changes.flatMap((change) => resizing(schedule, change));
  return [...resized, ...events, ...reopeningMissed(schedule, events)];
}
