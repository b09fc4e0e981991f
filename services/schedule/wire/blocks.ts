import { Refusal } from '#contracts/refusal';
import type { ScheduleCommand } from '#contracts/schedule/commands';
import type { Deletion } from '#contracts/schedule/placement';
import { memoize } from '#collections';
import { allLessons } from '#domain/time/lessons';
import { itemIdsIn } from '#domain/placements/occupancy';
import type { Schedule } from '#domain/schedule';

/** A block of SmartFlow's week view: a lesson with its guests, or an item on its own. */
interface Block {
  lessonId?: number;
  itemIds: number[];
}

const itemsByBlockId = memoize(
  (items: Schedule['items']) => new Map(Object.values(items).map((item) => [item.eventId, item])),
);

function blockOf(schedule: Schedule, blockId: number): Block {
  // A make-up day can repeat a lesson under the same id.
  const held = allLessons(schedule).filter(({ lesson }) => lesson.id === blockId);
  if (held.length > 0) {
    return { lessonId: blockId, itemIds: held.flatMap(({ span }) => itemIdsIn(schedule, span)) };
  }
  const item = itemsByBlockId(schedule.items).get(blockId);
  if (item && schedule.placements[item.id]) return { itemIds: [item.id] };
  throw new Refusal('event-not-found', `There is no lesson or study block ${blockId}.`);
}

const hostsNothing = (blockId: number): Refusal =>
  new Refusal('nothing-embedded', `Event ${blockId} hosts no item.`);

/** What goes of the block that an entry names. */
function partToDelete(schedule: Schedule, entry: Deletion): Block {
  const { lessonId, itemIds } = blockOf(schedule, entry.id);
  if (entry.delete_course) {
    const keepsGuests = lessonId !== undefined && !entry.delete_embedded_task;
    return { lessonId, itemIds: keepsGuests ? [] : itemIds };
  }
  if (!entry.delete_embedded_task) return { itemIds: [] };
  if (lessonId === undefined || itemIds.length === 0) throw hostsNothing(entry.id);
  return { itemIds };
}

const unplacingAll = (itemIds: number[]): ScheduleCommand[] =>
  [...new Set(itemIds)].map((itemId) => ({ type: 'UnplaceItem', itemId }));

export function deletingBlocks(schedule: Schedule, entries: Deletion[]): ScheduleCommand[] {
  const parts = entries.map((entry) => partToDelete(schedule, entry));
  return [
    ...unplacingAll(parts.flatMap(({ itemIds }) => itemIds)),
    { type: 'CancelLessons', lessonIds: parts.flatMap(({ lessonId }) => lessonId ?? []) },
  ];
}

export function clearingBlock(schedule: Schedule, blockId: number): ScheduleCommand[] {
  const { itemIds } = blockOf(schedule, blockId);
  if (itemIds.length === 0) throw hostsNothing(blockId);
  return unplacingAll(itemIds);
}
