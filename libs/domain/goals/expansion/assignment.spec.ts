import { courseAdded, TERM } from '../../testing/given';
import { at, Student } from '../testing/student';

const essay = { name: 'Essay', kind: 'assignment', minutes: 480, dueAt: at('03-20 17:00') };
const homework = { ...essay, minutes: 90, dueAt: at('03-11 09:00'), repeat: 'FREQ=WEEKLY;COUNT=3' };
const short = (instant) => instant?.slice(5, 16).replace('T', ' ');
const windows = (student) =>
  student.goal.rounds.map((round) => [short(round.opens_at), short(round.due_at)]);

describe('sittings', () => {
  it.each([
    [480, [120, 120, 120, 120]],
    [130, [65, 65]],
    [247, [85, 82, 80]],
    [10, [10]],
  ])('of %i minutes are %j', (minutes, lengths) =>
    expect(new Student().adds({ ...essay, minutes }).openLengths).toEqual(lengths),
  );

  it('are as short as the free time is', () => {
    const student = new Student().does('ChangeSettings', {
      changes: { hours: [{ start: '18:00', end: '19:00' }] },
    });
    expect(student.adds({ ...essay, minutes: 180 }).openLengths).toEqual([60, 60, 60]);
  });

  it('are split again when the student wants shorter ones, and keep their starts', () => {
    const student = new Student().adds({ ...essay, minutes: 120 }).places(1, '03-03 09:00');
    student.does('ChangeSettings', { changes: { maxSessionMinutes: 45 } });
    expect(student.goal.sittings.map(({ minutes, start_time }) => [minutes, start_time])).toEqual([
      [40, '09:00'],
      [40, null],
      [40, null],
    ]);
  });

  it('that are done or planned stay when the estimate changes', () => {
    const student = new Student().adds(essay).places(1, '03-02 09:00').places(3, '03-09 09:00');
    student.waitsUntil('03-03 08:00').reports([1], { progress: 'done' }).changes({ minutes: 300 });
    expect(student.goal.sittings.map(({ id, minutes, date }) => [id, minutes, date])).toEqual([
      [1, 120, '2026-03-02'],
      [2, 60, null],
      [3, 120, '2026-03-09'],
    ]);
    expect(student.changes({ minutes: 310 }).goal).toMatchObject({
      minutes_spent: 120,
      minutes_left: 190,
    });
  });

  it('are overdue after the deadline, and open again with a new one', () => {
    const student = new Student().adds(essay).waitsUntil('03-21 08:00');
    expect(student.goal.rounds).toMatchObject([{ state: 'overdue', minutes_left: 480 }]);
    expect(student.changes({ name: 'Late essay' }).goal.rounds[0].state).toBe('overdue');
    expect(student.changes({ endDate: '2026-03-27' }).goal.rounds).toMatchObject([
      { state: 'open', due_at: at('03-27 17:00') },
    ]);
  });
});

describe('a round of a series', () => {
  it('opens when the last was due', () => {
    expect(windows(new Student().adds(homework))).toEqual([
      [undefined, '03-11 09:00'],
      ['03-11 09:00', '03-18 09:00'],
      ['03-18 09:00', '03-25 09:00'],
    ]);
  });

  it('opens as long before its deadline as the first does', () => {
    expect(windows(new Student().adds({ ...homework, notBefore: at('03-07 12:00') }))[2]).toEqual([
      '03-21 12:00',
      '03-25 09:00',
    ]);
  });

  it('keeps its hour across a change of the clocks', () => {
    const student = new Student({
      type: 'TermChanged',
      term: { ...TERM, timeZone: 'America/Chicago' },
    });
    const { rounds } = student.adds({ ...homework, dueAt: '2026-03-04T09:00:00-06:00' }).goal;
    expect(rounds[1].due_at).toBe('2026-03-11T09:00:00-05:00');
  });

  it('comes until the end date, or else the end of the term', () => {
    const weekly = { ...homework, repeat: 'FREQ=WEEKLY' };
    expect(new Student().adds({ ...weekly, endDate: '2026-04-01' }).goal.rounds).toHaveLength(4);
    expect(new Student().adds(weekly).goal.rounds.at(-1).due_at).toBe(at('07-15 09:00'));
  });

  it('that is past stays as it was when the series moves and grows', () => {
    const student = new Student().adds({
      ...homework,
      repeat: 'FREQ=WEEKLY',
      endDate: '2026-03-27',
    });
    student.reports([1], { progress: 'done' }).places(2, '03-16 09:00').waitsUntil('03-12 08:00');
    student.changes({ dueAt: at('03-19 12:00'), minutes: 60 });
    expect(
      student.goal.rounds.map(({ due_at, minutes_spent, minutes_left }) => [
        short(due_at),
        minutes_spent,
        minutes_left,
      ]),
    ).toEqual([
      ['03-11 09:00', 90, 0],
      ['03-19 12:00', 0, 60],
      ['03-26 12:00', 0, 60],
    ]);
    expect(student.goal.sittings[1]).toMatchObject({ id: 2, date: '2026-03-16' });
  });

  it('may get a deadline of its own, which other edits leave alone', () => {
    const student = new Student().adds(homework).waitsUntil('03-12 08:00');
    student.changes({ rounds: [{ key: 1, dueAt: at('03-14 20:00') }] }).changes({ name: 'Sheet' });
    expect(student.goal.rounds.map(({ state, due_at }) => [state, short(due_at)])).toEqual([
      ['open', '03-14 20:00'],
      ['open', '03-18 09:00'],
      ['open', '03-25 09:00'],
    ]);
  });

  it('that was deleted does not come back', () => {
    const student = new Student().adds(homework).does('DeleteItem', { itemId: 2 });
    expect(windows(student.changes({ minutes: 60 })).map(([, due]) => due)).toEqual([
      '03-11 09:00',
      '03-25 09:00',
    ]);
  });
});

describe('work before each lesson', () => {
  const lesson = (id, week, startSection) => ({
    id,
    week,
    dayOfWeek: 3,
    startSection,
    endSection: startSection + 1,
    location: '',
  });
  const lessons = [lesson(101, 1, 1), lesson(102, 1, 3), lesson(103, 2, 1), lesson(104, 3, 1)];
  const reading = () =>
    new Student(courseAdded(1, [], { lessons })).adds({
      name: 'Reading',
      kind: 'assignment',
      minutes: 45,
      courseId: 1,
      beforeEachLesson: true,
    });

  it("is due at a day's first lesson, and opens after the last day's", () => {
    expect(windows(reading())).toEqual([
      ['03-02 00:00', '03-04 08:00'],
      ['03-04 11:55', '03-11 08:00'],
      ['03-11 09:40', '03-18 08:00'],
    ]);
  });

  it('follows a lesson that moves, with the same sittings', () => {
    const course = courseAdded(1, [], {
      lessons: lessons.with(2, { ...lessons[2], dayOfWeek: 5 }),
    }).course;
    const student = reading().record([{ type: 'CourseChanged', course }]);
    expect(windows(student).slice(1)).toEqual([
      ['03-04 11:55', '03-13 08:00'],
      ['03-13 09:40', '03-18 08:00'],
    ]);
    expect(student.goal.sittings.map(({ id }) => id)).toEqual([1, 2, 3]);
  });

  it('goes with a day off, and returns with the lesson', () => {
    const student = reading().record([
      { type: 'TermChanged', term: { ...TERM, daysOff: ['2026-03-11'] } },
    ]);
    expect(windows(student)[1]).toEqual(['03-04 11:55', '03-18 08:00']);
    expect(student.record([{ type: 'TermChanged', term: TERM }]).goal.rounds).toHaveLength(3);
  });
});
