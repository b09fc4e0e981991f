import fc from 'fast-check';
import { range } from '#collections';
import { addDays, daysBetween } from '#time/dates';
import { dateOfMinute } from '#time/span';
import { at, Student } from '../testing/student';

const topics = (count, minutes = 60) =>
  range(1, count).map((n) => ({ name: `Topic ${n}`, minutes }));
const exam = {
  name: 'Anatomy',
  kind: 'exam',
  dueAt: at('05-25 09:00'),
  examMinutes: 90,
  entries: topics(6),
};
const itemsOf = (student, topic) =>
  student.work.map(({ item }) => item).filter((item) => item.topic.name === topic);
const reviewsOf = (student, topic) => itemsOf(student, topic).filter(({ review }) => review);
const event = (student) => Object.values(student.schedule.calendarEvents)[0];

it('is in the calendar until it is deleted', () => {
  const student = new Student().adds(exam);
  expect(event(student)).toMatchObject({
    title: 'Anatomy',
    start: '2026-05-25T09:00:00',
    end: '2026-05-25T10:30:00',
    busy: true,
  });
  expect(
    student.refusalOf(() => student.does('RemoveEvent', { eventId: event(student).id })).code,
  ).toBe('conflict');
  expect(student.does('DeleteGoal', { goalId: 1 }).schedule.calendarEvents).toEqual({});
});

it('takes over an event that says the same', () => {
  const student = new Student()
    .does('AddEvent', { fields: { title: 'anatomy', start: exam.dueAt } })
    .adds(exam);
  expect(Object.values(student.schedule.calendarEvents)).toMatchObject([
    { end: '2026-05-25T10:30:00' },
  ]);
});

it('reviews each topic at growing distances, twice or more, the last time near the exam', () =>
  fc.assert(
    fc.property(
      fc.integer({ min: 21, max: 130 }),
      fc.array(fc.integer({ min: 20, max: 200 }), { minLength: 1, maxLength: 30 }),
      (days, lengths) => {
        const date = addDays('2026-03-02', days);
        const entries = lengths.map((minutes, index) => ({ name: `Topic ${index}`, minutes }));
        const student = new Student().adds({ ...exam, dueAt: `${date}T09:00:00+08:00`, entries });
        const { work } = student;
        for (const { name } of entries) {
          const own = work.map(({ item }) => item).filter(({ topic }) => topic.name === name);
          const dates = own
            .slice(own.findIndex(({ review }) => review) - 1)
            .map(({ idealDate }) => idealDate);
          const gaps = dates.slice(1).map((next, index) => daysBetween(dates[index], next));
          expect(gaps.length).toBeGreaterThanOrEqual(2);
          expect(gaps).toEqual([...new Set(gaps)].filter((gap) => gap > 0).sort((a, b) => a - b));
          expect(daysBetween(dates.at(-1), date)).toBeGreaterThan(0);
          expect(daysBetween(dates.at(-1), date)).toBeLessThanOrEqual(21);
        }
      },
    ),
    { seed: 18, numRuns: 25 },
  ));

it('keeps new material out of the last days, until the student is that late', () => {
  const student = new Student().adds(exam);
  const lastDay = () => dateOfMinute(student.work[0].window.end - 1);
  expect(lastDay()).toBe('2026-05-17');
  student.waitsUntil('05-23 08:00');
  expect([lastDay(), student.work[0].state]).toEqual(['2026-05-25', 'open']);
});

it('aims no topic at days that are taken', () => {
  const student = new Student().does('AddEvent', {
    fields: { title: 'Field trip', start: at('03-16 00:00'), end: at('04-13 00:00') },
  });
  const dates = student
    .adds(exam)
    .work.filter(({ item }) => !item.review)
    .map(({ item }) => item.idealDate);
  expect(dates.filter((date) => '2026-03-16' <= date && date < '2026-04-13')).toEqual([]);
});

it('has fewer reviews where time is short, and none if none are wanted', () => {
  const count = (fields) => reviewsOf(new Student().adds({ ...exam, ...fields }), 'Topic 1').length;
  expect([count({}), count({ entries: topics(200, 90) }), count({ hasReviews: false })]).toEqual([
    3, 2, 0,
  ]);
  expect(count({ dueAt: at('03-03 09:00') })).toBe(0);
});

it('is its own topic when it is given only minutes', () => {
  const student = new Student().adds({ ...exam, entries: undefined, minutes: 300 });
  expect(student.changes({ minutes: 360, entries: [] }).openLengths.slice(0, 4)).toEqual([
    120, 120, 120, 45,
  ]);
  expect(student.goal).toMatchObject({ minutes: 360, items: [] });
});

it('keeps what was done before it was given topics', () => {
  const student = new Student().adds({ ...exam, entries: undefined, minutes: 600 });
  student.reports([1], { progress: 'done' }).changes({ entries: topics(2) });
  const expected = {
    minutes_spent: 120,
    minutes_left: student.goal.minutes_left,
    items: [{ content: 'Anatomy', minutes: 120 }, { content: 'Topic 1' }, { content: 'Topic 2' }],
  };
  expect(student.goal).toMatchObject(expected);
  expect(student.changes({ priority: 'high' }).goal).toMatchObject(expected);
});

it.each([
  ['its goal', (student) => student.changes({ dueAt: at('04-20 14:00') })],
  [
    'its event',
    (student) =>
      student.does('ChangeEvent', {
        eventId: event(student).id,
        changes: { start: at('04-20 14:00') },
      }),
  ],
])('takes its plan along when %s moves', (_what, move) => {
  const student = move(new Student().adds(exam).reports([1], { progress: 'done' }));
  expect([student.goal.due_at, event(student).end]).toEqual([
    at('04-20 14:00'),
    '2026-04-20T15:30:00',
  ]);
  const open = student.work.filter(({ state }) => state === 'open');
  expect(open.filter(({ item }) => item.idealDate >= '2026-04-20')).toEqual([]);
  expect(student.goal.minutes_spent).toBe(60);
});

it('keeps the next and the last review of a topic when the one between goes or comes', () => {
  const student = new Student().adds(exam);
  const ids = () => reviewsOf(student, 'Topic 1').map(({ id }) => id);
  const [next, , last] = ids();
  student.changes({ dueAt: at('03-23 09:00') });
  expect(ids()).toEqual([next, last]);
  student.changes({ dueAt: exam.dueAt });
  expect(ids()).toEqual([next, expect.any(Number), last]);
});

it('keeps its pace when only names change', () => {
  const student = new Student().adds(exam);
  const pace = () => student.work.map(({ item }) => [item.id, item.idealDate]);
  const before = pace();
  student
    .waitsUntil('03-20 08:00')
    .changes({ name: 'Anatomy I', entries: topics(6).with(0, { itemId: 1, name: 'Bones' }) });
  expect(pace()).toEqual(before);
  expect(reviewsOf(student, 'Bones')[0].name).toBe('Review: Bones');
});

describe('after a first review', () => {
  function nextAfter(recall) {
    const student = new Student()
      .adds(exam)
      .reports([1], { progress: 'done' })
      .waitsUntil('03-05 20:00');
    student.reports([reviewsOf(student, 'Topic 1')[0].id], { recall });
    return reviewsOf(student, 'Topic 1')[1];
  }

  it('the next comes sooner the worse it went', () => {
    const gaps = ['again', 'hard', 'good', 'easy'].map(
      (recall) => nextAfter(recall).review.gapDays,
    );
    expect(gaps).toEqual([...new Set(gaps)].sort((a, b) => a - b));
  });

  it('the next may not wait after "again", and must after "easy"', () => {
    expect(nextAfter('again').review.latest).toBe('2026-03-07');
    expect(
      nextAfter('easy').review.earliest > addDays('2026-03-05', nextAfter('good').review.gapDays),
    ).toBe(true);
  });
});

it('makes up one of two missed reviews, and spreads a backlog over days', () => {
  const student = new Student().adds({ ...exam, entries: topics(30) });
  student.reports(range(1, 12), { progress: 'done' }).waitsUntil('04-10 06:00');
  const missed = range(1, 12).flatMap((n) =>
    reviewsOf(student, `Topic ${n}`)
      .slice(0, 2)
      .map(({ id }) => id),
  );
  student.reports(missed, { progress: 'missed' });

  const backlog = missed.flatMap((id) => student.schedule.items[id] ?? []);
  expect(backlog).toHaveLength(12);
  expect([...new Set(backlog.map(({ idealDate }) => idealDate))]).toEqual([
    '2026-04-10',
    '2026-04-11',
  ]);
});
