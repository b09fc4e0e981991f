import fc from 'fast-check';
import { range } from '#collections';
import { afterEvents } from '#domain/evolve';
import {
  goalAdded,
  courseAdded,
  itemAdded,
  placed,
  scheduleOf,
  slot,
  TERM,
} from '#domain/testing/given';
import { faultsOfChanges } from './check-changes';
import { replan } from './testing/replan';

const BEFORE_TERM = new Date('2026-03-01T00:00:00Z');
const WEDNESDAY_NOON = new Date('2026-03-04T12:30:00+08:00');
const dateOn = (day) => slot(1, day, 1).date;
const marked = (itemId, progress) => ({ type: 'ItemMarked', itemId, progress });
const oneWeek = (fields) => goalAdded(1, { endDate: dateOn(7), ...fields });
const items = (count) => range(1, count).map((id) => itemAdded(id));

it("makes only plans that the schedule's decider and the check by hand accept", () => {
  const int = (min, max) => fc.integer({ min, max });
  const course = fc.tuple(int(1, 7), int(1, 11), fc.boolean());
  const drawn = fc.record({
    courses: fc.array(course, { maxLength: 20, size: 'max' }),
    lengths: fc.array(int(1, 4), { minLength: 1, maxLength: 16, size: 'max' }),
    allowFillerCourse: fc.boolean(),
    excludedBlocks: fc.uniqueArray(int(1, 6), { maxLength: 3 }),
    limit: int(1, 4),
    hours: int(0, 120),
  });

  const isAccepted = ({ courses, lengths, limit, hours, ...settings }) => {
    const schedule = scheduleOf(
      ...courses.map(([day, start, embeddable], index) =>
        courseAdded(index + 1, [1, day, start, start + 1], { embeddable }),
      ),
      oneWeek(settings),
      goalAdded(2, { endDate: dateOn(7), strategy: 'rapid' }),
      ...lengths.map((duration, index) =>
        itemAdded(index + 1, { duration, classId: 1 + (index % 2) }),
      ),
    );
    const now = new Date(BEFORE_TERM.getTime() + hours * 3_600_000);
    const { changes, wished, unfit } = replan(
      schedule,
      { rules: [{ kind: 'daily_limit', max_items: limit }] },
      { now },
    );

    expect(changes.length + unfit.length).toBe(lengths.length);
    expect(faultsOfChanges(wished, changes, now)).toEqual([]);
  };
  fc.assert(fc.property(drawn, isAccepted), { seed: 1, numRuns: 20 });
});

it('keeps days off free, unless a rule asks for those very days', () => {
  const holidays = { type: 'TermChanged', term: { ...TERM, daysOff: range(1, 6).map(dateOn) } };
  const schedule = scheduleOf(holidays, oneWeek(), ...items(1));

  expect(replan(schedule, {}).changes[0].to.date).toBe(dateOn(7));
  expect(
    replan(schedule, { rules: [{ kind: 'only', dates: [dateOn(2)] }] }).changes[0].to.date,
  ).toBe(dateOn(2));
});

it('moves neither the past nor a done item, whatever the rule', () => {
  const schedule = scheduleOf(
    oneWeek(),
    ...items(3),
    ...[1, 5, 6].map((day, index) => placed(index + 1, slot(1, day, 1))),
    marked(2, 'done'),
  );

  const { changes, unfit } = replan(
    schedule,
    { rules: [{ kind: 'avoid', sections: [1, 2] }] },
    { now: WEDNESDAY_NOON },
  );

  expect([changes.map(({ itemId }) => itemId), unfit]).toEqual([[3], []]);
});

it('catches up on a missed item even after a later one was done, and on one with no place', () => {
  const schedule = scheduleOf(
    oneWeek(),
    ...items(4),
    ...[1, 2, 4].map((day, index) => placed(index + 1, slot(1, day, 3))),
    marked(1, 'missed'),
    marked(2, 'done'),
  );

  const after = replan(schedule, { catch_up: true }, { now: WEDNESDAY_NOON });

  expect(after.changes).toMatchObject([
    { itemId: 1, to: { date: dateOn(3), startSection: 5 } },
    { itemId: 4, from: null },
  ]);
  expect(after.schedule.progress).toEqual({ 2: 'done' });
});

it('leaves a placed item that fits nowhere in place, unless it may be taken off', () => {
  const schedule = scheduleOf(
    oneWeek({ startDate: dateOn(6) }),
    ...items(1),
    placed(1, slot(1, 6, 3)),
  );
  const rules = [{ kind: 'avoid', days_of_week: [6, 7] }];

  expect(replan(schedule, { rules })).toMatchObject({ changes: [], unfit: [{ stays: true }] });
  expect(replan(schedule, { rules, allow_unplace: true })).toMatchObject({
    changes: [{ itemId: 1, to: null }],
    unfit: [{ stays: false }],
  });
});

it('returns a pinned item to where it was pinned', () => {
  const pinned = replan(scheduleOf(oneWeek(), ...items(1), placed(1, slot(1, 2, 3))), {
    rules: [{ kind: 'pin' }],
  });
  const moved = afterEvents(pinned.schedule, [placed(1, slot(1, 5, 7))]);

  expect(replan(moved, {}).changes).toMatchObject([{ to: slot(1, 2, 3) }]);
});

it('gives ways out whose requests work', () => {
  const schedule = scheduleOf(oneWeek({ excludedBlocks: [1, 2, 3, 4, 5] }), ...items(6));
  const first = replan(schedule, { rules: [{ kind: 'avoid', days_of_week: [6, 7] }] });
  const [{ ways_out }] = first.unfit;

  expect(ways_out).toHaveLength(3);
  for (const { request } of ways_out) {
    expect(replan(first.schedule, request).unfit).toEqual([]);
  }
});
