import { MAX_INBOX_SIZE } from '#contracts/reminders/reminder';
import { addEvent } from '../calendar/edit-events';
import { afterEvents } from '../evolve';
import {
  afterCommands,
  goalAdded,
  courseAdded,
  itemAdded,
  placed,
  scheduleOf,
  slot,
} from '../testing/given';
import { todoFold } from '../todos/todo-list';
import { fireReminders, NEVER } from './fire-reminders';
import { EMPTY_INBOX, evolveInbox } from './inbox';

const TERM_START = '2026-03-02T00:00:00+08:00';
const inShanghai = (local) => `2026-${local}:00+08:00`;

function calendarWith(...events) {
  return events.reduce((schedule, fields) => {
    const input = {
      title: 'Exam',
      reminderOffsetMinutes: [0],
      ...fields,
    };
    return afterEvents(schedule, addEvent(schedule, { fields: input }));
  }, scheduleOf());
}

function check(
  schedule,
  now,
  { inbox = EMPTY_INBOX, from = TERM_START, startedAt = TERM_START, reached = now } = {},
) {
  const times = {
    from: Date.parse(from),
    now: Date.parse(now),
    startedAt: Date.parse(startedAt),
    reached: Date.parse(reached),
  };
  const { events, result } = fireReminders(inbox, { schedule, todos: todoFold.initial }, times);
  const fired = events.flatMap((event) => (event.type === 'ReminderDue' ? event.reminder : []));
  return { events, fired, nextAt: result.nextAt, inbox: events.reduce(evolveInbox, inbox) };
}

const remindingOf = (settings) => ({
  ...EMPTY_INBOX,
  settings: { ...EMPTY_INBOX.settings, ...settings },
});

it('fires at the offset and not before, and names the next time', () => {
  const schedule = calendarWith({
    start: inShanghai('04-10T09:00'),
    reminderOffsetMinutes: [43_200, 0],
  });
  const dueAt = inShanghai('03-11T09:00');

  expect(check(schedule, inShanghai('03-11T08:59'))).toMatchObject({
    fired: [],
    nextAt: Date.parse(dueAt),
  });
  expect(check(schedule, dueAt)).toMatchObject({
    fired: [{ dueAt, offsetMinutes: 43_200, late: false }],
    nextAt: Date.parse(inShanghai('04-10T09:00')),
  });
});

it('fires nothing when the same check is made again', () => {
  const start = inShanghai('03-04T09:00');
  const schedule = calendarWith({ start });
  const { inbox, fired } = check(schedule, start);

  expect(fired).toHaveLength(1);
  expect(check(schedule, start, { inbox })).toMatchObject({ events: [], nextAt: NEVER });
});

it('fires at the true time what a clock that was ahead has fired early', () => {
  const [soon, later] = [inShanghai('03-04T09:00'), inShanghai('03-20T09:00')];
  const schedule = calendarWith({ start: soon }, { start: later });
  const ahead = check(schedule, inShanghai('04-02T09:00'));
  expect(ahead.fired).toHaveLength(2);

  const { inbox } = check(schedule, inShanghai('03-03T09:00'), { inbox: ahead.inbox });

  expect(inbox.entries).toEqual({});
  expect(check(schedule, soon, { inbox })).toMatchObject({
    fired: [{ dueAt: soon, late: false }],
    nextAt: Date.parse(later),
  });
});

it('keeps a series at nine on the clock when summer time starts', () => {
  const start = '2026-03-28T09:00:00+01:00';
  const schedule = calendarWith({ start, timeZone: 'Europe/Berlin', rrule: 'FREQ=DAILY' });

  expect(check(schedule, start).nextAt).toBe(Date.parse('2026-03-29T09:00:00+02:00'));
});

it('catches up on a series once after an outage, marked late', () => {
  const schedule = calendarWith({ start: inShanghai('03-04T09:00'), rrule: 'FREQ=DAILY' });
  const now = '2026-03-09T09:00:05+08:00';

  expect(check(schedule, now, { startedAt: now }).fired).toMatchObject([
    { dueAt: inShanghai('03-09T09:00'), late: true },
  ]);
});

it('withdraws the reminder of an event that has moved, and waits for the new time', () => {
  const [start, later] = [inShanghai('03-04T09:00'), inShanghai('03-05T09:00')];
  const { inbox } = check(calendarWith({ start }), start);

  expect(check(calendarWith({ start: later }), start, { inbox })).toMatchObject({
    events: [{ type: 'ReminderDismissed', reason: 'withdrawn' }],
    nextAt: Date.parse(later),
  });
});

describe.each([
  ['lesson', [courseAdded(1, [1, 3, 1, 2])]],
  ['item', [goalAdded(1), itemAdded(1), placed(1, slot(1, 3, 1))]],
])('the %s in sections 1 and 2', (kind, events) => {
  const schedule = scheduleOf(...events);
  const inbox = remindingOf({ [kind]: [15] });

  it('reminds only if that is set', () => {
    const dueAt = inShanghai('03-04T07:45');
    expect(check(schedule, dueAt).fired).toEqual([]);
    expect(check(schedule, dueAt, { inbox }).fired).toMatchObject([{ kind, dueAt }]);
  });

  it('reminds late while it lasts, and not once it is over', () => {
    expect(check(schedule, inShanghai('03-04T09:39'), { inbox }).fired).toMatchObject([
      { late: true },
    ]);
    expect(check(schedule, inShanghai('03-04T09:40'), { inbox }).fired).toEqual([]);
  });
});

it('fires a crowd over several checks, each once, and keeps the newest in the inbox', () => {
  const start = inShanghai('03-04T09:00');
  const one = calendarWith({ start });
  const ids = Array.from({ length: MAX_INBOX_SIZE + 50 }, (_, index) => index + 1);
  const calendarEvents = Object.fromEntries(
    ids.map((id) => [id, { ...one.calendarEvents[1], id }]),
  );

  const firedIds = [];
  let inbox = EMPTY_INBOX;
  for (let checks = 0; checks < 7; checks++) {
    const checked = check({ ...one, calendarEvents }, start, { inbox, from: start });
    firedIds.push(...checked.fired.map(({ subjectId }) => subjectId));
    inbox = checked.inbox;
  }

  expect(firedIds).toEqual(ids);
  expect(Object.keys(inbox.entries).map(Number)).toEqual(ids.slice(50));
});

describe('when the clock goes back past reminders that have fired', () => {
  const schedule = calendarWith({ start: inShanghai('03-04T09:00'), rrule: 'FREQ=DAILY' });
  const days = ['03-04', '03-05', '03-06'].map((day) => inShanghai(`${day}T09:00`));
  const inbox = days.reduce(
    (before, now) => check(schedule, now, { inbox: before, from: now }).inbox,
    EMPTY_INBOX,
  );

  it('repeats none of them if it is behind', () => {
    expect(check(schedule, days[1], { inbox, from: days[1], reached: days[2] }).events).toEqual([]);
  });

  it('fires each again at its time if it was ahead', () => {
    const now = inShanghai('03-04T10:00');
    const rearmed = check(schedule, now, { inbox, from: now }).inbox;

    expect(check(schedule, now, { inbox: rearmed }).fired).toEqual([]);
    expect(check(schedule, days[1], { inbox: rearmed }).fired).toMatchObject([{ dueAt: days[1] }]);
  });
});

describe('a snoozed reminder', () => {
  const start = '2026-03-03T18:00:30+08:00';
  const schedule = calendarWith({ start, rrule: 'FREQ=WEEKLY', reminderOffsetMinutes: [60] });
  const snoozing = { type: 'ReminderSnoozed', reminderId: 1, until: inShanghai('03-03T17:30') };
  const inbox = evolveInbox(check(schedule, inShanghai('03-03T17:01')).inbox, snoozing);
  const firedAfter = (edit) => {
    const edited = afterCommands(schedule, [{ type: 'ChangeEvent', eventId: 1, ...edit }]);
    return check(edited, snoozing.until, { inbox, from: inShanghai('03-03T17:10') }).fired;
  };

  it.each([
    ['the series', {}, 1],
    ['its occurrence alone', { occurrence: start }, 2],
  ])(
    'comes back under the new name after an edit of %s that drops the seconds',
    (_what, part, subjectId) => {
      const changes = { title: 'Oral exam', start: inShanghai('03-03T18:00') };
      expect(firedAfter({ ...part, changes })).toMatchObject([
        { id: 1, title: 'Oral exam', subjectId },
      ]);
    },
  );

  it('is withdrawn once its occurrence has moved', () => {
    expect(
      firedAfter({ occurrence: start, changes: { start: inShanghai('03-04T18:00') } }),
    ).toEqual([]);
  });
});
