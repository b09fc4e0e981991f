import { unplaceItem } from '#domain/placements/move-item';
import {
  courseAdded,
  deciding,
  given,
  goalAdded,
  itemAdded,
  placed,
  slot,
} from '#domain/testing/given';
import { movingItem, placingBatch, placingItem } from './placements';

const [moveItem, placeBatch, placeItem] = [movingItem, placingBatch, placingItem].map(deciding);
const [essay, quiz] = [1, 2];
const [filler, lecture] = [1, 2];
const history = [
  goalAdded(1),
  itemAdded(essay),
  itemAdded(quiz),
  courseAdded(filler, [1, 1, 5, 8], { embeddable: true }),
  courseAdded(lecture, [1, 1, 1, 2]),
  placed(quiz, slot(1, 1, 5, 6)),
];
const monday = (start_section, end_section, fields = {}) => ({
  task_item_id: essay,
  week: 1,
  day_of_week: 1,
  start_section,
  end_section,
  ...fields,
});
const inside = (embed_course_event_id) => ({ embed_course_event_id });

it('embeds an item beside another guest', () =>
  given(...history)
    .when(placeItem, monday(7, 8, inside(filler)))
    .thenEvents(placed(essay, { ...slot(1, 1, 7, 8), byHand: true })));

it.each([
  ['an unknown item', monday(3, 4, { task_item_id: 9 }), 'item-not-found'],
  ['a placed item', monday(3, 4, { task_item_id: quiz }), 'already-placed'],
  ['a section after the last', monday(12, 13), 'invalid-section'],
  ['reversed sections', monday(4, 3), 'invalid-input'],
  ['a week after the term', monday(3, 4, { week: 21 }), 'invalid-day'],
  ['a host that is not named', monday(7, 8), 'slot-taken'],
  ['an unknown host', monday(7, 8, inside(9)), 'lesson-not-found'],
  ['sections outside the host', monday(8, 9, inside(filler)), 'outside-host'],
  ["a guest's sections", monday(6, 7, inside(filler)), 'host-occupied'],
  ['a host that takes no guests', monday(1, 2, inside(lecture)), 'slot-taken'],
])('refuses to place with %s', (_fault, input, code) =>
  given(...history)
    .when(placeItem, input)
    .thenRefused(code),
);

it.each([
  ['an unknown class', 9, monday(3, 4), 'class-not-found'],
  ['a manual class', 2, monday(3, 4), 'class-not-auto'],
  ["another class's item", 3, monday(3, 4), 'item-not-in-class'],
  ["a week outside the class's", 1, monday(3, 4, { week: 5 }), 'outside-class-dates'],
  ['reversed sections', 1, monday(4, 3), 'invalid-section-range'],
  ['a placed item', 1, monday(3, 4, { task_item_id: quiz }), 'already-placed'],
])('refuses a batch with %s', (_fault, task_class_id, item, code) =>
  given(...history, goalAdded(2, { mode: 'manual' }), goalAdded(3))
    .when(placeBatch, { task_class_id, items: [item] })
    .thenRefused(code),
);

it('moves an item partly onto its own place, and keeps its length', () =>
  given(...history, placed(essay, slot(1, 2, 1, 3)))
    .when(moveItem, { task_item_id: essay, date: slot(1, 2, 1).date, start_section: 2 })
    .thenEvents(
      expect.objectContaining({
        type: 'ItemMoved',
        to: { termId: 1, ...slot(1, 2, 2, 4), byHand: true },
      }),
    ));

it('opens a missed item again when it moves', () =>
  given(...history, { type: 'ItemMarked', itemId: quiz, progress: 'missed' })
    .when(moveItem, monday(3, 4, { task_item_id: quiz }))
    .thenEvents(expect.objectContaining({ type: 'ItemMoved' }), {
      type: 'ItemMarked',
      itemId: quiz,
      progress: 'open',
    }));

it('refuses a move that gives its day in two ways', () =>
  given(...history)
    .when(moveItem, monday(3, 4, { date: '2026-03-03' }))
    .thenRefused('invalid-input'));

it('refuses to unplace an item that has no place', () =>
  given(...history)
    .when(unplaceItem, { itemId: essay })
    .thenRefused('not-placed'));
