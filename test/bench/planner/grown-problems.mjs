// Problems of any size. They have the longest day, so that 1,000 items fit in the longest term.
import { addDays } from '../../../dist/libs/time/dates.js';
import { Random } from '../../../dist/libs/planner/search/random.js';
import { listOf } from '../numbers.mjs';
import { solveFile } from './measure.mjs';

const START_DATE = '2026-03-02';
const DAY_PARTS = [
  [1, 6],
  [7, 12],
  [13, 16],
];
const MOST = { items: 1000, weeks: 30 };

const day = (offset) => addDays(START_DATE, offset);

/** The two ways in which a problem can grow. They give the shape of one with so many items. */
export const TERMS = {
  'A longer term': (itemCount) => ({
    itemCount,
    weeks: (MOST.weeks * itemCount) / MOST.items,
    classWeeks: 2,
    itemsPerClass: 10,
  }),
  'A fuller term': (itemCount) => ({
    itemCount,
    weeks: MOST.weeks,
    classWeeks: 7,
    itemsPerClass: 20,
  }),
};

function freshProblem({ itemCount, weeks, classWeeks, itemsPerClass }, rules, durations = [2, 2]) {
  const random = new Random(1);
  const busy = listOf(10, (index) => {
    const start_section = 1 + 2 * random.below(6);
    return {
      weeks: listOf(weeks, (week) => week + 1),
      day_of_week: 1 + (index % 5),
      start_section,
      end_section: start_section + 1,
      embeddable: index % 3 === 0,
    };
  });
  const classes = listOf(itemCount / itemsPerClass, (index) => {
    const firstDay = 7 * random.between(0, weeks - classWeeks);
    return {
      id: index + 1,
      name: `Class ${index + 1}`,
      start_date: day(firstDay),
      end_date: day(firstDay + 7 * classWeeks - 1),
      strategy: index % 5 === 4 ? 'rapid' : 'steady',
      allow_embed: index % 2 === 0,
      items: listOf(itemsPerClass, (rank) => ({
        id: index * itemsPerClass + rank + 1,
        name: `Part ${rank + 1}`,
        duration: random.between(...durations),
        at: null,
      })),
    };
  });
  return { term: { start_date: START_DATE, weeks, day_parts: DAY_PARTS }, busy, classes, rules };
}

function plannedProblem(shape, rules) {
  const problem = freshProblem(shape, []);
  const { placements } = solveFile(problem, { effort: 0.05 });
  const positions = new Map(placements.map(({ task_id, ...at }) => [task_id, at]));
  for (const item of problem.classes.flatMap(({ items }) => items)) {
    item.at = positions.get(item.id) ?? null;
  }
  return { ...problem, rules };
}

/** Limits the weekdays to about three quarters of the items. */
function overfullProblem(shape) {
  const max_items = Math.ceil((0.15 * shape.itemCount) / shape.weeks);
  const rules = [
    { kind: 'avoid', days_of_week: [6, 7] },
    { kind: 'daily_limit', max_items },
  ];
  return freshProblem(shape, rules, [1, 4]);
}

export const FAMILIES = {
  'first plan': (shape) => freshProblem(shape, []),
  'a week away': (shape) =>
    plannedProblem(shape, [{ kind: 'avoid', weeks: [Math.ceil(shape.weeks / 2)] }]),
  'no Wednesdays': (shape) => plannedProblem(shape, [{ kind: 'avoid', days_of_week: [3] }]),
  'too much work': overfullProblem,
};
