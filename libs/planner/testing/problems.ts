import fc from 'fast-check';
import { range } from '#collections';
import { addDays } from '#time/dates';
import { check, compareScores } from '#test/support/plan-checker';
import { planFileOf, problemOfFile } from '../problem-file';
import { solve } from '../solve';

export const solveFile = (file, options) => planFileOf(file, solve(problemOfFile(file), options));

const MONDAY = '2026-03-02';
export const day = (offset) => addDays(MONDAY, offset);

export const item = (id, fields = {}) => ({
  id,
  name: `Item ${id}`,
  duration: 2,
  at: null,
  ...fields,
});
export const at = (offset, start_section) => ({ at: { date: day(offset), start_section } });

export const goal = (id, items, fields = {}) => ({
  id,
  name: `Class ${id}`,
  start_date: day(0),
  end_date: day(6),
  strategy: 'steady',
  allow_embed: false,
  items,
  ...fields,
});

/** Two weeks from Monday 2 March 2026, with three parts of four sections a day. */
export const problemWith = (classes, rules = [], fields = {}) => ({
  term: {
    start_date: MONDAY,
    weeks: 2,
    day_parts: [
      [1, 4],
      [5, 8],
      [9, 12],
    ],
  },
  busy: [],
  classes,
  rules,
  ...fields,
});

const between = (min, max) => fc.integer({ min, max });
const someOf = (first, last) =>
  fc.uniqueArray(between(first, last), { minLength: 1, maxLength: 3 });
const withoutBlanks = (fields) => JSON.parse(JSON.stringify(fields));
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });

function arbitraryRule({ days, sections, classes, items }) {
  const time = {
    days_of_week: maybe(someOf(1, Math.min(days, 7))),
    sections: maybe(someOf(1, sections)),
  };
  const kinds = [
    { kind: fc.constantFrom('avoid', 'only'), ...time },
    { kind: fc.constant('between'), to: between(0, days).map(day) },
    { kind: fc.constant('between'), from: between(0, days).map(day) },
    { kind: fc.constantFrom('same_week', 'pin', 'any_order') },
    { kind: fc.constant('daily_limit'), max_items: between(0, 2), days_of_week: time.days_of_week },
    { kind: fc.constant('min_gap'), days: between(1, 3), soft: fc.constant(false) },
  ];
  const common = {
    soft: fc.boolean(),
    task_class_ids: maybe(someOf(1, classes)),
    task_ids: fc.oneof({ weight: 3, arbitrary: fc.constant(undefined) }, someOf(1, items)),
  };
  return fc.oneof(...kinds.map((fields) => fc.record({ ...common, ...fields }))).map(withoutBlanks);
}

/** Small enough to try every plan. */
export const TINY = { days: 3, parts: [[1, 4]], classes: 2, itemsPerClass: 2 };

export const forAll = (size, numRuns, test) =>
  fc.assert(fc.property(arbitraryProblem(size), test), {
    seed: Number(process.env.PROPERTY_SEED ?? 1),
    numRuns: numRuns * Number(process.env.PROPERTY_SCALE ?? 1),
  });

/** Problems with every kind of rule, and with present positions that may break any of them. */
function arbitraryProblem({ days, parts, classes, itemsPerClass }) {
  const sections = parts.at(-1)[1];
  const anItem = fc.record({
    duration: between(1, 3),
    at: fc.option(
      fc.record({ date: between(0, days - 1).map(day), start_section: between(1, sections - 2) }),
      { freq: 2 },
    ),
  });
  const aClass = fc.record({
    dates: fc.tuple(between(0, Math.floor(days / 3)), between(Math.floor(days / 2), days - 1)),
    strategy: fc.constantFrom('steady', 'rapid'),
    allow_embed: fc.boolean(),
    items: fc.array(anItem, { minLength: 1, maxLength: itemsPerClass, size: 'max' }),
  });
  const aCourse = fc
    .tuple(between(1, Math.min(days, 7)), between(1, sections - 1), fc.boolean())
    .map(([day_of_week, start_section, embeddable]) => ({
      weeks: [1, 2],
      day_of_week,
      start_section,
      end_section: start_section + 1,
      embeddable,
    }));
  const aRule = arbitraryRule({ days, sections, classes, items: classes * itemsPerClass });

  return fc
    .tuple(
      fc.array(aClass, { minLength: classes, maxLength: classes }),
      fc.array(aRule, { maxLength: 4 }),
      fc.array(aCourse, { maxLength: days }),
    )
    .map(([drawn, rules, busy]) => {
      let lastId = 0;
      const numbered = drawn.map(({ dates: [first, last], items, ...fields }, index) =>
        goal(
          index + 1,
          items.map((one) => item(++lastId, one)),
          {
            ...fields,
            start_date: day(first),
            end_date: day(last),
          },
        ),
      );
      const term = { start_date: MONDAY, weeks: 2, day_parts: parts };
      return withoutBlanks(problemWith(numbered, rules, { term, busy }));
    });
}

/**
 * Every valid plan that leaves out the fewest items, with its score, the best first. A new item
 * needs the one before it, unless that has no legal place at all. A fault never goes away by placing more, so a faulty branch ends.
 */
export function fullestPlansOf(problem, days) {
  const items = problem.classes.flatMap((one) => one.items);
  const sections = problem.term.day_parts.at(-1)[1];
  const places = (task_id) =>
    range(0, days - 1).flatMap((offset) =>
      range(1, sections).map((start_section) => ({ task_id, date: day(offset), start_section })),
    );
  const fitsAlone = ({ id }) =>
    places(id).some((place) => check(problem, { placements: [place] }).faults.length === 0);
  const leaders = problem.classes.flatMap((one) =>
    one.items.map(({ at }, rank) => !at && one.items.slice(0, rank).findLast(fitsAlone)),
  );
  const plans = [];
  let leastUnplaced = Infinity;

  const visit = (index, placements) => {
    const { faults, score } = check(problem, { placements });
    if (faults.length > 0 || index - placements.length > leastUnplaced) return;
    if (index === items.length) {
      plans.push({ placements, score });
      leastUnplaced = score[0];
      return;
    }
    if (!leaders[index] || placements.some(({ task_id }) => task_id === leaders[index].id)) {
      for (const place of places(items[index].id)) visit(index + 1, [...placements, place]);
    }
    visit(index + 1, placements);
  };
  visit(0, []);
  return plans
    .filter(({ score }) => score[0] === leastUnplaced)
    .sort((a, b) => compareScores(a.score, b.score));
}

/** The problem with its items where a plan put them. */
export function afterPlan(problem, { placements }) {
  const positionOf = ({ id }) => {
    const found = placements.find(({ task_id }) => task_id === id);
    return found ? { date: found.date, start_section: found.start_section } : null;
  };
  const classes = problem.classes.map((one) => ({
    ...one,
    items: one.items.map((each) => ({ ...each, at: positionOf(each) })),
  }));
  return { ...problem, classes };
}
