import {
  afterCommands,
  goalAdded,
  itemAdded,
  placed,
  refusalOf,
  scheduleOf,
  slot,
} from '../testing/given';
import { allLessons } from '../time/lessons';
import { viewOfCourse } from './course-views';

// The term starts on Monday 2 March 2026. Today is the Wednesday of its second week.
const NOW = new Date('2026-03-11T10:30:00+08:00');
const FIRST_LESSON = 1002;

const pattern = (dayOfWeek, startTime, endTime) => ({
  weeks: [1, 2, 3, 4],
  dayOfWeek,
  time: { startTime, endTime },
});
const add = (...patterns) => ({
  type: 'AddCourses',
  courses: [{ name: 'Optics', embeddable: false, location: 'A1', patterns }],
});
const optics = add(pattern(1, '09:30', '10:45'));
const change = (fields) => ({ type: 'ChangeCourse', courseId: 1, ...fields });
const lesson = (week, fields) => ({
  type: 'ChangeLesson',
  lessonId: FIRST_LESSON + week - 1,
  ...fields,
});

const after = (commands, ...history) =>
  afterCommands(scheduleOf(goalAdded(1), itemAdded(1), ...history), commands, NOW);
const held = (schedule) =>
  viewOfCourse(schedule, schedule.courses[1])
    .lessons.filter(({ status }) => status !== 'cancelled')
    .map(
      ({ date, start_time, end_time, location }) =>
        `${date.slice(5)} ${start_time}-${end_time} ${location}`,
    );

it('changes times and rooms from today on, and the past only when asked', () => {
  const moved = { patterns: [pattern(2, '14:00', '15:00')], location: 'B2' };
  expect(held(after([optics, change(moved)]))).toEqual([
    '03-02 09:30-10:45 A1',
    '03-09 09:30-10:45 A1',
    '03-17 14:00-15:00 B2',
    '03-24 14:00-15:00 B2',
  ]);
  expect(held(after([optics, change({ ...moved, rewritePast: true })]))[0]).toBe(
    '03-03 14:00-15:00 B2',
  );
});

it('keeps a cancelled and a moved lesson so when the hour changes', () => {
  const exceptions = [lesson(3, { cancelled: true }), lesson(4, { date: '2026-03-26' })];
  const schedule = after([
    optics,
    ...exceptions,
    change({ patterns: [pattern(1, '11:00', '12:15')] }),
  ]);
  expect(held(schedule).slice(2)).toEqual(['03-26 09:30-10:45 A1']);
});

it('changes nothing when its own arrangements are sent back', () => {
  const schedule = after([
    optics,
    lesson(3, { cancelled: true }),
    lesson(4, { time: { startTime: '16:00' } }),
  ]);
  const patterns = viewOfCourse(schedule, schedule.courses[1]).arrangements.map((one) => ({
    weeks: one.weeks,
    dayOfWeek: one.day_of_week,
    location: one.location,
    time: {
      startTime: one.start_time,
      endTime: one.end_time,
      startSection: one.start_section,
      endSection: one.end_section,
    },
  }));
  expect(afterCommands(schedule, [change({ patterns })], NOW).courses).toEqual(schedule.courses);
});

it('keeps the length of a lesson that gets a new start, and its start when it gets a new end', () => {
  const schedule = after([
    optics,
    lesson(3, { time: { startTime: '16:00' } }),
    lesson(4, { time: { endTime: '11:30' } }),
  ]);
  expect(held(schedule).slice(2)).toEqual(['03-16 16:00-17:15 A1', '03-23 09:30-11:30 A1']);
});

it('keeps the lessons that were held when a course is dropped', () => {
  expect(held(after([optics, { type: 'RemoveCourse', courseId: 1, keepPast: true }]))).toHaveLength(
    2,
  );
  expect(allLessons(after([optics, { type: 'RemoveCourse', courseId: 1 }]))).toEqual([]);
});

it('goes over an open item, and leaves one that is done', () => {
  const there = placed(1, slot(1, 1, 3));
  expect(after([optics], there).placements).toEqual({});
  expect(
    after([optics], there, { type: 'ItemMarked', itemId: 1, progress: 'done' }).placements[1],
  ).toBeDefined();
});

it('keeps items out of a lesson that passes midnight, to the minute', () => {
  const stars = add(pattern(1, '22:30', '01:15'));
  const move = (startTime) => ({
    type: 'MoveItem',
    itemId: 1,
    date: '2026-03-17',
    time: { startTime, endTime: '02:00' },
  });
  expect(refusalOf(() => after([stars, move('01:14')])).code).toBe('slot-taken');
  expect(after([stars, move('01:15')]).placements[1].times).toEqual({
    start: '01:15',
    end: '02:00',
  });
});

it.each([
  ['an end before the start', pattern(1, '14:00', '13:00'), 'end_time'],
  ['an end at the start', pattern(1, '14:00', '14:00'), 'end_time'],
  ['no end', pattern(1, '14:00', undefined), 'end_time'],
  ['an eighth day', pattern(8, '14:00', '15:00'), 'day_of_week'],
])('names the field of %s', (_fault, wrong, field) => {
  const refusal = refusalOf(() => after([add(pattern(2, '08:00', '09:00'), wrong)]));
  expect([refusal.message, refusal.causes[0].field]).toEqual([
    expect.stringContaining(field),
    `arrangements.1.${field}`,
  ]);
});
