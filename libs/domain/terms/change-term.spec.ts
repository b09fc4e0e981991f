import {
  afterCommands,
  goalAdded,
  itemAdded,
  placed,
  refusalOf,
  scheduleOf,
  slot,
  TERM,
} from '../testing/given';
import { agenda } from '../views/agenda';
import { defaultTerm, hasSections } from './default-term';
import { viewOfTerm } from './term-views';

// The term starts on Monday 2 March 2026. Today is the Wednesday of its third week.
const NOW = new Date('2026-03-18T10:30:00+08:00');
const LATE_BELLS = TERM.sections.map(({ start, end }, index) =>
  index < 2 ? { start: `09:${index}0`, end: `09:${index}9` } : { start, end },
);

const course = (name, dayOfWeek, time, weeks?) => ({
  type: 'AddCourses',
  courses: [{ name, embeddable: false, location: '', patterns: [{ dayOfWeek, time, weeks }] }],
});
const algebra = course('Algebra', 1, { startSection: 1, endSection: 2 });
const optics = course('Optics', 1, { startTime: '12:30', endTime: '13:45' });
const term = (changes, more = {}) => ({ type: 'ChangeTerm', changes, ...more });

const after = (commands, ...history) =>
  afterCommands(scheduleOf(goalAdded(1), itemAdded(1), itemAdded(2), ...history), commands, NOW);
function on(schedule, date) {
  const [{ lessons, items }] = agenda(schedule, date, date, NOW).days;
  return [...lessons, ...items].map(
    ({ name, start_time, end_time }) => `${name} ${start_time}-${end_time}`,
  );
}

describe('new bells', () => {
  it('move what was given in sections, from today on', () => {
    const schedule = after([algebra, optics, term({ sections: LATE_BELLS })]);
    expect(on(schedule, '2026-03-16')).toEqual(['Algebra 08:00-09:40', 'Optics 12:30-13:45']);
    expect(on(schedule, '2026-03-23')).toEqual(['Algebra 09:00-09:19', 'Optics 12:30-13:45']);
  });

  it('reach the past when the student asks, also afterwards', () => {
    const schedule = after([
      algebra,
      term({ sections: LATE_BELLS }),
      term({}, { rewritePast: true }),
    ]);
    expect(on(schedule, '2026-03-02')).toEqual(['Algebra 09:00-09:19']);
  });

  it('may hold for a part of the term', () => {
    const otherBells = [{ from: '2026-05-04', to: '2026-05-11', sections: LATE_BELLS }];
    const schedule = after([algebra, term({ otherBells })]);
    expect(
      ['04-27', '05-04', '05-11', '05-18'].flatMap((day) => on(schedule, `2026-${day}`)),
    ).toEqual(
      ['08:00-09:40', '09:00-09:19', '09:00-09:19', '08:00-09:40'].map(
        (times) => `Algebra ${times}`,
      ),
    );
  });

  it('take the summer bells along when the day gets fewer sections', () => {
    const otherBells = [{ from: '2026-05-04', to: '2026-05-11', sections: LATE_BELLS }];
    const schedule = after([term({ otherBells }), term({ sections: TERM.sections.slice(0, 8) })]);
    expect(schedule.terms[1].otherBells[0].sections).toEqual(LATE_BELLS.slice(0, 8));
  });

  it('displace the item that they push onto another, and not that other', () => {
    const byClock = {
      type: 'MoveItem',
      itemId: 2,
      date: '2026-03-24',
      time: { startTime: '07:00', endTime: '07:50' },
    };
    const early = [{ start: '07:30', end: '08:15' }, ...TERM.sections.slice(1)];
    expect(
      on(after([byClock, term({ sections: early })], placed(1, slot(4, 2, 1))), '2026-03-24'),
    ).toEqual(['Item 2 07:00-07:50']);
  });

  it('leave a done item at the time at which it was done', () => {
    const done = [placed(1, slot(3, 3, 1)), { type: 'ItemMarked', itemId: 1, progress: 'done' }];
    expect(on(after([term({ sections: LATE_BELLS })], ...done), '2026-03-18')).toEqual([
      'Item 1 08:00-09:40',
    ]);
  });

  it('are refused, with the course named, if a lesson to come would have no section', () => {
    const refusal = refusalOf(() => after([algebra, term({ sections: LATE_BELLS.slice(0, 1) })]));
    expect(refusal.causes).toEqual([
      { code: 'section-in-use', field: 'sections', values: { name: 'Algebra', max: 1 } },
    ]);
  });
});

describe('the dates of a term', () => {
  it('may start on a Wednesday, with no lesson before it', () => {
    const schedule = after([algebra, term({ startDate: '2026-03-04' })]);
    expect(on(schedule, '2026-03-02')).toEqual([]);
    expect(agenda(schedule, '2026-03-09', '2026-03-09', NOW).days).toMatchObject([
      { week: 2, lessons: [{ name: 'Algebra' }] },
    ]);
  });

  it('may start on a Sunday, whose week runs to Saturday', () => {
    const sunday = course('Hebrew', 7, { startTime: '09:00', endTime: '10:00' }, [1]);
    const schedule = after([term({ startDate: '2026-03-01' }), algebra, sunday]);
    expect([...on(schedule, '2026-03-01'), ...on(schedule, '2026-03-02')]).toEqual([
      'Hebrew 09:00-10:00',
      'Algebra 08:00-09:40',
    ]);
  });

  it('may be shortened, which keeps the work after it and can be taken back', () => {
    const shortened = after([algebra, term({ weeks: 3 })], placed(1, slot(4, 1, 5)));
    expect(on(shortened, '2026-03-23')).toEqual(['Item 1 14:00-15:40']);
    expect(on(afterCommands(shortened, [term({ weeks: 20 })], NOW), '2026-03-23')).toHaveLength(2);
  });

  it('leave a make-up day and a moved lesson on their dates', () => {
    const schedule = after([
      algebra,
      { type: 'SetDays', dates: ['2026-04-06'], as: 'off' },
      { type: 'SetDays', dates: ['2026-04-11'], as: { week: 6, dayOfWeek: 1 } },
      { type: 'ChangeLesson', lessonId: 1003 + 9, date: '2026-05-07' },
      term({ startDate: '2026-03-09' }),
    ]);
    expect(viewOfTerm(schedule.terms[1]).make_up_days).toEqual([
      { date: '2026-04-11', follows: { week: 5, day_of_week: 1 } },
    ]);
    expect(on(schedule, '2026-05-07')).toEqual(['Algebra 08:00-09:40']);
  });
});

it('leaves the first term whole when a second opens with other bells', () => {
  const first = after([algebra], placed(1, slot(1, 2, 1)));
  const both = afterCommands(
    first,
    [{ type: 'OpenTerm', changes: { startDate: '2026-09-02', sections: LATE_BELLS } }],
    NOW,
  );
  const daysOf = (schedule) => agenda(schedule, '2026-03-02', '2026-07-19', NOW).days;
  expect(daysOf(both)).toEqual(daysOf(first));
});

describe('a school without sections', () => {
  it('is the default outside China', () => {
    expect(hasSections(TERM)).toBe(true);
    const london = defaultTerm(NOW, 'Europe/London');
    expect([hasSections(london), london.sections[4]]).toEqual([
      false,
      { start: '12:00', end: '13:00' },
    ]);
  });

  it('keeps its sections in another zone if something follows the bells', () => {
    const moved = (...commands) =>
      hasSections(after([...commands, term({ timeZone: 'Asia/Singapore' })]).terms[1]);
    expect([moved(algebra), moved(optics)]).toEqual([true, false]);
  });

  it('gets a day by the hour, unless something already follows the bells', () => {
    const firstBell = (...commands) =>
      after([...commands, term({ hasSections: false })]).terms[1].sections[0];
    expect(firstBell(optics)).toEqual({ start: '08:00', end: '09:00' });
    expect(firstBell(algebra)).toEqual({ start: '08:00', end: '08:45' });
  });
});
