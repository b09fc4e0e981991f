import { range } from '#collections';
import { at, Student } from '#domain/goals/testing/student';
import { agenda } from '#domain/views/agenda';
import { slackOf } from '#planner';
import { clockTimeOf, dateOfMinute } from '#time/span';
import { faultsOfChanges } from './check-changes';
import { explainItem, legalPlaces } from './explain-item';
import { framedToSurvey } from './framings';
import { entriesOf } from './standing';
import { slackViewsOf } from './slack';
import { replan } from './testing/replan';
import { troublesOf } from './troubles';
import { trialOf } from './upkeep/trial';

const assignment = (name, minutes, due, fields) => ({
  name,
  kind: 'assignment',
  minutes,
  dueAt: at(due),
  ...fields,
});
const VOCABULARY = {
  name: 'Vocabulary',
  kind: 'habit',
  minutes: 30,
  repeat: 'FREQ=DAILY',
  endDate: '2026-03-15',
};

const studying = (changes) => new Student().does('ChangeSettings', { changes });
const only = (start, end, daysOfWeek) => [{ start, end, daysOfWeek }];
const busy = (student, from, to) =>
  student.does('AddEvent', { fields: { title: 'Shift', start: at(from), end: at(to) } });

function plans(student, request = {}, language = 'en') {
  const outcome = replan(student.schedule, request, { now: student.now, language });
  student.schedule = outcome.schedule;
  return outcome;
}

const placedOf = (student, name) =>
  entriesOf(student.schedule, student.now).filter(
    ({ goal, span }) => span && (!name || goal.name === name),
  );
/** Such as `03-02 09:00`, in study order. */
const startsOf = (student, name) =>
  placedOf(student, name).map(
    ({ span }) => `${dateOfMinute(span.start).slice(5)} ${clockTimeOf(span.start)}`,
  );
const daysOf = (student, name) => startsOf(student, name).map((start) => start.slice(0, 5));

describe('an item in minutes', () => {
  it('takes a gap that fits it to the minute, between travel and the end of the hours', () => {
    const tried = (minutes) => {
      const student = busy(
        studying({ hours: only('09:00', '12:00') }),
        '03-02 09:00',
        '03-02 10:47',
      );
      const { unfit } = plans(student.adds(assignment('Quiz', minutes, '03-02 23:00')));
      return unfit.length > 0 ? 'does not fit' : startsOf(student);
    };

    expect([tried(63), tried(64)]).toEqual([['03-02 10:57'], 'does not fit']);
  });

  it('may pass midnight, and keeps its break from the next', () => {
    const student = studying({ hours: only('23:00', '02:10', [1]), maxSessionMinutes: 90 });
    plans(student.adds(assignment('Essay', 180, '03-03 09:00')));

    expect(startsOf(student)).toEqual(['03-02 23:00', '03-03 00:40']);
  });

  it('obeys a rule with clock times, and a preference where it can', () => {
    const student = new Student().adds(assignment('Essay', 600, '03-20 17:00'));
    const rules = [
      { kind: 'avoid', start_time: '20:30', end_time: '14:00' },
      { kind: 'only', start_time: '18:00', soft: true },
    ];

    // The evening holds 90 minutes, and each sitting is longer.
    expect(plans(student, { rules }).broken_preferences).toBe(5);
    expect(
      startsOf(student).filter((start) => start.slice(6) < '14:00' || start.slice(6) > '16:00'),
    ).toEqual([]);
  });

  it('is planned after the last term has ended', () => {
    const student = new Student().adds(
      assignment('Thesis', 60, '09-20 12:00', { notBefore: at('09-01 00:00') }),
    );
    plans(student);

    expect(daysOf(student)[0]).toMatch(/^09-/);
  });

  it('shares a day and its limit with items that keep to the bells', () => {
    const student = studying({ maxMinutesPerDay: 160 })
      .adds({
        name: 'Maths',
        endDate: '2026-03-03',
        entries: range(1, 2).map((n) => ({ name: `${n}`, duration: 2 })),
      })
      .adds(assignment('Quiz', 60, '03-02 23:00'))
      .adds(assignment('Reading', 60, '03-03 23:00'));

    expect(plans(student).unfit).toEqual([]);
    expect(daysOf(student)).toEqual(['03-02', '03-03', '03-02', '03-03']);
    expect(Object.values(student.schedule.placements).map(({ times }) => !!times)).toEqual([
      false,
      false,
      true,
      true,
    ]);
  });
});

describe('a habit', () => {
  it('gets one hour that all of its days have free, and other work goes around it', () => {
    const student = busy(
      busy(new Student(), '03-04 08:00', '03-04 12:00'),
      '03-09 13:00',
      '03-09 16:00',
    );
    plans(student.adds(assignment('Essay', 1200, '03-15 17:00')).adds(VOCABULARY));

    expect(daysOf(student, 'Vocabulary')).toHaveLength(14);
    expect(new Set(startsOf(student, 'Vocabulary').map((start) => start.slice(6))).size).toBe(1);
  });

  it('lapses on days that a rule closes, and is no trouble afterwards', () => {
    const student = new Student().adds(VOCABULARY);
    plans(student);

    const { changes, unfit } = plans(student, { rules: [{ kind: 'avoid', days_of_week: [7] }] });

    expect([changes.map(({ to }) => to), unfit]).toEqual([[null, null], []]);
    expect(troublesOf(student.schedule, student.now)).toEqual([]);
  });

  it.each([
    ['a rule', (student) => plans(student, { rules: [{ kind: 'avoid', days_of_week: [7] }] })],
    [
      'the study hours',
      (student) =>
        plans(
          student.does('ChangeSettings', {
            changes: { hours: only('09:00', '18:00', range(1, 6)) },
          }),
        ),
    ],
  ])('has nothing left to do on days that are ruled out by %s', (_, closeSundays) => {
    const student = new Student().adds(VOCABULARY);
    plans(student);

    expect(closeSundays(student).unfit).toEqual([]);
    student.adds(assignment('Quiz', 60, '03-05 23:00'));

    expect(plans(student, { task_class_ids: [2] }).notes).toEqual([]);
    expect(agenda(student.schedule, '2026-03-08', '2026-03-08', student.now).unplaced).toEqual([]);
    expect([student.goal.minutes_left, student.goal.sittings.length]).toEqual([12 * 30, 12]);
  });

  it('says which of its days are skipped, and has them back when the rule goes', () => {
    const student = new Student();
    plans(student, { rules: [{ kind: 'avoid', days_of_week: [7] }] });

    expect(plans(student.adds(VOCABULARY), { task_class_ids: [1] }).notes).toEqual([
      'Vocabulary skips 2 days that you keep free.',
    ]);
    plans(student, { edit_rules: [{ id: 1, rule: null }] });
    expect(daysOf(student)).toHaveLength(14);
  });

  it('starts on a round minute on a first day that is past its hour', () => {
    const student = new Student().waitsUntil('03-02 20:00').adds(VOCABULARY);
    plans(student);

    expect(startsOf(student)[0]).toMatch(/[05]$/);
  });

  it('is not short of a first day whose hours are over', () => {
    expect(plans(new Student().waitsUntil('03-02 22:30').adds(VOCABULARY)).unfit).toEqual([]);
  });
});

it('tells of overdue and unmarked work only in plans that concern it, and not for ever', () => {
  const student = new Student().adds(assignment('Quiz', 60, '03-03 23:00'));
  plans(student.adds(assignment('Essay', 60, '06-01 23:00', { notBefore: at('05-20 00:00') })));
  const notesAt = (time, request) => plans(student.waitsUntil(time), request).notes;

  expect(notesAt('03-05 09:00')).toEqual([expect.stringContaining('Overdue')]);
  expect(notesAt('03-05 09:00', { task_class_ids: [2] })).toEqual([]);
  expect(notesAt('04-20 09:00')).toEqual([]);
  expect(notesAt('04-20 09:00', { task_class_ids: [1] })).toHaveLength(1);
});

describe('when not everything fits', () => {
  const threeHours = () => studying({ maxMinutesPerDay: 180, maxSessionMinutes: 60 });
  const withReadings = (student) =>
    range(1, 6).reduce(
      (one, n) => one.adds(assignment(`Reading ${n}`, 30, '03-02 23:00', { priority: 'low' })),
      student,
    );
  const LAB_REPORT = assignment('Lab report', 120, '03-02 23:00');

  it('low priority goes first, even where it was planned before', () => {
    const student = withReadings(threeHours());
    plans(student);

    const { shortfall } = plans(student.adds(LAB_REPORT));

    expect(startsOf(student, 'Lab report')).toHaveLength(2);
    expect([shortfall.items, shortfall.minutes, placedOf(student).length]).toEqual([4, 120, 4]);
  });

  it('whole assignments beat scraps of many', () => {
    const student = ['A', 'B', 'C'].reduce(
      (one, name) => one.adds(assignment(name, 180, '03-02 23:00')),
      threeHours(),
    );
    plans(student);

    expect(new Set(placedOf(student).map(({ goal }) => goal.name)).size).toBe(1);
  });

  it('reviews give way to new material', () => {
    const entries = range(1, 8).map((n) => ({ name: `Topic ${n}`, minutes: 60 }));
    const student = studying({ maxMinutesPerDay: 60 }).adds({
      name: 'Final',
      kind: 'exam',
      dueAt: at('03-14 09:00'),
      entries,
    });

    const { unfit } = plans(busy(student, '03-11 00:00', '03-14 00:00'));

    expect(unfit.length).toBeGreaterThan(0);
    expect(unfit.filter(({ name }) => !name.startsWith('Review'))).toEqual([]);
  });

  it('the shortfall is said in hours, with ways out that work', () => {
    const overfull = () =>
      studying({
        hours: only('09:00', '13:00', range(1, 6)),
        maxMinutesPerDay: 120,
        maxSessionMinutes: 60,
      }).adds(assignment('Essay', 900, '03-08 23:00'));

    const { notes, unfit, shortfall } = plans(overfull());

    expect(unfit[0]).toMatchObject({
      verdict: 'impossible',
      reason: expect.stringContaining('3 h short'),
    });
    expect(notes).toEqual(['3 items found no place.', expect.stringMatching(/^3 h short: /)]);
    expect(shortfall.ways_out).toHaveLength(3);
    expect(unfit[0].ways_out.map(({ text }) => text)).toContain('also study Sunday 09:00-12:00');
    for (const { request, gain } of shortfall.ways_out) {
      const student = overfull();
      plans(student);
      expect(plans(student, request).unfit).toHaveLength(3 - gain);
    }
    expect(plans(overfull(), {}, 'zh').notes[1]).toMatch(/^还差3小时：可以/);
  });

  it.each([
    [1200, 'extend Paper to 21 March'],
    [2400, 'extend Paper to 10 April'],
  ])('a later deadline for %i minutes is no later than it must be', (minutes, text) => {
    const student = studying({ maxMinutesPerDay: 60 })
      .adds(assignment('Paper', minutes, '03-05 17:00'))
      .adds(assignment('Quiz', 60, '06-01 17:00'));

    expect(plans(student).shortfall.ways_out.map((one) => one.text)).toContain(text);
  });

  it('counts only as many as must go, where the others stay beside them', () => {
    const entries = range(1, 12).map((n) => ({ name: `Part ${n}`, minutes: 60 }));
    const student = new Student().adds({ name: 'Book', endDate: '2026-03-07', entries });
    plans(student);

    const { unfit, shortfall } = plans(student, { rules: [{ kind: 'daily_limit', max_items: 1 }] });

    expect([shortfall.items, unfit.length]).toEqual([6, 6]);
    expect(shortfall.ways_out[0]).toMatchObject({ text: 'raise the daily limit to 2', gain: 6 });
  });

  it('a day over six hours is planned only if it must be, and is named', () => {
    const longDaysFor = (due) => plans(new Student().adds(assignment('Essay', 480, due))).long_days;

    expect(longDaysFor('03-02 23:00')).toEqual([{ date: '2026-03-02', minutes: 480 }]);
    expect(longDaysFor('03-03 18:00')).toEqual([]);
  });
});

describe('a repair', () => {
  function planned() {
    const student = new Student().adds(assignment('Essay', 720, '03-27 17:00')).adds(VOCABULARY);
    plans(student);
    return student;
  }

  it('moves nothing in a sound plan, and only the displaced item after a new shift', () => {
    const student = planned();
    expect(plans(student, { catch_up: true }).changes).toEqual([]);

    const day = daysOf(student, 'Essay').at(-1);
    busy(student, `${day} 07:00`, `${day} 23:00`);

    expect(plans(student, { catch_up: true }).changes).toHaveLength(1);
  });

  it('finds items that new settings, or an earlier deadline, leave in the wrong place', () => {
    const causesAfter = (change) => {
      const student = change(planned());
      const causes = new Set(troublesOf(student.schedule, student.now).map(({ cause }) => cause));
      plans(student, { catch_up: true });
      expect(troublesOf(student.schedule, student.now)).toEqual([]);
      return [...causes];
    };

    expect(
      causesAfter((one) =>
        one.does('ChangeSettings', { changes: { hours: only('17:00', '22:00') } }),
      ),
    ).toEqual(['settings']);
    expect(causesAfter((one) => one.changes({ dueAt: at('03-10 17:00') }))).toEqual([
      'class_dates',
    ]);
  });

  it('spreads work over the days that a much earlier deadline leaves, but for what is pinned', () => {
    const student = new Student().adds(assignment('Essay', 960, '04-03 17:00'));
    plans(student);
    plans(student, { rules: [{ kind: 'pin', task_ids: [1] }] });
    const [first] = startsOf(student);
    plans(student.changes({ dueAt: at('03-20 17:00') }), { catch_up: true });

    expect([startsOf(student)[0], new Set(daysOf(student)).size]).toEqual([first, 8]);
    expect(daysOf(student).filter((day) => day > '03-16').length).toBeLessThanOrEqual(1);
    expect(plans(student).changes).toEqual([]);
  });

  it('takes the last reviews along to an exam that is put off', () => {
    const entries = range(1, 3).map((number) => ({ name: `Topic ${number}`, minutes: 120 }));
    const exam = { name: 'Final', kind: 'exam', dueAt: at('04-01 09:00'), entries };
    const student = new Student().adds(exam);
    plans(student);
    plans(student.changes({ dueAt: at('05-06 09:00') }), { catch_up: true });
    expect(daysOf(student).sort().at(-1) >= '04-29').toBe(true);
  });

  it('moves little for a deadline that is a little earlier', () => {
    const student = new Student().adds(assignment('Essay', 960, '04-03 17:00'));
    plans(student);
    student.changes({ dueAt: at(`${daysOf(student).at(-1)} 08:00`) });
    expect(plans(student, { catch_up: true }).changes).toHaveLength(1);
  });

  it('leaves no sitting after a deadline that came too close', () => {
    const student = planned().changes({ dueAt: at('03-02 12:00') });

    const { unfit } = plans(student, { catch_up: true });

    expect(daysOf(student, 'Essay')).toEqual(['03-02']);
    expect(unfit.map(({ stays }) => stays)).toEqual([false, false, false, false, false]);
  });

  it('leaves an item that the student put outside the hours', () => {
    const student = planned();
    student.places(1, `${daysOf(student, 'Essay')[0]} 06:30`);

    expect(troublesOf(student.schedule, student.now)).toEqual([]);
    expect(plans(student).changes).toEqual([]);
  });

  it('plans past work that nobody marked, which a plain plan only mentions', () => {
    const student = planned().waitsUntil('03-10 06:00');

    expect(plans(student)).toMatchObject({
      changes: [],
      notes: [expect.stringContaining('not marked')],
    });
    plans(student, { catch_up: true });
    expect(daysOf(student, 'Essay').filter((day) => day < '03-10')).toEqual([]);
  });

  it('does not plan overdue work, and says so', () => {
    const student = new Student()
      .adds(assignment('Essay', 60, '03-04 12:00'))
      .waitsUntil('03-05 06:00');

    expect(plans(student, { catch_up: true })).toMatchObject({
      changes: [],
      notes: [expect.stringContaining('Overdue')],
    });
  });

  it('is not bound by a rule whose dates have passed', () => {
    const student = new Student().adds(assignment('Essay', 60, '03-20 12:00'));
    plans(student, { rules: [{ kind: 'only', dates: ['2026-03-03'], task_class_ids: [1] }] });

    expect(plans(student.waitsUntil('03-05 06:00'), { catch_up: true }).changes).toHaveLength(1);
  });
});

it('says that a day can be taken off if its work fits elsewhere in shorter sittings', () => {
  const student = studying({ hours: [...only('09:00', '11:00', [1]), ...only('14:00', '15:00')] });
  plans(student.adds(assignment('Essay', 120, '03-05 09:00')));
  const without = (...dates) =>
    trialOf(student.schedule, { now: student.now, rules: [{ kind: 'avoid', dates }] });

  expect(without('2026-03-02')).toMatchObject({ is_possible: true, changes: { length: 2 } });
  expect(without('2026-03-02', '2026-03-03')).toMatchObject({
    is_possible: false,
    minutes_short: 60,
  });
});

describe('slack', () => {
  const slackFor = ({ schedule, now }) => {
    const framed = framedToSurvey(schedule, { now });
    return slackViewsOf(schedule, framed, slackOf(framed.problem)).map((one) => [
      one.needed_minutes,
      one.usable_minutes,
      one.status,
    ]);
  };

  it('is in minutes under the daily limit, and counts past work that nobody marked', () => {
    const student = studying({ maxMinutesPerDay: 120 }).adds(
      assignment('Essay', 600, '03-08 23:00'),
    );
    plans(student);

    expect(slackFor(student)).toEqual([[600, 840, 'ok']]);
    expect(slackFor(student.waitsUntil('03-06 06:00'))).toEqual([[600, 360, 'short']]);
  });

  it('does not let a free week hide a round that is short', () => {
    const weekly = assignment('Set', 240, '03-02 23:00', { repeat: 'FREQ=WEEKLY;COUNT=3' });

    expect(slackFor(studying({ maxMinutesPerDay: 120 }).adds(weekly))).toEqual([
      [720, 600, 'short'],
    ]);
  });
});

describe('asking about an item in minutes', () => {
  const student = busy(new Student(), '03-03 14:00', '03-03 16:00').adds(
    assignment('Essay', 60, '03-06 17:00'),
  );
  plans(student);
  const ask = (question) => explainItem(student.schedule, { itemId: 1, ...question }, student.now);

  it('gives clock times, and tells what binds the student from what binds the planner', () => {
    expect(ask({}).reasons).toEqual(
      expect.arrayContaining([
        'That day has more lessons and events: 2 h.',
        'It ends 4 days before 6 March 17:00.',
      ]),
    );
    expect(ask({ date: '2026-03-03', startTime: '15:30' })).toMatchObject({
      allowed: false,
      in_the_way: [{ text: '"Shift"' }],
    });
    expect(ask({ date: '2026-03-03', startTime: '16:05' })).toMatchObject({
      allowed: true,
      reasons: expect.arrayContaining([expect.stringContaining('10 min of travel')]),
    });
    expect(ask({ date: '2026-03-06', startTime: '16:30' }).reasons[0]).toContain('6 March 17:00');
  });

  it('lists the stretches that it may lie within', () => {
    const places = legalPlaces(student.schedule, { itemId: 1, from: '2026-03-03' }, student.now);
    const stretches = (preferred) =>
      places
        .filter((one) => one.preferred === preferred)
        .map((one) => `${one.start_time}-${one.end_time}`);

    expect(stretches(false)).toEqual(['00:00-14:00', '16:00-00:00']);
    expect(stretches(true)).toEqual(['09:00-12:00', '16:10-18:00', '19:00-22:00']);
  });

  it.each(['2026-03-07', '2090-01-01', '2020-01-01'])(
    'refuses a move to %s, outside its window',
    (date) => {
      const from = student.schedule.placements[1];

      expect(
        faultsOfChanges(
          student.schedule,
          [{ itemId: 1, from, to: { ...from, date } }],
          student.now,
        ),
      ).not.toEqual([]);
    },
  );
});

describe('on a night when the clocks change in New York', () => {
  const inNewYork = (...lengths) =>
    lengths.reduce(
      (student, minutes) => student.adds(assignment('Essay', minutes, '11-20 12:00')),
      new Student().does('ChangeTerm', { changes: { timeZone: 'America/New_York' } }),
    );
  const refusalAt = (student, time) => student.refusalOf(() => student.places(1, time));

  it('an item may touch the hour that is skipped, and not lie in it', () => {
    const student = inNewYork(60).places(1, '03-08 01:00').places(1, '03-08 03:00');
    for (const time of ['03-08 01:01', '03-08 02:00', '03-08 02:59']) {
      expect(refusalAt(student, time).causes).toMatchObject([
        { code: 'time-skipped', values: { start: '02:00', end: '03:00' } },
      ]);
    }
  });

  it('a lesson that ends in the skipped hour is in the way until it really ends', () => {
    const time = { startTime: '01:30', endTime: '02:30' };
    const patterns = [{ dayOfWeek: 7, weeks: [1], time }];
    const courses = [{ name: 'Stars', embeddable: false, location: '', patterns }];
    const student = inNewYork(60).does('AddCourses', { courses }).places(1, '03-08 03:30');
    expect(refusalAt(student, '03-08 03:29').message).toContain('Stars');
  });

  it('an event that ends at the second 01:30 is in the way of the first', () => {
    const until = (end) => {
      const fields = { title: 'Flight', start: '2026-11-01T03:00:00Z', end, timeZone: 'UTC' };
      return inNewYork(20).does('AddEvent', { fields });
    };
    expect(startsOf(until('2026-11-01T05:30:00Z').places(1, '11-01 01:35'))).toEqual([
      '11-01 01:35',
    ]);
    const later = until('2026-11-01T06:30:00Z').places(1, '11-01 02:00');
    expect(refusalAt(later, '11-01 01:35').message).toContain('Flight');
  });

  it.each([
    ['03-08', '01:30', '04:00', '03:00'],
    ['11-01', '00:30', '03:00', '02:00'],
  ])('a plan for %s leaves that hour out', (day, from, to, start) => {
    const student = inNewYork().does('ChangeSettings', { changes: { hours: only(from, to) } });
    const window = { notBefore: at(`${day} 08:00`) };
    plans(student.adds(assignment('Essay', 60, `${day} 23:00`, window)));
    expect(startsOf(student)).toEqual([`${day} ${start}`]);
  });
});
