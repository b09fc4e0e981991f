import { describeSpan } from '../time/bells';
import { allLessons } from '../time/lessons';
import { decideAll } from '../decide';
import { afterEvents } from '../evolve';
import { courseAdded, goalAdded, itemAdded, placed, scheduleOf, slot } from '../testing/given';
import { importTimetable } from './import-timetable';

// The term starts on Monday 2 March 2026.
const BEFORE_TERM = new Date('2026-02-20T00:00:00Z');
const IN_WEEK_3 = new Date('2026-03-18T00:00:00Z');

const course = (name, day_of_week, times, when = {}) => {
  const [start_time, end_time] = times.split('-');
  const time = { start_time, end_time, by_clock: true };
  return { name, day_of_week, ...time, weeks: [1, 2, 3, 4], location: '', ...when };
};
const dated = (name, ...dates) => course(name, 1, '09:00-10:00', { weeks: [], dates });
const OPTICS = course('Optics', 1, '09:00-10:15');

function importing(schedule, courses, options = {}, now = BEFORE_TERM) {
  const command = {
    timetable: { courses },
    mode: 'update',
    keepsEdits: true,
    language: 'en',
    ...options,
  };
  const { events, result } = importTimetable(schedule, command, now);
  return { ...result, events, schedule: afterEvents(schedule, events) };
}

const lessonsIn = (schedule) =>
  allLessons(schedule)
    .map(({ course: { name }, span }) => `${describeSpan(span).slice(5)} ${name}`)
    .sort();
const termsOf = ({ terms }) =>
  Object.values(terms).map(({ startDate, weeks }) => `${startDate}+${weeks}`);

describe('clashes', () => {
  const clashesOf = (...others) => importing(scheduleOf(), [OPTICS, ...others]).clashes;

  it('are not between lessons that only share a section', () =>
    expect(clashesOf(course('Ethics', 1, '10:15-11:45'))).toEqual([]));

  it('are between those that share a minute, also across midnight', () => {
    expect(clashesOf(course('Ethics', 1, '10:14-11:45'))).toMatchObject([
      { start_time: '10:14', end_time: '10:15', weeks: [1, 2, 3, 4] },
    ]);
    expect(
      clashesOf(course('Stars', 2, '23:00-01:00'), course('Owls', 3, '00:30-02:00')),
    ).toMatchObject([{ names: ['Stars', 'Owls'], day_of_week: 3 }]);
  });
});

describe('a reissued timetable', () => {
  const first = importing(
    scheduleOf(),
    [OPTICS, course('Law', 2, '09:00-10:00')],
    {},
    IN_WEEK_3,
  ).schedule;
  const reissue = [course('Optics', 4, '14:00-15:00'), course('Art', 5, '09:00-10:00')];

  it.each(['update', 'replace'])('changes nothing before today (%s)', (mode) => {
    const { schedule, changes } = importing(first, reissue, { mode }, IN_WEEK_3);
    expect(lessonsIn(schedule)).toEqual([
      ...lessonsIn(first).slice(0, 6),
      '03-19 14:00-15:00 Optics',
      '03-20 09:00-10:00 Art',
      '03-26 14:00-15:00 Optics',
      '03-27 09:00-10:00 Art',
    ]);
    expect(changes.kept_past).toBe(8);
    expect(importing(schedule, reissue, { mode }, IN_WEEK_3).events).toEqual([]);
  });

  it('rewrites the past when asked, and unplaces no done item even then', () => {
    const done = afterEvents(first, [
      goalAdded(1),
      itemAdded(1),
      placed(1, slot(1, 4, 5)),
      { type: 'ItemMarked', itemId: 1, progress: 'done' },
    ]);
    const { schedule } = importing(done, reissue, { rewritePast: true }, IN_WEEK_3);
    expect(lessonsIn(schedule)[0]).toBe('03-05 14:00-15:00 Optics');
    expect(schedule.placements).toEqual(done.placements);
  });
});

it('replaces courses that no file brought, too', () => {
  const sample = scheduleOf(courseAdded(1, [1, 2, 1, 2]));
  const { schedule } = importing(sample, [OPTICS], { mode: 'replace' }, IN_WEEK_3);
  expect(lessonsIn(schedule)).toEqual(lessonsIn(importing(scheduleOf(), [OPTICS]).schedule));
});

describe("a second term's file", () => {
  const first = importing(scheduleOf(), [OPTICS]).schedule;
  const ETHICS = course('Ethics', 1, '11:00-12:00', { weeks: [1] });

  it('opens a term at its start, and ends the first before it', () => {
    const { schedule } = importing(first, [ETHICS], { startDate: '2026-06-08', weeks: 8 });
    expect(termsOf(schedule)).toEqual(['2026-03-02+14', '2026-06-08+8']);
    expect(lessonsIn(schedule)).toEqual([...lessonsIn(first), '06-08 11:00-12:00 Ethics']);
  });

  it('opens one without a start, once every lesson of the first has been held', () => {
    const { schedule, notes } = importing(first, [ETHICS], {}, new Date('2026-08-25T00:00:00Z'));
    expect(lessonsIn(schedule)).toEqual([...lessonsIn(first), '09-07 11:00-12:00 Ethics']);
    expect(notes).toEqual([expect.stringContaining('2026-09-07')]);
  });

  it("opens one for courses of the same names only after the first term's last day", () => {
    const termsAfter = (file, date) => termsOf(importing(first, file, {}, new Date(date)).schedule);
    const onFridays = [{ ...OPTICS, day_of_week: 5 }];
    expect(termsAfter(onFridays, '2026-05-04')).toHaveLength(1);
    expect(termsAfter(onFridays, '2026-08-25')).toHaveLength(2);
    expect(termsAfter([OPTICS], '2026-08-25')).toHaveLength(1);
  });
});

describe('a file with dates', () => {
  it('keeps them when the start of the term moves, and when it is imported again', () => {
    const file = [dated('Optics', '2026-03-09', '2026-03-16')];
    const { schedule } = importing(scheduleOf(), file);
    const change = { type: 'ChangeTerm', changes: { startDate: '2026-03-09' } };
    const moved = afterEvents(schedule, decideAll(schedule, [change], BEFORE_TERM));
    expect(lessonsIn(moved)).toEqual(['03-09 09:00-10:00 Optics', '03-16 09:00-10:00 Optics']);
    expect(importing(moved, file).changes).toMatchObject({ added: [], removed: [], changed: [] });
  });

  it('moves no term that has courses, however early it starts', () => {
    const first = importing(scheduleOf(), [OPTICS]).schedule;
    const { schedule } = importing(first, [dated('Welcome', '2026-02-23', '2026-03-02')]);
    expect(termsOf(schedule)).toEqual(termsOf(first));
    expect(lessonsIn(schedule)).toContain('02-23 09:00-10:00 Welcome');
  });

  const weekly = (first, length = 13) =>
    Array.from({ length }, (_, week) =>
      new Date(Date.parse(first) + week * 7 * 86_400_000).toISOString().slice(0, 10),
    );

  it('halves a year that has no break', () => {
    const { schedule } = importing(scheduleOf(), [dated('Latin', ...weekly('2026-09-07', 42))]);
    expect(termsOf(schedule)).toEqual(['2026-09-07+21', '2027-02-01+21']);
  });

  it('fills two terms if it holds a whole year', () => {
    const file = [
      dated('Optics', ...weekly('2026-09-07')),
      dated('Ethics', ...weekly('2027-01-11')),
    ];
    const { schedule } = importing(scheduleOf(), file);
    expect(termsOf(schedule)).toEqual(['2026-09-07+18', '2027-01-11+20']);
    expect(lessonsIn(schedule)).toHaveLength(26);
    expect(schedule.currentTermId).toBe(1);
    expect(importing(schedule, file).events).toEqual([]);
  });
});
