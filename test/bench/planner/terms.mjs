// What the benchmarks on the three students share: their terms as problems, and two setbacks.
import { solve } from '../../../dist/libs/planner/index.js';
import { framedToRepair } from '../../../dist/libs/planning/framings.js';
import { entriesOf } from '../../../dist/libs/planning/standing.js';
import { changesOf } from '../../../dist/libs/planning/read-plan.js';
import { DAY_MINUTES as DAY, minuteOn } from '../../../dist/libs/time/span.js';
import { listOf } from '../numbers.mjs';
import { START, students } from '../students.mjs';

const ILLNESS = { from: minuteOn(START) + 21 * DAY, to: minuteOn(START) + 28 * DAY };
const MORNING = 6 * 60;

export const planner = (problem) => solve(problem, { keepPlaced: true });

export function chosenStudents({ seeds, students: pattern }) {
  return listOf(Number(seeds), (index) =>
    students(index + 1).map((one) => ({ ...one, seed: index + 1 })),
  )
    .flat()
    .filter(({ name }) => new RegExp(pattern).test(name));
}

export const framedOf = ({ schedule, now }) => framedToRepair(schedule, { now });

/** Plans whatever has no usable place, and saves it through the schedule's decider. */
export function plans(life, solver = planner) {
  const framed = framedOf(life);
  const changes = changesOf(life.schedule, framed, solver(framed.problem));
  life.does({ type: 'ApplyPlan', changes });
  return changes;
}

/** The first three weeks are done and the fourth is missed. */
export function fallsIll(life) {
  const entries = entriesOf(life.schedule, life.now);
  const idsFrom = (from, to) =>
    entries.filter(({ span }) => span?.start >= from && span.start < to).map(({ item }) => item.id);
  life.waitsUntil(ILLNESS.to + MORNING);
  for (const [itemIds, progress] of [
    [idsFrom(0, ILLNESS.from), 'done'],
    [idsFrom(ILLNESS.from, ILLNESS.to), 'missed'],
  ]) {
    if (itemIds.length > 0) life.does({ type: 'ReportOnItems', itemIds, progress });
  }
}

/** A shift takes the second Tuesday. */
export function getsShift(life) {
  const start = minuteOn(START, '08:00') + 8 * DAY;
  life.addsEvent({ title: 'Extra shift', start, end: start + 9 * 60 });
}
