import { MAX_GOALS_PER_USER } from '#contracts/schedule/goal';
import { range } from '#collections';
import { goalAdded, itemAdded, placed, slot } from '../testing/given';
import { at, Student } from './testing/student';

const withChapters = () =>
  new Student(
    goalAdded(1),
    itemAdded(1, { name: 'Limits' }),
    itemAdded(2, { name: 'Series', duration: 3 }),
    placed(1, slot(1, 1, 1)),
    placed(2, slot(1, 1, 5, 7)),
  );
const sections = (startSection) => ({
  date: '2026-03-02',
  time: { startSection, endSection: startSection + 1 },
});
const listed = (student) =>
  student.goal.items.map(({ id, content, embedded_time }) => [
    id,
    content,
    embedded_time?.section_from,
  ]);

describe('a list of chapters', () => {
  it('gives the planned fields of a chapter to each of its sittings, through later changes', () => {
    const planned = { idealDate: '2026-03-10' };
    const entries = [
      { name: 'Limits', minutes: 60, ...planned },
      { name: 'Series', duration: 2, ...planned },
    ];
    const student = new Student().adds({ name: 'Calculus', entries }).changes({
      entries: [
        { name: 'Limits', minutes: 200 },
        { name: 'Series', duration: 3 },
      ],
    });
    expect(student.work.map(({ item }) => item)).toMatchObject([planned, planned, planned]);
  });

  it('changes nothing when it is given what it has', () => {
    const entries = [{ name: 'Limits' }, { name: 'Series', duration: 3 }];
    expect(withChapters().changes({ name: 'Class 1', entries }).lastEvents).toEqual([]);
  });

  it('knows a chapter by its name, and leaves it in its place', () => {
    const student = withChapters().changes({
      entries: [{ name: 'Series' }, { name: 'Integrals' }],
    });
    expect(listed(student)).toEqual([
      [2, 'Series', 5],
      [3, 'Integrals', undefined],
    ]);
  });

  it('keeps the mark and place of a chapter that is reworded while another is added', () => {
    const student = withChapters().waitsUntil('03-02 12:00').reports([1], { progress: 'done' });
    student.changes({
      entries: [{ name: 'Sets' }, { name: 'Limits and continuity' }, { name: 'Series' }],
    });
    expect(listed(student)[1]).toEqual([1, 'Limits and continuity', 1]);
    expect(student.schedule.progress).toEqual({ 1: 'done' });
  });

  it('does not take one numbered chapter for another', () => {
    const student = new Student().adds({ name: 'Law', entries: [{ name: 'Chapter 2' }] });
    expect(student.changes({ entries: [{ name: 'Chapter 7' }] }).goal.items[0].id).toBe(2);
  });

  it('renames the chapter whose id is given, even if another takes its old name', () => {
    const student = withChapters().changes({
      entries: [{ name: 'Limits' }, { itemId: 1, name: 'Sums' }],
    });
    expect(listed(student)).toEqual([
      [3, 'Limits', undefined],
      [1, 'Sums', 1],
    ]);
  });

  it('lets a new chapter take the place of one that is dropped', () => {
    const student = withChapters().changes({ entries: [{ name: 'New', place: sections(1) }] });
    expect(listed(student)).toEqual([[3, 'New', 1]]);
  });

  it('splits a chapter that is longer than a sitting, and still lists it once', () => {
    const student = new Student().adds({ name: 'Law', entries: [{ name: 'Torts', minutes: 200 }] });
    expect(student.goal.sittings.map(({ name, minutes }) => [name, minutes])).toEqual([
      ['Torts (1/2)', 100],
      ['Torts (2/2)', 100],
    ]);
    expect(student.goal.items).toMatchObject([{ id: 1, content: 'Torts', minutes: 200 }]);
    expect(
      student.changes({ entries: [{ itemId: 1, name: 'Torts', duration: 4 }] }).lastEvents,
    ).toEqual([]);
  });

  it.each([
    ['no items', { entries: [] }, 'missing-value'],
    ['an item of another goal', { entries: [{ itemId: 9, name: 'x' }] }, 'item-not-in-class'],
    [
      'an item twice',
      {
        entries: [
          { itemId: 1, name: 'a' },
          { itemId: 1, name: 'b' },
        ],
      },
      'invalid-input',
    ],
    [
      'a taken place',
      { entries: [{ name: 'Limits' }, { name: 'x', place: sections(2) }] },
      'slot-taken',
    ],
    ['reversed dates', { startDate: '2026-12-01' }, 'reversed-dates'],
    ['another kind', { kind: 'exam' }, 'invalid-input'],
  ])('refuses a change with %s', (_fault, changes, code) => {
    expect(withChapters().refusalOf((student) => student.changes(changes)).code).toBe(code);
  });

  it('may have its dates in any order while it is placed by hand', () => {
    expect(withChapters().changes({ mode: 'manual', startDate: '2026-12-01' }).goal.mode).toBe(
      'manual',
    );
  });

  it('takes its places and its own rules along when it is deleted', () => {
    const ruleFor = (id, task_class_ids) => ({
      type: 'RuleAdded',
      rule: { id, words: '', rule: { kind: 'any_order', task_class_ids } },
    });
    const student = withChapters().record([goalAdded(2), ruleFor(1, [1]), ruleFor(2, [1, 2])]);
    const { items, placements, rules } = student.does('DeleteGoal', { goalId: 1 }).schedule;
    expect([items, placements, Object.keys(rules)]).toEqual([{}, {}, ['2']]);
  });
});

describe('a new goal', () => {
  const essay = { name: 'Essay', kind: 'assignment', minutes: 60, dueAt: at('03-20 17:00') };

  it('lasts twelve weeks if it has no end and no term lies ahead', () => {
    const student = new Student().waitsUntil('08-03 09:00');
    expect(student.adds({ name: 'Read', kind: 'habit', minutes: 30 }).goal.end_date).toBe(
      '2026-10-25',
    );
  });

  it('starts today, and ends with its deadline or else with the term', () => {
    expect(new Student().adds(essay).goal).toMatchObject({
      start_date: '2026-03-02',
      end_date: '2026-03-20',
    });
    expect(new Student().adds({ ...essay, dueAt: undefined }).goal.end_date).toBe('2026-07-19');
  });

  it.each([
    ['due_at', { dueAt: at('03-02 05:59') }],
    ['not_before', { notBefore: at('03-20 17:00') }],
    ['start_date', { startDate: '2026-03-21' }],
    ['minutes', { minutes: undefined }],
    ['minutes', { minutes: 60_000, repeat: 'FREQ=DAILY;COUNT=400' }],
    ['repeat', { repeat: 'FREQ=DAILY;COUNT=401' }],
    ['repeat', { repeat: 'FREQ=YEARLY;COUNT=9' }],
    ['repeat', { repeat: 'FREQ=HOURLY' }],
    ['repeat', { repeat: 'every week' }],
    ['end_date', { repeat: 'FREQ=WEEKLY', endDate: '2026-03-19' }],
    ['due_at', { repeat: 'FREQ=WEEKLY', dueAt: undefined }],
    ['due_at', { kind: 'habit' }],
    ['due_at', { kind: 'exam', dueAt: undefined }],
    [
      'end_date',
      { kind: 'habit', dueAt: undefined, startDate: '2026-02-01', endDate: '2026-03-01' },
    ],
    ['course_id', { courseId: 7 }],
    ['course_id', { beforeEachLesson: true }],
    ['exam_minutes', { examMinutes: 90 }],
    ['items', { entries: [{ name: 'Outline' }] }],
  ])('is refused with %s named, for %j', (field, fields) => {
    const { message, causes } = new Student().refusalOf((student) =>
      student.adds({ ...essay, ...fields }),
    );
    expect([message.split(':')[0], causes[0].field]).toEqual([field, field]);
  });

  it('is accepted even if it cannot fit', () => {
    const { goal } = new Student().adds({ ...essay, minutes: 6000, dueAt: at('03-03 09:00') });
    expect(goal.minutes_left).toBe(6000);
  });

  it('has room again once another is finished', () => {
    const goals = range(1, MAX_GOALS_PER_USER).flatMap((id) => [
      goalAdded(id),
      itemAdded(id, { classId: id }),
    ]);
    const student = new Student(...goals);
    expect(student.refusalOf(() => student.adds(essay)).code).toBe('limit-exceeded');
    student.reportsOnGoal({ progress: 'done' }).adds(essay);
    expect(Object.keys(student.schedule.goals)).toHaveLength(MAX_GOALS_PER_USER + 1);
  });
});
