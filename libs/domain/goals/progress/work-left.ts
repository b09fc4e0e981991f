import { groupBy, sumOf } from '#collections';
import type { ScheduleEvent } from '#contracts/schedule/events';
import type { Goal, Item } from '#contracts/schedule/goal';
import type { Schedule } from '../../schedule';
import type { LocalClock } from '../../time/local-clock';
import { sittingsOfRound } from '../expansion/assignment';
import { windowOfGoal } from '../expansion/chapters';
import { type Expansion, expansionOf } from '../expansion/expansion';
import { replacingItems } from '../expansion/item-events';
import { openMinutes, sittingsOf } from '../expansion/sittings';
import { plannedMinutes } from '../items';

/** Names, within its goal, the round, chapter or topic that an item is a sitting of. */
export function pieceKeyOf({ id, round, topic }: Item): number {
  return round?.key ?? topic?.id ?? id;
}

function withLeft(expansion: Expansion, sittings: Item[], minutesLeft: number): Item[] {
  const [first] = sittings;
  if (!first) return [];
  if (first.round) return sittingsOfRound(expansion, { round: first.round, sittings }, minutesLeft);
  const minutes = sumOf(sittings, (item) => plannedMinutes(expansion.schedule, item));
  const { order, topic = { id: first.id, name: first.name, minutes } } = first;
  const piece = { name: topic.name, fields: { order, topic }, sittings, minutesLeft };
  return sittingsOf(expansion, [piece], windowOfGoal(expansion)).flat();
}

/** Lengthens or shortens what is left of a goal's pieces by so many minutes each. Estimates stay. */
export function changingWorkLeft(
  schedule: Schedule,
  clock: LocalClock,
  goal: Goal,
  changeByPiece: ReadonlyMap<number, number>,
): ScheduleEvent[] {
  const expansion = expansionOf(schedule, clock, goal);
  const pieces = groupBy(
    expansion.stored.filter(({ review }) => !review),
    pieceKeyOf,
  );
  return [...changeByPiece].flatMap(([key, change]) => {
    const sittings = pieces.get(key);
    if (!sittings || change === 0) return [];
    const left = Math.max(0, openMinutes(expansion, sittings) + change);
    return replacingItems(schedule, sittings, withLeft(expansion, sittings, left));
  });
}
