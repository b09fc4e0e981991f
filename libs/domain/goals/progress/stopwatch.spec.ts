import { Student } from '../testing/student';
import { runningItem, startItem, stopItem } from './stopwatch';

let student;
const start = (itemId) => student.record(startItem(student.schedule, itemId, student.now));
const stop = (outcome) => student.record(stopItem(student.schedule, outcome, student.now).events);
const running = () => runningItem(student.schedule, student.now)?.itemId;

beforeEach(() => {
  const entries = ['One', 'Two'].map((name) => ({ name, minutes: 90 }));
  student = new Student().adds({ name: 'Reading', entries }).places(1, '03-02 09:00');
  student.waitsUntil('03-02 09:00');
  start(1);
});

it('adds up the time across a pause, which does not count', () => {
  student.waitsUntil('03-02 09:25');
  stop('paused');
  expect([running(), student.schedule.progress[1]]).toEqual([undefined, undefined]);
  student.waitsUntil('03-02 10:00');
  start(1).waitsUntil('03-02 10:40');
  stop('done');

  expect(student.goal).toMatchObject({ minutes_spent: 65, minutes_left: 90 });
});

it('keeps as work what a sitting fell short by, if the rest is for later', () => {
  student.waitsUntil('03-02 09:30');
  stop('rest_later');

  expect(student.goal).toMatchObject({ minutes_spent: 30, minutes_left: 150 });
});

it('pauses one item when another is started', () => {
  student.waitsUntil('03-02 09:10');
  start(2);

  expect([running(), student.schedule.efforts[1].minutesSpent]).toEqual([2, 10]);
});

it('records nothing for a stopwatch that was left running overnight', () => {
  student.waitsUntil('03-03 08:00');

  expect(student.refusalOf(() => stop('done')).code).toBe('conflict');
  expect(start(2).schedule.efforts).toEqual({});
});

it('ends when the item is marked in another way', () => {
  student.reports([1], { progress: 'done' });

  expect(running()).toBeUndefined();
});
