import fc from 'fast-check';
import { groupBy, range } from '#collections';
import { DAY_MINUTES as DAY, minuteOn } from '#time/span';
import { misplacedIn } from './explain/faults';
import { problemOfFile } from './problem-file';
import { solve } from './solve';
import { day, problemWith } from './testing/problems';

const DAYS = 7;
const START = minuteOn(day(0));
const { calendar } = problemOfFile(problemWith([]));
const between = (min, max) => fc.integer({ min, max });
const clock = (hour) => `${String(hour % 24).padStart(2, '0')}:00`;
const span = (start, minutes) => ({ start: START + start, end: START + start + minutes });

/** From an hour, for some hours; it may pass midnight. */
const timeOfDay = fc.tuple(between(0, 23), between(2, 8));
const aGoal = fc.record({
  kind: fc.constantFrom('assignment', 'chapters', 'exam'),
  priority: fc.constantFrom('low', 'normal', 'high'),
  window: fc.tuple(between(0, 2 * DAY), between(DAY / 2, 5 * DAY)),
  lengths: fc.array(fc.oneof({ weight: 5, arbitrary: between(20, 130) }, between(1, 2)), {
    minLength: 1,
    maxLength: 4,
  }),
});
const drawn = fc.record({
  hours: fc.array(timeOfDay, { minLength: 1, maxLength: 2 }),
  avoided: fc.array(timeOfDay, { maxLength: 1 }),
  breakMinutes: between(0, 40),
  travelMinutes: between(0, 40),
  maxMinutesPerDay: between(100, 400),
  busy: fc.array(fc.tuple(between(0, DAYS * DAY), between(15, 300)), { maxLength: 10 }),
  goals: fc.array(aGoal, { minLength: 1, maxLength: 4, size: 'max' }),
});

/** A length of 1 or 2 is in sections. An exam's items are each reviewed once. */
function problemOf({ hours, avoided, busy, goals, ...settings }) {
  const timeOf = ([hour, length]) => ({ start_time: clock(hour), end_time: clock(hour + length) });
  let lastId = 0;
  const itemsOf = ({ kind, window, lengths }) =>
    lengths.flatMap((size) => {
      const length = size > 2 ? { minutes: size } : { sections: size };
      const item = { id: ++lastId, name: '', length, window: span(...window) };
      const review = { afterId: item.id, idealDays: 2, isLast: true };
      return kind === 'exam'
        ? [item, { ...item, id: ++lastId, length: { minutes: 15 }, review }]
        : [item];
    });
  return {
    calendar,
    now: START,
    busy: busy.map((one) => span(...one)),
    settings: { ...settings, hours: hours.map(timeOf) },
    goals: goals.map((goal, id) => ({
      id,
      name: '',
      strategy: 'steady',
      ...goal,
      items: itemsOf(goal),
    })),
    rules: avoided.map((time) => ({ rule: { kind: 'avoid', ...timeOf(time) } })),
  };
}

/** Minute by minute, with none of the planner's own arithmetic. */
function* faultsOf(
  { hours, avoided, breakMinutes, travelMinutes, maxMinutesPerDay },
  problem,
  { places },
) {
  const isIn = (times, minute) =>
    times.some(
      ([hour, length]) =>
        minute - START >= hour * 60 && (minute - START - hour * 60) % DAY < length * 60,
    );
  const isNear = (a, b, margin) => a.start < b.end + margin && b.start < a.end + margin;
  const spans = new Map(places.map(({ itemId, span }) => [itemId, span]));
  const placed = problem.goals.flatMap((goal) =>
    goal.items
      .filter(({ id }) => spans.has(id))
      .map((item) => ({ ...item, ...spans.get(item.id), goal })),
  );

  for (const [index, item] of placed.entries()) {
    const { start, end, window, length, review } = item;
    const minutes = range(start, end - 1);
    if (start < window.start || end > window.end) yield 'outside its window';
    if (minutes.some((minute) => isIn(avoided, minute))) yield 'in avoided time';
    if (length.minutes && length.minutes !== end - start) yield 'another length';
    if (length.minutes && !minutes.every((minute) => isIn(hours, minute)))
      yield 'outside the hours';
    if (problem.busy.some((busy) => isNear(item, busy, length.minutes ? travelMinutes : 0)))
      yield 'too near a duty';
    if (review && !(Math.floor(spans.get(review.afterId)?.start / DAY) < Math.floor(start / DAY)))
      yield 'an early review';
    for (const other of placed.slice(0, index)) {
      if (isNear(item, other, length.minutes && other.length.minutes ? breakMinutes : 0))
        yield 'too near an item';
      if (other.goal === item.goal && !review && !other.review && other.start > start)
        yield 'out of order';
    }
  }
  for (const items of groupBy(placed, ({ start }) => Math.floor(start / DAY)).values()) {
    if (items.reduce((sum, { start, end }) => sum + end - start, 0) > maxMinutesPerDay)
      yield 'over the limit';
  }
}

const forAll = (numRuns, test) =>
  fc.assert(
    fc.property(drawn, (one) => test(one, problemOf(one))),
    {
      seed: Number(process.env.PROPERTY_SEED ?? 1),
      numRuns: numRuns * Number(process.env.PROPERTY_SCALE ?? 1),
    },
  );

it('keeps hours, breaks, travel, limits, windows and order to the minute, and accounts for every item', () =>
  forAll(40, (one, problem) => {
    const plan = solve(problem, { effort: 0.2 });

    expect([...faultsOf(one, problem, plan)]).toEqual([]);
    expect(plan.places.length + plan.unfit.length).toBe(
      problem.goals.flatMap(({ items }) => items).length,
    );
  }));

it('finds nothing wrong with its own plan, and moves none of it', () =>
  forAll(25, (_, problem) => {
    const { places } = solve(problem, { effort: 0.1 });
    const spans = new Map(places.map(({ itemId, span }) => [itemId, span]));
    const goals = problem.goals.map((goal) => ({
      ...goal,
      items: goal.items
        .filter(({ id }) => spans.has(id))
        .map((item) => ({ ...item, at: spans.get(item.id) })),
    }));

    expect(misplacedIn({ ...problem, goals })).toEqual([]);
    expect(solve({ ...problem, goals }, { seed: 5 }).places).toEqual(places);
  }));
