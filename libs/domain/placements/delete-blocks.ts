import { Refusal } from '#contracts/refusal';
import type { CourseEvent } from '#contracts/schedule/course';
import type { ScheduleEvent } from '#contracts/schedule/events';
import type { Deletion } from '#contracts/schedule/placement';
import { memoize } from '#collections';
import { allLessons, type HeldLesson } from '../courses/lessons';
import { withCancelled } from '../courses/meetings';
import { type Decision, happen } from '../decider';
import { afterEvents } from '../evolve';
import type { Schedule } from '../schedule';
import { displacing } from './displacement';
import { itemIdsIn } from './occupancy';
import { unplacing } from './unplace-items';

/** A lesson with its guests, or a study item on its own. */
interface StoredBlock {
  lesson?: HeldLesson;
  itemIds: number[];
}

const itemsByEventId = memoize(
  (items: Schedule['items']) => new Map(Object.values(items).map((item) => [item.eventId, item])),
);

function blockOf(schedule: Schedule, eventId: number): StoredBlock {
  // A make-up day can repeat a lesson under the same id.
  const held = allLessons(schedule).filter(({ lesson }) => lesson.id === eventId);
  if (held.length > 0) {
    return { lesson: held[0], itemIds: held.flatMap(({ span }) => itemIdsIn(schedule, span)) };
  }

  const item = itemsByEventId(schedule.items).get(eventId);
  if (item && schedule.placements[item.id]) return { itemIds: [item.id] };
  throw new Refusal('event-not-found', `There is no lesson or study block ${eventId}.`);
}

const hostsNothing = (eventId: number): Refusal =>
  new Refusal('nothing-embedded', `Event ${eventId} hosts no item.`);

/** What goes of the block that an entry names. */
function partToDelete(schedule: Schedule, entry: Deletion): StoredBlock {
  const { lesson, itemIds } = blockOf(schedule, entry.id);
  if (entry.delete_course) {
    const keepsGuests = lesson !== undefined && !entry.delete_embedded_task;
    return { lesson, itemIds: keepsGuests ? [] : itemIds };
  }
  if (!entry.delete_embedded_task) return { itemIds: [] };
  if (!lesson || itemIds.length === 0) throw hostsNothing(entry.id);
  return { itemIds };
}

/** They are kept as cancelled, so that importing their file again does not bring them back. */
function removingLessons(removed: HeldLesson[]): CourseEvent[] {
  const removedIds = new Set(removed.map(({ lesson }) => lesson.id));
  return [...new Set(removed.map(({ course }) => course))].map((course) => {
    const lessons = course.lessons.map((lesson) =>
      removedIds.has(lesson.id) ? withCancelled(lesson, true) : lesson,
    );
    return { type: 'CourseChanged', course: { ...course, lessons } };
  });
}

export function deleteBlocks(schedule: Schedule, entries: Deletion[]): Decision<ScheduleEvent> {
  const parts = entries.map((entry) => partToDelete(schedule, entry));
  const unplaced = unplacing(
    schedule,
    parts.flatMap(({ itemIds }) => itemIds),
  );
  const removed = removingLessons(parts.flatMap(({ lesson }) => lesson ?? []));
  if (removed.length === 0) return happen(unplaced);
  // An item that spanned two hosts cannot stay half inside the one that is left.
  return happen([...unplaced, ...displacing(afterEvents(schedule, unplaced), removed).events]);
}

export function clearBlock(schedule: Schedule, eventId: number): Decision<ScheduleEvent> {
  const { itemIds } = blockOf(schedule, eventId);
  if (itemIds.length === 0) throw hostsNothing(eventId);
  return happen(unplacing(schedule, itemIds));
}
