import { groupBy, memoize, sumOf } from '#collections';
import type { Goal, Item } from '#contracts/schedule/goal';
import type { Schedule } from '../../schedule';
import { doneOn, isDone, spentMinutes, toNearestFive } from '../items';

const LEAST_SAMPLES = 2;
const LATEST_SAMPLES = 10;
/** A smaller error is not worth the student's attention. */
const NOTABLE_ERROR = 0.15;

/** How far the student's estimates have been off: work took `factor` times as long. */
export interface Correction {
  factor: number;
  samples: number;
}

interface Sample {
  goal: Goal | undefined;
  date: string;
  ratio: number;
}

/** A finished round or topic says something only if the student reported time on it. */
function sampleOf(schedule: Schedule, sittings: Item[]): Sample[] {
  const [first] = sittings;
  const estimate = (first?.round ?? first?.topic)?.minutes;
  const isReported = sittings.some(({ id }) => schedule.efforts[id]?.minutesSpent);
  if (!first || !estimate || !isReported || !sittings.every((item) => isDone(schedule, item)))
    return [];
  const date =
    sittings
      .map((item) => doneOn(schedule, item) ?? '')
      .sort()
      .at(-1) ?? '';
  const ratio = sumOf(sittings, (item) => spentMinutes(schedule, item)) / estimate;
  return [{ goal: schedule.goals[first.classId], date, ratio }];
}

const samplesIn = memoize((schedule: Schedule) => {
  const sittings = Object.values(schedule.items).filter(
    ({ review, round, topic }) => !review && (round ?? topic),
  );
  const pieces = groupBy(
    sittings,
    ({ classId, round, topic }) => `${classId} ${round?.key ?? topic?.id ?? 0}`,
  );
  return [...pieces.values()]
    .flatMap((piece) => sampleOf(schedule, piece))
    .sort((a, b) => a.date.localeCompare(b.date));
});

/** The median, so that one bad week does not set the figure. */
function correctionFrom(samples: Sample[]): Correction | undefined {
  if (samples.length < LEAST_SAMPLES) return undefined;
  const ratios = samples
    .slice(-LATEST_SAMPLES)
    .map(({ ratio }) => ratio)
    .sort((a, b) => a - b);
  const middle = ratios.slice(
    Math.floor((ratios.length - 1) / 2),
    Math.floor(ratios.length / 2) + 1,
  );
  const factor = Math.round((100 * sumOf(middle, (ratio) => ratio)) / middle.length) / 100;
  return { factor, samples: samples.length };
}

export function correctionOfCourse(schedule: Schedule, courseId: number): Correction | undefined {
  return correctionFrom(samplesIn(schedule).filter(({ goal }) => goal?.courseId === courseId));
}

/** The corrected figure for an assignment, from its own rounds or else its course, if it differs. */
export function suggestedMinutes(schedule: Schedule, goal: Goal): number | undefined {
  const { kind, minutes, ownEstimate = minutes, courseId } = goal;
  if (kind !== 'assignment' || !minutes || !ownEstimate) return undefined;
  const correction =
    correctionFrom(samplesIn(schedule).filter((sample) => sample.goal?.id === goal.id)) ??
    (courseId === undefined ? undefined : correctionOfCourse(schedule, courseId));
  const suggested = correction && toNearestFive(ownEstimate * correction.factor);
  return suggested && Math.abs(suggested / minutes - 1) >= NOTABLE_ERROR ? suggested : undefined;
}
