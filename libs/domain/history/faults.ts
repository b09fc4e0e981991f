import { IANAZone } from 'luxon';
import type { Course } from '#contracts/schedule/course';
import type { Placement } from '#contracts/schedule/placement';
import type { Term } from '#contracts/schedule/term';
import { termsOverlap } from '#time/weeks';
import { differingIds } from '../by-id';
import { loadFaultsOf } from '../calendar/calendar-load';
import { scheduleFold } from '../evolve';
import { conflictsOf, newConflictsOf } from '../placements/displacement';
import { itemIdsIn } from '../placements/occupancy';
import type { Schedule } from '../schedule';
import { describeSpan, fitsBells, spanOf } from '../time/bells';
import { fitsTermBells } from '../time/lessons';
import type { PartName } from './parts';

/** What decides, besides the other items, whether an item's place is free. */
const TIME_PARTS = ['terms', 'currentTermId', 'courses', 'calendarEvents'] as const;

export const hasSameFixedTime = (a: Schedule, b: Schedule): boolean =>
  TIME_PARTS.every((part) => a[part] === b[part]);

function changedIds(schedule: Schedule, sound: Schedule, parts: PartName[]): number[] {
  return [...new Set(parts.flatMap((part) => differingIds<unknown>(sound[part], schedule[part])))];
}

function termFaults(terms: Schedule['terms'], term: Term): string[] {
  if (!IANAZone.isValidZone(term.timeZone)) return [`"${term.timeZone}" is not a time zone`];
  return Object.values(terms)
    .filter((other) => other.id < term.id && termsOverlap(other, term))
    .map((other) => `the terms from ${other.startDate} and ${term.startDate} would overlap`);
}

function courseFaults({ terms }: Schedule, { termId, name, lessons }: Course): string[] {
  const term = terms[termId];
  const fits = term && lessons.every((lesson) => fitsTermBells(term, lesson));
  return fits ? [] : [`course "${name}" would not fit in its term`];
}

function brokenReferences(schedule: Schedule, sound: Schedule): string[] {
  const { terms, items, goals, placements, progress } = schedule;
  const hasSameItems = items === sound.items && goals === sound.goals;
  const withoutGoal = hasSameItems ? [] : Object.values(items).filter((one) => !goals[one.classId]);
  const withoutItem = changedIds(schedule, sound, ['items', 'placements', 'progress']).filter(
    (id) => !items[id] && (id in placements || id in progress),
  );
  return [
    ...(terms[schedule.currentTermId] ? [] : ['there would be no current term']),
    ...withoutGoal.map(({ name }) => `item "${name}" would have no goal`),
    ...withoutItem.map(
      (id) => `item "${sound.items[id]?.name ?? id}" would be gone, yet placed or marked`,
    ),
  ];
}

function placementFaults(
  schedule: Schedule,
  earlier: Schedule[],
  itemId: number,
  placement: Placement,
): string[] {
  if (schedule.progress[itemId] === 'done') return [];
  const item = `"${schedule.items[itemId]?.name ?? ''}" at ${describeSpan(spanOf(schedule, placement))}`;
  if (!fitsBells(schedule, placement)) {
    return [`${item} would lie after the day's last section`];
  }
  // Two open items never overlapped in any release.
  const items = conflictsOf(schedule, itemId).filter(
    ({ kind, id }) => kind === 'item' && schedule.progress[id] !== 'done',
  );
  const others = newConflictsOf(earlier, schedule, itemId);
  return (others.length > 0 ? others : items).map(({ name }) => `${item} would overlap "${name}"`);
}

/** The items whose places may have gone wrong since `sound`, a state that had no faults. */
function itemsToCheck(schedule: Schedule, sound: Schedule): number[] {
  const { placements } = schedule;
  if (!hasSameFixedTime(schedule, sound)) return Object.keys(placements).map(Number);
  const changed = changedIds(schedule, sound, ['placements', 'progress']);
  const overlapped = changed.flatMap((id) =>
    placements[id] ? itemIdsIn(schedule, spanOf(schedule, placements[id])) : [],
  );
  return [...new Set([...changed, ...overlapped])];
}

/** `sound` had no faults, so only what differs from it is checked. Overlaps in `earlier` may stay. */
function faultsSince(sound: Schedule, schedule: Schedule, earlier: Schedule[]): string[] {
  const { terms, courses, placements } = schedule;
  const hasSameCourses = terms === sound.terms && courses === sound.courses;
  const structural = [
    ...brokenReferences(schedule, sound),
    ...(terms === sound.terms ? [] : Object.values(terms).flatMap((one) => termFaults(terms, one))),
    ...(hasSameCourses ? [] : Object.values(courses).flatMap((one) => courseFaults(schedule, one))),
  ];
  // Overlaps can be looked for only where every reference holds.
  if (structural.length > 0) return structural;
  return itemsToCheck(schedule, sound).flatMap((itemId) => {
    const placement = placements[itemId];
    return placement ? placementFaults(schedule, earlier, itemId, placement) : [];
  });
}

/** Why an imported schedule could not stand, each as a clause. */
export function faultsOfImport(schedule: Schedule): string[] {
  return loadFaultsOf(schedule) ?? faultsSince(scheduleFold.initial, schedule, [schedule]);
}

/** Why `target`, which brings back a part of `restored`, could not replace the present schedule. */
export function faultsOfUndo(target: Schedule, present: Schedule, restored: Schedule): string[] {
  return faultsSince(present, target, [present, restored]);
}
