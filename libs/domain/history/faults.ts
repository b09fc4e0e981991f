import { IANAZone } from 'luxon';
import type { Course } from '#contracts/schedule/course';
import type { Placement } from '#contracts/schedule/placement';
import type { Term } from '#contracts/schedule/term';
import { fitsTermBells } from '../time/lessons';
import { conflictsOf, newConflictsOf } from '../placements/displacement';
import type { Schedule } from '../schedule';
import { describeSpan, fitsBells, spanOf } from '../time/bells';
import { termsOverlap } from '#time/weeks';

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

function looseEnds(schedule: Schedule, present: Schedule): string[] {
  const { terms, items, goals, placements, progress } = schedule;
  return [
    ...(terms[schedule.currentTermId] ? [] : ['there would be no current term']),
    ...Object.values(items)
      .filter(({ classId: goalId }) => !goals[goalId])
      .map(({ name }) => `item "${name}" would have no task class`),
    ...Object.keys({ ...placements, ...progress })
      .map(Number)
      .filter((id) => !items[id])
      .map((id) => `item "${present.items[id]?.name ?? id}" would be gone, yet placed or marked`),
  ];
}

function placementFaults(
  schedule: Schedule,
  earlier: Schedule[],
  itemId: number,
  placement: Placement,
): string[] {
  const item = `"${schedule.items[itemId]?.name ?? ''}" at ${describeSpan(spanOf(schedule, placement))}`;
  if (!fitsBells(schedule, placement) && schedule.progress[itemId] !== 'done') {
    return [`${item} would lie after the day's last section`];
  }
  // Two open items never overlapped in any release.
  const items = conflictsOf(schedule, itemId).filter(
    ({ kind, id }) => kind === 'item' && schedule.progress[id] !== 'done',
  );
  const others = newConflictsOf(earlier, schedule, itemId);
  return (others.length > 0 ? others : items).map(({ name }) => `${item} would overlap "${name}"`);
}

/**
 * Why a schedule could not stand, each as a clause. `present` names what it has lost. An overlap
 * that `present` has, or the `restored` state had, is not held against it.
 */
export function faultsOf(schedule: Schedule, present = schedule, restored = present): string[] {
  const structural = [
    ...looseEnds(schedule, present),
    ...Object.values(schedule.terms).flatMap((term) => termFaults(schedule.terms, term)),
    ...Object.values(schedule.courses).flatMap((course) => courseFaults(schedule, course)),
  ];
  // Overlaps can be looked for only where every reference holds.
  if (structural.length > 0) return structural;
  return Object.entries(schedule.placements).flatMap(([itemId, placement]) =>
    placementFaults(schedule, [present, restored], Number(itemId), placement),
  );
}
