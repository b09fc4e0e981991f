import { afterCommands, refusalOf, scheduleOf } from '../testing/given';
import { agenda } from '../views/agenda';

// March 2026 in Shanghai: the 3rd is a Tuesday.
const at = (day, time = '18:00') => `2026-03-${day}T${time}:00+08:00`;
const add = (rrule, fields = {}) => ({
  type: 'AddEvent',
  fields: { title: 'Gym', start: at('03'), end: at('03', '19:00'), rrule, ...fields },
});
const change = (changes, part = {}) => ({ type: 'ChangeEvent', eventId: 1, changes, ...part });
const remove = (part = {}) => ({ type: 'RemoveEvent', eventId: 1, ...part });
const after = (...commands) => afterCommands(scheduleOf(), commands);

const listed = (schedule, to = '2026-04-05') =>
  agenda(schedule, '2026-03-01', to, new Date(0)).days.flatMap(({ date, events }) =>
    events.map(({ name, start_time }) => `${date.slice(5)} ${start_time} ${name}`),
  );

describe('a series with an extra date, as a file may give it', () => {
  const withExtra = (day) => {
    const schedule = after(add('FREQ=WEEKLY;COUNT=3'));
    const series = { ...schedule.calendarEvents[1], extraStarts: [`2026-03-${day}T18:00:00`] };
    return { ...schedule, calendarEvents: { 1: series } };
  };
  const from = (day) => ({ occurrence: at(day), scope: 'following' });

  it('keeps its weekday when it is changed from that date on', () => {
    const later = change({ start: at('12', '20:00') }, from('12'));
    expect(listed(afterCommands(withExtra('12'), [later]))).toEqual([
      '03-03 18:00 Gym',
      '03-10 18:00 Gym',
      '03-12 20:00 Gym',
      '03-17 20:00 Gym',
    ]);
  });

  it('gains no times when that date, after its last week, is changed or deleted', () => {
    const weekly = ['03-03 18:00 Gym', '03-10 18:00 Gym', '03-17 18:00 Gym'];
    const renamed = afterCommands(withExtra('27'), [change({ title: 'Swim' }, from('27'))]);
    expect(listed(renamed)).toEqual([...weekly, '03-27 18:00 Swim']);
    expect(listed(afterCommands(withExtra('27'), [remove(from('27'))]))).toEqual(weekly);
  });
});

describe.each([
  'FREQ=WEEKLY;COUNT=4',
  'FREQ=WEEKLY;BYDAY=TU;UNTIL=20260324',
  'FREQ=WEEKLY;BYDAY=TU;UNTIL=20260324T100000Z',
])('a series %s with one time moved and one deleted', (rrule) => {
  const history = [
    add(rrule),
    change({ start: at('12', '07:00') }, { occurrence: at('10') }),
    remove({ occurrence: at('17') }),
  ];
  const movedToWednesday = ['03-04 20:00 Gym', '03-12 07:00 Gym', '03-25 20:00 Gym'];

  it('keeps both exceptions when it moves to another day and hour', () => {
    expect(listed(after(...history, change({ start: at('04', '20:00') })))).toEqual(
      movedToWednesday,
    );
  });

  it('moves as far as the occurrence that it is dragged by', () => {
    const dragged = change({ start: at('25', '20:00') }, { occurrence: at('24'), scope: 'all' });
    expect(listed(after(...history, dragged))).toEqual(movedToWednesday);
  });

  it('is as before once it has moved back', () => {
    const thereAndBack = [change({ start: at('02', '06:00') }), change({ start: at('03') })];
    expect(listed(after(...history, ...thereAndBack))).toEqual(listed(after(...history)));
  });

  it('is renamed and deleted with the moved time, also when that one is chosen', () => {
    const renamed = after(...history, change({ title: 'Swim' }, { eventId: 2, scope: 'all' }));
    expect(listed(renamed)).toEqual(['03-03 18:00 Swim', '03-12 07:00 Swim', '03-24 18:00 Swim']);
    expect(after(...history, remove()).calendarEvents).toEqual({});
  });

  it('changes or ends from one time on', () => {
    const following = { eventId: 2, scope: 'following' };
    const later = change({ title: 'Swim', start: at('11', '20:00') }, following);
    expect(listed(after(...history, later))).toEqual([
      '03-03 18:00 Gym',
      '03-12 07:00 Swim',
      '03-25 20:00 Swim',
    ]);
    expect(listed(after(...history, remove(following)))).toEqual(['03-03 18:00 Gym']);
  });

  it('finds the moved time where no id was stored to tie it to the series', () => {
    const schedule = after(...history);
    const { splitFrom, ...untied } = schedule.calendarEvents[2];
    const stored = { ...schedule, calendarEvents: { ...schedule.calendarEvents, 2: untied } };
    expect(listed(afterCommands(stored, [change({ start: at('04', '20:00') })]))).toEqual(
      movedToWednesday,
    );
  });
});

it('takes along an occurrence that only has a note of its own', () => {
  const noted = change({ description: 'Bring shoes' }, { occurrence: at('10') });
  const schedule = after(add('FREQ=WEEKLY;COUNT=2'), noted, change({ start: at('04') }));
  expect(listed(schedule)).toEqual(['03-04 18:00 Gym', '03-11 18:00 Gym']);
  expect(schedule.calendarEvents[2].description).toBe('Bring shoes');
});

it('keeps a deleted week out when only the rule names the new day', () => {
  const commands = [
    add('FREQ=WEEKLY;BYDAY=TU;COUNT=3'),
    remove({ occurrence: at('10') }),
    change({ rrule: 'FREQ=WEEKLY;BYDAY=TH;COUNT=3' }),
  ];
  expect(listed(after(...commands))).toEqual(['03-05 18:00 Gym', '03-19 18:00 Gym']);
});

it('moves a monthly series to another weekday of the month, less its deleted month', () => {
  const commands = [
    add('FREQ=MONTHLY;BYDAY=1TU;COUNT=3'),
    remove({ occurrence: '2026-04-07T18:00:00+08:00' }),
    change({ start: at('06') }),
  ];
  expect(listed(after(...commands), '2026-06-30')).toEqual(['03-06 18:00 Gym', '05-01 18:00 Gym']);
});

it('leaves the weekdays alone when a series only starts on another of them', () => {
  const commands = [add('FREQ=WEEKLY;BYDAY=TU,TH;UNTIL=20260312'), change({ start: at('05') })];
  expect(listed(after(...commands))).toEqual([
    '03-05 18:00 Gym',
    '03-10 18:00 Gym',
    '03-12 18:00 Gym',
  ]);
});

it.each([
  ['FREQ=WEEKLY;BYDAY=TU,TH;COUNT=3', '05', '07', ['03-05', '03-07', '03-12']],
  ['FREQ=WEEKLY;INTERVAL=2;BYDAY=TU,SU;COUNT=3', '08', '09', ['03-04', '03-09', '03-18']],
  ['FREQ=DAILY;BYDAY=TU,WE;COUNT=3', '04', '05', ['03-04', '03-05', '03-11']],
])('moves all of %s as far as its occurrence of the %sth', (rrule, from, to, days) => {
  const moved = change({ start: at(to) }, { occurrence: at(from), scope: 'all' });
  expect(listed(after(add(rrule), moved))).toEqual(days.map((day) => `${day} 18:00 Gym`));
});

it('keeps a deleted day out when a series of every third day moves', () => {
  const commands = [add('FREQ=DAILY;INTERVAL=3;COUNT=3'), remove({ occurrence: at('06') })];
  expect(listed(after(...commands, change({ start: at('04') })))).toEqual([
    '03-04 18:00 Gym',
    '03-10 18:00 Gym',
  ]);
});

it('moves "the last Friday" to a Tuesday that is not the last', () => {
  const moved = after(add('FREQ=MONTHLY;BYDAY=-1FR;COUNT=2'), change({ start: at('24') }));
  expect(listed(moved, '2026-04-30')).toEqual(['03-24 18:00 Gym', '04-28 18:00 Gym']);
});

it('refuses a move that the rule cannot follow', () => {
  const commands = [add('FREQ=MONTHLY;BYMONTHDAY=3,17'), change({ start: at('04') })];
  expect(refusalOf(() => after(...commands)).causes).toEqual([
    { code: 'series-cannot-move', field: 'start' },
  ]);
});

it('begins "every weekday" on the Monday after a Saturday', () => {
  const weekdays = add('FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR;COUNT=2', {
    start: at('07'),
    end: at('07', '19:00'),
  });
  expect(listed(after(weekdays))).toEqual(['03-09 18:00 Gym', '03-10 18:00 Gym']);
});

it('refuses a series that ends before it starts, and names the field', () => {
  expect(refusalOf(() => after(add('FREQ=DAILY;UNTIL=20260302'))).causes).toEqual([
    { code: 'ends-before-start', field: 'rrule' },
  ]);
});
