import { goalAdded, itemAdded, placed, refusalOf, scheduleOf, slot } from '../testing/given';
import { admitRules, withRules } from './rule-book';
import { describeRule } from './rule-views';

const schedule = scheduleOf(
  goalAdded(1, { name: 'Maths' }),
  goalAdded(2, { name: 'Logic' }),
  itemAdded(1),
  itemAdded(2, { classId: 2 }),
  itemAdded(3),
  placed(1, slot(1, 6, 3)),
  placed(3, slot(1, 7, 3)),
);

const MORNING = [1, 2, 3, 4];
const EVENING = [9, 10, 11, 12];
const MATHS = { task_class_ids: [1] };
const avoid = (fields) => ({ kind: 'avoid', ...fields });
const only = (fields) => ({ kind: 'only', ...fields });
const limit = (max_items, fields) => ({ kind: 'daily_limit', max_items, ...fields });

/** The rules that are kept after these were wished for, one request after another. */
const keptAfter = (...wishes) =>
  wishes.reduce(
    (kept, wish, index) =>
      withRules(schedule, kept, {
        rules: admitRules(schedule, [wish]),
        words: '',
        nextId: () => index + 1,
      }).rules,
    [],
  );

it.each([
  [only({ sections: MORNING }), only({ sections: EVENING }), ['only evening']],
  [only({ sections: [1, 2] }), only({ sections: MORNING }), ['only morning']],
  [avoid({ days_of_week: [6, 7] }), only({ days_of_week: [6] }), ['only Saturday']],
  [avoid({ sections: EVENING }), avoid({ sections: EVENING }), ['avoid evening']],
  [
    avoid({ sections: EVENING }),
    avoid({ sections: EVENING, soft: true }),
    ['avoid evening, if possible'],
  ],
  [limit(2), limit(3), ['at most 3 items a day']],
  [limit(3), limit(2), ['at most 2 items a day']],
  [{ kind: 'min_gap', days: 3 }, { kind: 'min_gap', days: 2 }, ['at least 2 days apart']],
  [{ kind: 'between', to: '2026-03-10' }, { kind: 'between', to: '2026-03-20' }, ['by 20 March']],
  [
    { kind: 'between', to: '2026-03-10' },
    { kind: 'between', from: '2026-03-20' },
    ['from 20 March'],
  ],
])('replaces %j by %j', (earlier, later, texts) => {
  expect(keptAfter(earlier, later).map(({ rule }) => describeRule(schedule, rule))).toEqual(texts);
});

it.each([
  [
    avoid({ sections: EVENING }),
    only({ sections: EVENING, ...MATHS }),
    'avoid evening, but not for Maths',
  ],
  [limit(2), limit(4, { days_of_week: [6] }), 'at most 2 items a day, except Saturday'],
  [
    avoid({ days_of_week: [6] }),
    { kind: 'pin', task_ids: [1] },
    'avoid Saturday, but not for Item 1',
  ],
  [
    { kind: 'pin', ...MATHS },
    avoid({ days_of_week: [6], task_ids: [1] }),
    'stay in place for Maths, but not for Item 1',
  ],
])('narrows %j for %j', (earlier, later, text) => {
  const [narrowed, added] = keptAfter(earlier, later);

  expect([narrowed.id, describeRule(schedule, narrowed.rule), added.id]).toEqual([1, text, 2]);
});

it.each([
  [only({ days_of_week: [1, 2, 3, 4, 5] }), avoid({ days_of_week: [5] })],
  [only({ sections: MORNING, ...MATHS }), only({ sections: EVENING, task_class_ids: [2] })],
  [avoid({ sections: EVENING }), only({ sections: EVENING, soft: true })],
  [limit(3), limit(1, MATHS)],
  [limit(3), limit(2, { soft: true })],
  [
    { kind: 'between', from: '2026-03-05' },
    { kind: 'between', to: '2026-03-20' },
  ],
])('keeps %j beside %j', (earlier, later) => {
  expect(keptAfter(earlier, later).map(({ rule }) => rule)).toEqual([earlier, later]);
});

it('names both rules that contradict within one request', () => {
  const rules = [avoid({ sections: EVENING }), only({ sections: EVENING, ...MATHS })];

  expect(refusalOf(() => admitRules(schedule, rules))).toMatchObject({
    code: 'rules-contradict',
    message: expect.stringContaining('"avoid evening" contradicts "only evening for Maths"'),
  });
});

it('ties a pin to where its items are', () => {
  expect(admitRules(schedule, [{ kind: 'pin' }])[0].held).toEqual([
    { task_id: 1, date: '2026-03-07', start_section: 3 },
    { task_id: 3, date: '2026-03-08', start_section: 3 },
  ]);
});
