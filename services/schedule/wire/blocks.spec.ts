import { afterEvents } from '#domain/evolve';
import {
  goalAdded,
  courseAdded,
  deciding,
  given,
  itemAdded,
  placed,
  scheduleOf,
  slot,
} from '#domain/testing/given';
import { lessonsAndItemsOn } from '#domain/views/agenda';
import { clearingBlock, deletingBlocks } from './blocks';

const [clearBlock, deleteBlocks] = [clearingBlock, deletingBlocks].map(deciding);

const [HOST, EMPTY_HOST, GUEST, BLOCK] = [1, 2, 1001, 1002];
const history = [
  goalAdded(1),
  itemAdded(1),
  itemAdded(2),
  courseAdded(HOST, [1, 1, 1, 2], { embeddable: true }),
  courseAdded(EMPTY_HOST, [1, 1, 3, 4], { embeddable: true }),
  placed(1, slot(1, 1, 1)),
  placed(2, slot(1, 1, 5)),
];
const course = (id) => ({ id, delete_course: true });
const guests = (id) => ({ id, delete_embedded_task: true });
const both = (id) => ({ ...course(id), ...guests(id) });

function eventIdsLeft(decide, input, schedule = scheduleOf(...history)) {
  const after = afterEvents(schedule, decide(schedule, input));
  const { lessons, items } = lessonsAndItemsOn(after, slot(1, 1, 1).date);
  return [...lessons, ...items]
    .sort((a, b) => a.start_section - b.start_section)
    .map(({ event_id }) => event_id);
}

it.each([
  ['a lesson with its guest', [both(HOST)], [EMPTY_HOST, BLOCK]],
  ['a lesson, whose guest stays', [course(HOST)], [GUEST, EMPTY_HOST, BLOCK]],
  ['a guest, whose lesson stays', [guests(HOST)], [HOST, EMPTY_HOST, BLOCK]],
  ['a study block', [course(BLOCK)], [HOST, GUEST, EMPTY_HOST]],
  [
    'every entry, also after one that hosts nothing',
    [course(EMPTY_HOST), both(BLOCK)],
    [HOST, GUEST],
  ],
  ['a block that is listed twice', [course(BLOCK), course(BLOCK)], [HOST, GUEST, EMPTY_HOST]],
  ['nothing without a flag', [{ id: HOST }], [HOST, GUEST, EMPTY_HOST, BLOCK]],
])('deletes %s', (_what, entries, left) => {
  expect(eventIdsLeft(deleteBlocks, entries)).toEqual(left);
});

it('unplaces an item that spanned a deleted host and the next', () => {
  const schedule = scheduleOf(...history, placed(1, slot(1, 1, 2, 3)));
  expect(eventIdsLeft(deleteBlocks, [course(HOST)], schedule)).toEqual([EMPTY_HOST, BLOCK]);
});

it.each([
  ['an unknown event', course(9), 'event-not-found'],
  ['the guest of an empty lesson', guests(EMPTY_HOST), 'nothing-embedded'],
  ['the guest of a study block', guests(BLOCK), 'nothing-embedded'],
])('refuses the whole list for %s', (_fault, entry, code) =>
  given(...history)
    .when(deleteBlocks, [course(HOST), entry])
    .thenRefused(code),
);

it('clears a study block or a lesson, but not a lesson that hosts nothing', () => {
  expect(eventIdsLeft(clearBlock, BLOCK)).toEqual([HOST, GUEST, EMPTY_HOST]);
  expect(eventIdsLeft(clearBlock, HOST)).toEqual([HOST, EMPTY_HOST, BLOCK]);
  given(...history)
    .when(clearBlock, EMPTY_HOST)
    .thenRefused('nothing-embedded');
});
