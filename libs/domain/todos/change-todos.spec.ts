import { refusalOf } from '../testing/given';
import {
  completeTodo,
  addTodo,
  deleteTodo,
  reopenTodo,
  restoreTodo,
  changeTodo,
} from './change-todos';
import { duePromotions, evolveTodos, todoFold } from './todo-list';

const THRESHOLD = '2026-04-20T10:00:00.000Z';
const [justBefore, atThreshold] = [new Date(Date.parse(THRESHOLD) - 1), new Date(THRESHOLD)];

const after = (list, { events }) => events.reduce(evolveTodos, list);
const listWith = (fields) => {
  const input = { title: 'Report', quadrant: 2, urgentAt: THRESHOLD, ...fields };
  return after(todoFold.initial, addTodo(todoFold.initial, input, justBefore));
};
const quadrantsPromoted = (list, now) => duePromotions(list, now).map(({ todo }) => todo.quadrant);

it.each([
  [1, []],
  [2, [1]],
  [3, []],
  [4, [3]],
])('promotes quadrant %i to %j at its threshold, and not before', (quadrant, expected) => {
  const list = listWith({ quadrant });
  expect(quadrantsPromoted(list, justBefore)).toEqual([]);
  expect(quadrantsPromoted(list, atThreshold)).toEqual(expected);
});

it('does not promote a completed to-do, until it is opened again', () => {
  const list = listWith({});
  const completed = after(list, completeTodo(list, 1, justBefore));
  expect(quadrantsPromoted(completed, atThreshold)).toEqual([]);
  expect(quadrantsPromoted(after(completed, reopenTodo(completed, 1)), atThreshold)).toEqual([1]);
});

it('keeps a promotion when the threshold is cleared or the to-do completed afterwards', () => {
  const list = listWith({});
  const cleared = changeTodo(list, 1, { urgentAt: null }, atThreshold);
  expect(cleared.result).toMatchObject({ quadrant: 1, urgentAt: null });
  expect(after(list, completeTodo(list, 1, atThreshold)).todos[1].quadrant).toBe(1);
});

it('lets the user move a promoted to-do back', () => {
  const { result } = changeTodo(listWith({}), 1, { quadrant: 2 }, atThreshold);
  expect(result).toMatchObject({ quadrant: 2, urgentAt: null });
});

it.each([
  ['2026-04-20T11:00:00.000Z', THRESHOLD],
  [THRESHOLD, '2026-04-19T10:00:00.000Z'],
  ['2026-04-10T08:00:00.000Z', '2026-04-09T08:00:00.000Z'],
])('becomes urgent before a deadline that is brought forward to %s', (deadlineAt, urgentAt) => {
  const list = listWith({ deadlineAt: '2026-04-21T10:00:00Z' });
  const { result } = changeTodo(list, 1, { deadlineAt }, new Date('2026-04-01'));
  expect(result.urgentAt).toBe(urgentAt);
});

it('brings a deleted to-do back as it was, once', () => {
  const list = listWith({});
  const deleted = after(list, deleteTodo(list, 1));
  const restored = after(deleted, restoreTodo(deleted, 1));
  expect(restored).toEqual(list);
  expect(refusalOf(() => restoreTodo(restored, 1))).toMatchObject({ code: 'todo-not-found' });
});

it('keeps the fields that an update leaves out', () => {
  const list = listWith({ deadlineAt: '2026-04-21T18:00:00+08:00' });
  const { result } = changeTodo(list, 1, { title: 'Essay' }, justBefore);
  expect(result).toEqual({ ...list.todos[1], title: 'Essay' });
  expect(changeTodo(list, 1, {}, justBefore).events).toEqual([]);
});

it.each([0, 5])('refuses quadrant %i', (quadrant) => {
  expect(refusalOf(() => listWith({ quadrant })).code).toBe('invalid-quadrant');
});

it('never gives the id of a deleted to-do to another', () => {
  const list = listWith({});
  const emptied = after(list, deleteTodo(list, 1));
  expect(addTodo(emptied, { title: '', quadrant: 1 }, justBefore).result.id).toBe(2);
});

it('counts only open to-dos towards the 5,000', () => {
  const one = listWith({}).todos[1];
  const todos = Object.fromEntries(
    Array.from({ length: 5000 }, (_, n) => [n + 1, { ...one, id: n + 1 }]),
  );
  const full = { ...todoFold.initial, lastId: 5000, todos };
  const add = (list) => addTodo(list, { title: 'More', quadrant: 2 }, justBefore);

  expect(() => add(full)).toThrow('5000 open tasks');
  expect(add(after(full, completeTodo(full, 1, justBefore))).result.id).toBe(5001);
});
