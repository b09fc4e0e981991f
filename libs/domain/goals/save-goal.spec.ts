import { afterEvents } from '../evolve';
import { classAdded, given, itemAdded, placed, scheduleOf, slot } from '../testing/given';
import { deleteGoal } from './delete-study';
import { addGoal, updateGoal } from './save-goal';
import { goalView } from './goal-views';

const history = [
  classAdded(1),
  itemAdded(1, { name: 'Limits' }),
  itemAdded(2, { name: 'Series', duration: 3 }),
  placed(1, slot(1, 1, 1)),
  placed(2, slot(1, 1, 5, 7)),
];
const schedule = scheduleOf(...history);
const shown = { ...goalView(schedule, 1), task_class_id: 1 };
const at = (section_from) => ({
  week: 1,
  day_of_week: 1,
  section_from,
  section_to: section_from + 1,
});

function itemsAfterUpdate(...items) {
  const { events } = updateGoal(schedule, { ...shown, items });
  return goalView(afterEvents(schedule, events), 1).items;
}

it('changes nothing when it is sent what it shows', () =>
  given(...history)
    .when(updateGoal, shown)
    .thenEvents());

it('knows an item without an id by its name, and leaves it in its place', () => {
  const items = itemsAfterUpdate(
    { content: 'Series', embedded_time: null },
    { content: 'Integrals', embedded_time: null },
  );
  expect(items).toEqual([
    { ...shown.items[1], order: 1 },
    { id: 3, order: 2, content: 'Integrals', duration: 2, embedded_time: null },
  ]);
});

it('renames the item whose id is given, even if another takes its old name', () => {
  const items = itemsAfterUpdate({ content: 'Limits' }, { id: 1, content: 'Continuity' });
  expect(items.map(({ id, embedded_time }) => [id, embedded_time])).toEqual([
    [3, null],
    [1, at(1)],
  ]);
});

it('lets a new item take the place of one that is dropped', () => {
  expect(itemsAfterUpdate({ content: 'New', embedded_time: at(1) })).toEqual([
    expect.objectContaining({ id: 3, embedded_time: at(1) }),
  ]);
});

it.each([
  ['an unknown class', { task_class_id: 2 }, 'class-not-updated'],
  ['no items', { items: [] }, 'missing-value'],
  ['an item of no such class', { items: [{ id: 9, content: 'x' }] }, 'item-not-in-class'],
  ['an item twice', { items: [shown.items[0], shown.items[0]] }, 'invalid-input'],
  [
    'a taken place',
    { items: [...shown.items, { content: 'x', embedded_time: at(2) }] },
    'slot-taken',
  ],
  ['reversed dates', { start_date: '2026-12-01' }, 'reversed-dates'],
])('refuses an update with %s', (_fault, fields, code) =>
  given(...history)
    .when(updateGoal, { ...shown, ...fields })
    .thenRefused(code),
);

it('checks the order of the dates only for a class that is planned', () => {
  const manual = { ...shown, mode: 'manual', start_date: '2026-12-01', items: [{ content: 'x' }] };
  expect(addGoal(schedule, manual).result).toEqual({ id: 2, item_ids: [3] });
});

it('makes new items when a shown class is added as a copy', () => {
  const items = shown.items.map((item) => ({ ...item, embedded_time: null }));
  expect(addGoal(schedule, { ...shown, items }).result.item_ids).toEqual([3, 4]);
});

it('takes a deleted class off the calendar', () => {
  const { items, placements } = afterEvents(schedule, deleteGoal(schedule, 1).events);
  expect({ items, placements }).toEqual({ items: {}, placements: {} });
});
