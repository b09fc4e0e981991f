import { goalAdded, courseAdded, given, itemAdded, placed, slot } from '../testing/given';
import { applyPlan } from './apply-plan';

const [essay, quiz] = [1, 2];
const items = [goalAdded(1), itemAdded(essay), itemAdded(quiz)];
const monday = (first, last) => slot(1, 1, first, last);
const place = (itemId, to) => [{ itemId, from: null, to }];
const filler = courseAdded(1, [1, 1, 5, 8], { embeddable: true });

it('refuses an item that shares one section with another', () =>
  given(...items, placed(essay, monday(5, 6)))
    .when(applyPlan, place(quiz, monday(6, 7)))
    .thenRefused('slot-taken'));

it('lets an item start right after another', () =>
  given(...items, placed(essay, monday(5, 6)))
    .when(applyPlan, place(quiz, monday(7, 8)))
    .thenEvents(placed(quiz, monday(7, 8))));

it('refuses an item during an ordinary course', () =>
  given(...items, courseAdded(1, [1, 1, 5, 8]))
    .when(applyPlan, place(quiz, monday(5, 6)))
    .thenRefused('slot-taken'));

it('lets an embeddable course host two items', () =>
  given(...items, filler, placed(essay, monday(5, 6)))
    .when(applyPlan, place(quiz, monday(7, 8)))
    .thenEvents(placed(quiz, monday(7, 8))));

it('refuses an item that sticks out of its host', () =>
  given(...items, filler)
    .when(applyPlan, place(quiz, monday(8, 9)))
    .thenRefused('slot-taken'));

it('lets two items swap places in one plan', () =>
  given(...items, placed(essay, monday(1, 2)), placed(quiz, monday(3, 4)))
    .when(applyPlan, [
      { itemId: essay, from: monday(1, 2), to: monday(3, 4) },
      { itemId: quiz, from: monday(3, 4), to: monday(1, 2) },
    ])
    .thenEvents(
      expect.objectContaining({ type: 'ItemMoved', itemId: essay }),
      expect.objectContaining({ type: 'ItemMoved', itemId: quiz }),
    ));

it('refuses a plan made before an item moved', () =>
  given(...items, placed(essay, monday(1, 2)))
    .when(applyPlan, place(essay, monday(3, 4)))
    .thenRefused('draft-outdated'));

it('places an item on a day after the term', () =>
  given(...items)
    .when(applyPlan, place(essay, slot(21, 1, 1)))
    .thenEvents(placed(essay, slot(21, 1, 1))));

it('refuses a section that the day does not have', () =>
  given(...items)
    .when(applyPlan, place(essay, monday(12, 13)))
    .thenRefused('invalid-section'));
