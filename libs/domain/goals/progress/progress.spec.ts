import { courseAdded } from '../../testing/given';
import { viewOfEstimates } from '../goal-views';
import { at, Student } from '../testing/student';
import { lateRoundOf } from './current-items';

const essay = { name: 'Essay', kind: 'assignment', minutes: 360, dueAt: at('03-20 17:00') };
const homework = { ...essay, minutes: 60, dueAt: at('03-11 09:00'), repeat: 'FREQ=WEEKLY;COUNT=5' };

/** The first of three sittings is just over. */
const underWay = () =>
  new Student()
    .adds(essay)
    .places(1, '03-02 09:00')
    .places(2, '03-04 09:00')
    .places(3, '03-06 09:00')
    .waitsUntil('03-02 12:00');
const amounts = ({ goal }) => [goal.minutes_spent, goal.minutes_left];
const dates = ({ goal }) => goal.sittings.map(({ date }) => date?.slice(5) ?? null);

it('counts a past sitting as work left until it is marked', () => {
  expect(amounts(underWay())).toEqual([0, 360]);
});

it.each([
  [{ progress: 'done' }, [120, 240]],
  [{ progress: 'done', minutesSpent: 80 }, [80, 240]],
  [{ minutesSpent: 80 }, [80, 280]],
  [{ minutesSpent: 150 }, [150, 240]],
  [{ progress: 'done', minutesLeft: 45 }, [120, 285]],
  [{ progress: 'missed', minutesSpent: 30, minutesLeft: 90 }, [30, 330]],
  [{ minutesLeft: 0 }, [120, 240]],
])('after %j of a sitting, spent and left are %j', (report, expected) => {
  const student = underWay().reports([1], report);
  expect(amounts(student)).toEqual(expected);
  expect(dates(student).slice(1, 3)).toEqual(['03-04', '03-06']);
});

it('takes a sitting that is done in no time off the calendar', () => {
  const student = underWay().reports([1], { progress: 'done', minutesSpent: 0 });
  expect([amounts(student), dates(student)[0]]).toEqual([[0, 240], null]);
});

it('takes no round as late once the next deadline is the nearer one', () => {
  const daily = { ...homework, repeat: 'FREQ=DAILY;COUNT=5' };
  const { schedule, now } = new Student().adds(daily).waitsUntil('03-12 07:00');
  expect(lateRoundOf(schedule, schedule.goals[1], now)).toEqual([]);
});

it('knows the round that a student is late with, for two days or until the next is worked on', () => {
  const student = new Student().adds(homework).places(2, '03-11 10:00');
  const lateAt = (time) => {
    const { schedule, now } = student.waitsUntil(time);
    return lateRoundOf(schedule, schedule.goals[1], now).map(({ id }) => id);
  };
  expect(['03-11 08:00', '03-11 20:00', '03-14 09:00'].map(lateAt)).toEqual([[], [1], []]);

  student.reports([2], { minutesSpent: 20 });
  expect(lateAt('03-11 20:00')).toEqual([]);
});

it.each([
  [{ progress: 'done' }, [120, 0]],
  [{ progress: 'done', minutesSpent: 200 }, [200, 0]],
  [{ minutesLeft: 500 }, [0, 500]],
  [{ minutesSpent: 120 }, [120, 240]],
  [{ minutesSpent: 90, minutesLeft: 100 }, [90, 100]],
])('after %j of a goal, spent and left are %j', (report, expected) => {
  const student = underWay().reportsOnGoal(report);
  expect(amounts(student)).toEqual(expected);
  expect(student.reportsOnGoal(report).lastEvents).toEqual([]);
});

it('frees the time of work that is finished early, and can take that back', () => {
  const student = underWay().reportsOnGoal({ progress: 'done' });
  expect([student.goal.finished, dates(student)]).toEqual([true, ['03-02', null, null]]);
  expect(amounts(student.reportsOnGoal({ progress: 'open' }))).toEqual([120, 240]);
});

it('finishes only the next round of a series when nothing is left of it', () => {
  const { rounds } = new Student().adds(homework).reportsOnGoal({ minutesLeft: 0 }).goal;
  expect(rounds.map(({ state }) => state)).toEqual(['done', 'open', 'open', 'open', 'open']);
});

it('refuses to leave less of an exam than its reviews take, and keeps every topic', () => {
  const entries = ['Bones', 'Joints'].map((name) => ({ name, minutes: 120 }));
  const student = new Student().adds({ name: 'Final', kind: 'exam', dueAt: essay.dueAt, entries });
  const refusal = student.refusalOf(() => student.reportsOnGoal({ minutesLeft: 119 }));
  expect(refusal.message).toContain('alone take 120 minutes');
  expect(student.reportsOnGoal({ minutesLeft: 120 }).goal).toMatchObject({
    minutes_left: 120,
    items: [{ content: 'Bones' }, { content: 'Joints' }],
  });
  expect(student.changes({ name: 'Anatomy' }).goal.minutes_left).toBe(120);
});

it('keeps what is left when the goal is renamed', () => {
  expect(
    amounts(underWay().reportsOnGoal({ minutesLeft: 500 }).changes({ name: 'Paper' })),
  ).toEqual([0, 500]);
});

it('refuses a report that says nothing', () => {
  expect(underWay().refusalOf((student) => student.reports([1], {})).message).toMatch(/^progress:/);
});

describe('estimates', () => {
  const after = (...spent) => {
    const student = new Student(courseAdded(1, [1, 1, 1, 2])).adds({ ...homework, courseId: 1 });
    spent.forEach((minutesSpent, index) =>
      student.reports([index + 1], { progress: 'done', minutesSpent }),
    );
    return student;
  };

  it('are corrected by the median of two or more rounds whose time was reported', () => {
    expect(after(90, undefined).goal.suggested_minutes).toBeNull();
    expect(after(90, 400, 80).goal.suggested_minutes).toBe(90);
    expect(after(62, 65).goal.suggested_minutes).toBeNull();
  });

  it('carry over to other work of the course', () => {
    const student = after(90, 90);
    expect(viewOfEstimates(student.schedule)).toEqual([{ course_id: 1, factor: 1.5, samples: 2 }]);
  });

  it('are not corrected twice', () => {
    const student = after(90, 90).changes({ minutes: 90 });
    expect(student.goal.suggested_minutes).toBeNull();
    expect(student.reports([3], { minutesSpent: 90 }).goal).toMatchObject({
      suggested_minutes: null,
      minutes_left: 180,
    });
  });
});
