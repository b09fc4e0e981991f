import { at, Student } from '../testing/student';

const words = {
  name: 'Words',
  kind: 'habit',
  minutes: 30,
  repeat: 'FREQ=WEEKLY;BYDAY=TU,FR',
  endDate: '2026-03-15',
};
const days = (student) =>
  student.work.map(({ item, state }) => [item.date.slice(5), item.minutes, state]);

it('has one item on each day that its rule names', () => {
  expect(days(new Student().adds(words)).map(([date]) => date)).toEqual([
    '03-03',
    '03-06',
    '03-10',
    '03-13',
  ]);
  expect(new Student().adds({ ...words, repeat: `${words.repeat};COUNT=3` }).goal.end_date).toBe(
    '2026-03-10',
  );
});

it.each([
  ['habit', { ...words, endDate: undefined, repeat: 'FREQ=WEEKLY;BYDAY=TU' }],
  [
    'assignment',
    {
      name: 'Sheet',
      kind: 'assignment',
      minutes: 30,
      dueAt: at('03-03 20:00'),
      repeat: 'FREQ=WEEKLY',
    },
  ],
])('follows the end of its term, as a repeating %s with no end of its own', (_kind, goal) => {
  const lasting = (student, weeks) => student.does('ChangeTerm', { changes: { weeks } });
  const student = lasting(new Student(), 4).adds(goal);
  const counted = lasting(new Student(), 4).adds({ ...goal, repeat: 'FREQ=DAILY;UNTIL=20260329' });

  expect(lasting(student, 6).work).toHaveLength(6);
  expect(lasting(student, 3).work).toHaveLength(3);
  expect(student.goal.end_date).toBe('2026-03-22');
  expect(lasting(counted, 6).lastEvents.map(({ type }) => type)).toEqual(['TermChanged']);
});

it('lets a missed day lapse', () => {
  const student = new Student()
    .adds(words)
    .waitsUntil('03-06 08:00')
    .reports([2], { progress: 'missed' });
  expect(days(student).map(([, , state]) => state)).toEqual(['lapsed', 'lapsed', 'open', 'open']);
  expect(student.goal.minutes_left).toBe(60);
});

it('changes from today on', () => {
  const student = new Student()
    .adds(words)
    .waitsUntil('03-09 08:00')
    .reports([1], { progress: 'done' });
  expect(days(student.changes({ minutes: 20, repeat: 'FREQ=WEEKLY;BYDAY=MO,FR' }))).toEqual([
    ['03-03', 30, 'done'],
    ['03-06', 30, 'lapsed'],
    ['03-09', 20, 'open'],
    ['03-13', 20, 'open'],
  ]);
});

it('does not bring back a day that was deleted', () => {
  expect(
    new Student().adds(words).does('DeleteItem', { itemId: 2 }).changes({ minutes: 25 })
      .openLengths,
  ).toEqual([25, 25, 25]);
});
