// Problems of any size, in the longest term and with the longest day, so that 1,000 items can fit.
import { addDays } from '../../../dist/libs/domain/time/dates.js';
import { Random } from '../../../dist/libs/planner/search/random.js';
import { solve } from '../../../dist/libs/planner/solve.js';

const TERM = {
  start_date: '2026-03-02',
  weeks: 30,
  day_parts: [
    [1, 6],
    [7, 12],
    [13, 16],
  ],
};
const ITEMS_PER_CLASS = 20;
const CLASS_WEEKS = 7;

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const day = (offset) => addDays(TERM.start_date, offset);

function freshProblem(itemCount, rules, durations = [2, 2]) {
  const random = new Random(1);
  const busy = times(10, (index) => {
    const start_section = 1 + 2 * random.below(6);
    return {
      weeks: times(TERM.weeks, (week) => week + 1),
      day_of_week: 1 + (index % 5),
      start_section,
      end_section: start_section + 1,
      embeddable: index % 3 === 0,
    };
  });
  const classes = times(itemCount / ITEMS_PER_CLASS, (index) => {
    const firstDay = 7 * random.between(0, TERM.weeks - CLASS_WEEKS);
    return {
      id: index + 1,
      name: `Class ${index + 1}`,
      start_date: day(firstDay),
      end_date: day(firstDay + 7 * CLASS_WEEKS - 1),
      strategy: index % 5 === 4 ? 'rapid' : 'steady',
      allow_embed: index % 2 === 0,
      items: times(ITEMS_PER_CLASS, (rank) => ({
        id: index * ITEMS_PER_CLASS + rank + 1,
        name: `Part ${rank + 1}`,
        duration: random.between(...durations),
        at: null,
      })),
    };
  });
  return { term: TERM, busy, classes, rules };
}

function plannedProblem(itemCount, rules) {
  const problem = freshProblem(itemCount, []);
  const { placements } = solve(problem, { effort: 0.05 });
  const positions = new Map(placements.map(({ task_id, ...at }) => [task_id, at]));
  for (const item of problem.classes.flatMap(({ items }) => items)) {
    item.at = positions.get(item.id) ?? null;
  }
  return { ...problem, rules };
}

export const FAMILIES = {
  'first plan': (itemCount) => freshProblem(itemCount, []),
  'a week away': (itemCount) => plannedProblem(itemCount, [{ kind: 'avoid', weeks: [15] }]),
  'too much work': (itemCount) =>
    freshProblem(
      itemCount,
      [
        { kind: 'avoid', days_of_week: [6, 7] },
        { kind: 'daily_limit', max_items: Math.ceil(itemCount / 200) },
      ],
      [1, 4],
    ),
};
