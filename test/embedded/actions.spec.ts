// The model is scripted, and the clock stands at Wednesday 4 March 2026, 10:30 in Shanghai.
import { startProduct } from '#test/support/product';
import { cardsOf } from '#test/support/student';
import { startModel } from '#test/support/test-model';

let model, product, student;
beforeAll(async () => {
  model = await startModel();
  product = await startProduct({
    ...model.settings,
    NODE_OPTIONS: `--require "${require.resolve('#test/support/stopped-clock')}"`,
    STOPPED_CLOCK: '2026-03-04T10:30:00+08:00',
  });
});
beforeEach(async () => {
  student = await product.signUp();
});
afterAll(async () => {
  model.stop();
  await product.stop();
});

let conversationId, frames;
afterEach(() => (conversationId = undefined));

async function call(tool, args, request = 'Please') {
  model.script = [{ tool, args }];
  ({ id: conversationId, frames } = await student.chat(request, conversationId));
  return JSON.parse(model.lastToolResult() ?? '{}');
}

const save = () => student.ok('POST', '/agent/apply', { conversation_id: conversationId });
const events = async () => (await student.ok('GET', '/calendar/events')).events;
const goal = (id) => student.ok('GET', `/task-class/get?task_class_id=${id}`);

/** The saved lessons, items or events of March. */
async function listed(kind, to = '2026-03-31') {
  const { days } = await student.ok('GET', `/schedule/agenda?from=2026-03-01&to=${to}`);
  return days.flatMap(({ date, ...day }) =>
    day[kind].map(({ name, start_time, end_time, location }) =>
      `${date.slice(5)} ${start_time}-${end_time} ${name} ${location ?? ''}`.trim(),
    ),
  );
}

async function plannedEssay() {
  await call('set_work', { work: [{ name: 'Essay', minutes: 240, due: '2026-03-20' }] });
  await save();
}

describe('create_event', () => {
  it('names the date, the weekday and the hour that it took', async () => {
    const { say } = await call('create_event', { title: '准备材料', when: '下周一' }, '提醒我');

    expect(say).toContain('2026年3月9日（周一）09:00');
    expect(say).toContain('你没有说几点');
    expect(await events()).toMatchObject([
      { reminders: [{ due_at: '2026-03-09T09:00:00+08:00' }] },
    ]);
  });

  it('keeps each offset of a series, and names the other meaning of its hour', async () => {
    const series = {
      title: 'Lab',
      when: 'every Tuesday at 3',
      reminder_offset_minutes: [10, 1440],
    };
    const { say } = await call('create_event', series);
    const [{ reminders }] = await events();

    expect(reminders.map(({ due_at }) => due_at)).toEqual([
      '2026-03-09T15:00:00+08:00',
      '2026-03-10T14:50:00+08:00',
    ]);
    expect(say).toContain('every week');
    expect(say).toContain('If you meant Tuesday 10 March 2026 03:00');
  });

  it('promises no reminder whose time has passed, and reminds at the start instead', async () => {
    const soon = { title: 'Call', when: 'in 10 minutes', reminder_offset_minutes: [30] };
    const { say } = await call('create_event', soon);
    const [{ reminders }] = await events();

    expect(say).toContain(
      'too late to remind you 30 minutes before. I will remind you at that time.',
    );
    expect(reminders).toEqual([{ offset_minutes: 0, due_at: '2026-03-04T10:40:00+08:00' }]);
  });

  it.each([
    ['today at 9am', 'has passed'],
    ['after the exam', 'could not read'],
  ])('asks back about "%s", and saves nothing', async (when, question) => {
    expect(JSON.stringify(await call('create_event', { title: 'Call', when }))).toContain(question);
    expect(await events()).toEqual([]);
  });
});

describe('set_work', () => {
  it('adds several goals and plans them in the draft, which Save keeps', async () => {
    const { saved, say } = await call('set_work', {
      work: [
        { name: 'Essay', minutes: 240, due: '2026-03-20' },
        {
          name: 'Anatomy',
          kind: 'exam',
          due: '2026-03-30T14:00',
          topics: ['Bones', 'Nerves'],
          minutes: 180,
        },
        { name: 'Piano', minutes: 20, repeat: 'FREQ=WEEKLY;BYDAY=SA' },
      ],
    });
    expect(saved).toBe(false);
    expect(say).toContain('"Essay": 4 h, due Friday 20 March 2026 23:59');
    expect(await listed('items')).toEqual([]);

    await save();
    expect([await goal(1), await goal(2), await goal(3)].map(({ kind }) => kind)).toEqual([
      'assignment',
      'exam',
      'habit',
    ]);
    expect(
      (await student.ok('GET', '/schedule/agenda?from=2026-03-04&to=2026-03-04')).unplaced,
    ).toEqual([]);
  });

  it('plans again for an earlier deadline, and deletes only with Save', async () => {
    await plannedEssay();
    await call('set_work', { work: [{ id: 1, due: '2026-03-06T12:00' }] });
    await save();
    expect(await listed('items', '2026-03-06')).toEqual(await listed('items'));
    expect((await goal(1)).minutes_left).toBe(240);

    await call('set_work', { work: [{ id: 1, delete: true }] });
    expect(await listed('items')).not.toEqual([]);
    await save();
    expect(await listed('items')).toEqual([]);
  });

  it('moves later work out of the way of work that is due sooner', async () => {
    await student.ok('PUT', '/planning/settings', { max_minutes_per_day: 120 });
    await plannedEssay();
    const taken = `2026-${(await listed('items'))[0].slice(0, 5)}`;
    const work = [{ name: 'Lab', minutes: 120, not_before: taken, due: taken }];

    const { say } = await call('set_work', { work });

    expect(say).toContain('1 placed, 1 moved.');
  });

  const EVENINGS = { start_time: '20:00', end_time: '21:30' };
  it.each([
    ['a rule', () => call('arrange', { rules: [{ kind: 'only', ...EVENINGS }] })],
    ['the study hours', () => call('set_study', { hours: [EVENINGS] })],
  ])('splits planned and new work into sittings that fit %s', async (_, narrow) => {
    await plannedEssay();
    await narrow();
    await call('set_work', { work: [{ name: 'Lab', minutes: 120, due: '2026-03-20' }] });
    await save();

    const hours = (await listed('items')).map((item) => item.slice(6, 17)).sort();
    expect(hours).toEqual([...Array(2).fill('20:00-21:00'), ...Array(3).fill('20:00-21:20')]);
  });

  it('plans again what a moved exam displaces', async () => {
    await plannedEssay();
    const [place] = await listed('items');
    const exam = { name: 'Quiz', kind: 'exam', minutes: 30, due: '2026-03-25T09:00' };
    await call('set_work', { work: [exam] });
    await call('set_work', {
      work: [{ id: 2, due: `2026-${place.slice(0, 5)}T${place.slice(6, 11)}` }],
    });
    await save();

    expect((await listed('items')).filter((item) => item.includes('Essay'))).toHaveLength(2);
  });

  it('names a priority that it has set', async () => {
    await plannedEssay();
    expect((await call('set_work', { work: [{ id: 1, priority: 'high' }] })).say).toContain(
      'high priority',
    );
  });

  it('says when a habit ends, and that a shorter one has not moved', async () => {
    const words = { name: 'Words', minutes: 20, repeat: 'FREQ=DAILY;COUNT=3' };
    expect((await call('set_work', { work: [words] })).say).toContain('until Fri 6 Mar');
    expect((await call('set_work', { work: [{ id: 1, minutes: 10 }] })).say).toContain(
      '3 resized.',
    );
  });

  it('keeps nothing of a call in which one entry is wrong', async () => {
    const { error } = await call('set_work', {
      work: [
        { name: 'Essay', minutes: 60, due: '2026-03-20' },
        { id: 9, minutes: 5 },
      ],
    });
    expect(error).toContain('9');
    expect(
      (await student.ask('POST', '/agent/apply', { conversation_id: conversationId })).http,
    ).toBe(400);
  });
});

describe('log_progress', () => {
  it('frees the time of finished work at once, and undo brings it back', async () => {
    await plannedEssay();
    const planned = await listed('items');
    expect(
      await call('log_progress', { entries: [{ task_class_id: 1, progress: 'done' }] }),
    ).toMatchObject({ saved: true });
    expect(await listed('items')).toEqual([]);
    expect((await call('undo_change', {})).say).toBe('Undone in your calendar: Marked 2 items.');
    expect(await listed('items')).toEqual(planned);
  });

  it('saves a done mark at once, whatever waits in the draft', async () => {
    await plannedEssay();
    await call('set_work', { work: [{ name: 'Thesis', minutes: 3000, due: '2026-03-05' }] });

    expect(
      await call('log_progress', { entries: [{ task_class_id: 1, progress: 'done' }] }),
    ).toMatchObject({ saved: true });
  });

  it('speaks of one round of a series, one day of a habit, or one chapter', async () => {
    const sheets = { name: 'Sheet', minutes: 90, due: '2026-03-06T17:00', repeat: 'FREQ=WEEKLY' };
    await call('set_work', {
      work: [sheets, { name: 'Words', minutes: 20, repeat: 'FREQ=DAILY' }],
    });
    await call('set_work', {
      work: [{ name: 'Maths', minutes: 60, topics: ['Limits', 'Series'] }],
    });
    await save();
    const report = async (entry) => (await call('log_progress', { entries: [entry] })).say;

    expect([
      await report({ task_class_id: 1, minutes_spent: 30 }),
      await report({ task_class_id: 1, progress: 'done' }),
      await report({ task_class_id: 2, progress: 'done' }),
      await report({ task_ids: [(await goal(2)).sittings[1].id], progress: 'missed' }),
      await report({ task_ids: [(await goal(3)).sittings[0].id], progress: 'done' }),
    ]).toEqual([
      'Recorded for "Sheet" (due Fri 6 Mar): 1 h left.',
      'Recorded for "Sheet" (due Fri 6 Mar): done.',
      'Recorded for "Words" (Wed 4 Mar): done.',
      'Recorded for "Words" (Thu 5 Mar): missed.',
      'Recorded for "Maths" (Limits): done, 30 min left.',
    ]);
  });

  it('adds up the time spent, and plans work that has grown', async () => {
    await plannedEssay();
    for (const minutes_spent of [30, 45])
      await call('log_progress', { entries: [{ task_class_id: 1, minutes_spent }] });
    expect(await goal(1)).toMatchObject({ minutes_spent: 75, minutes_left: 165 });

    expect(
      await call('log_progress', { entries: [{ task_class_id: 1, minutes_left: 600 }] }),
    ).toMatchObject({ saved: false });
    await save();
    expect(
      (await student.ok('GET', '/schedule/agenda?from=2026-03-04&to=2026-03-04')).unplaced.filter(
        ({ progress }) => progress === 'open',
      ),
    ).toEqual([]);
  });
});

describe('set_events', () => {
  const gym = {
    title: 'Gym',
    start: '2026-03-03T18:00',
    end: '2026-03-03T19:00',
    repeat: 'FREQ=WEEKLY;BYDAY=TU;COUNT=4',
  };

  it('moves one time of a series, then all that are to come', async () => {
    await call('set_events', { events: [gym] });
    await call('set_events', { events: [{ id: 1, only_on: '2026-03-17', start: '2026-03-19' }] });
    const { saved, say } = await call('set_events', {
      events: [{ id: 1, start: '2026-03-11T07:00' }],
    });

    expect([saved, say]).toEqual([
      true,
      expect.stringContaining('Wednesday 11 March 2026 07:00–08:00'),
    ]);
    expect(await listed('events')).toEqual([
      '03-03 18:00-19:00 Gym',
      '03-11 07:00-08:00 Gym',
      '03-19 18:00-19:00 Gym',
      '03-25 07:00-08:00 Gym',
    ]);
  });

  it('shows first what displaces study, with its new places', async () => {
    await plannedEssay();
    const planned = await listed('items');
    const date = `2026-${planned.at(-1).slice(0, 5)}`;

    const { saved } = await call('set_events', {
      events: [{ title: 'Shift', start: `${date}T07:00`, end: `${date}T23:00` }],
    });
    expect([saved, await events(), await listed('items')]).toEqual([false, [], planned]);

    await save();
    const items = await listed('items');
    expect([items.length, items.filter((item) => item.startsWith(date.slice(5)))]).toEqual([
      planned.length,
      [],
    ]);
  });

  it('refuses a series whose first time lasts until its last', async () => {
    const { error } = await call('set_events', { events: [{ ...gym, end: '2026-03-24T19:00' }] });
    expect([error, await events()]).toEqual([expect.stringContaining('UNTIL'), []]);
  });

  it('sorts to-dos by their deadlines, and asks before it deletes one', async () => {
    const todos = async () =>
      (await student.ok('GET', '/task/get')).map(({ title, priority_group, is_completed }) => [
        title,
        priority_group,
        is_completed,
      ]);
    await call('set_events', {
      todos: [
        { title: 'Stamps' },
        { title: 'Visa', due: '2026-03-31' },
        { title: 'Form', due: '2026-03-05' },
      ],
    });
    await call('set_events', { todos: [{ id: 3, done: true }] });
    expect(await todos()).toEqual([
      ['Stamps', 3, false],
      ['Visa', 2, false],
      ['Form', 1, true],
    ]);

    await call('set_events', { todos: [{ id: 1, delete: true }] });
    expect(JSON.stringify(cardsOf(frames, 'confirm_request'))).toContain('Stamps');
    expect(await todos()).toHaveLength(3);
    await student.chat('Yes', conversationId, { confirm_action: 'accept' });
    expect(await todos()).toHaveLength(2);
  });
});

describe('set_timetable', () => {
  const optics = {
    name: 'Optics',
    days_of_week: [1, 4],
    start_time: '09:30',
    end_time: '10:45',
    weeks: [1, 2],
    room: 'A1',
  };
  beforeEach(() => call('set_timetable', { courses: [optics] }));

  it('moves a course to other days from today on', async () => {
    await call('set_timetable', {
      courses: [{ id: 1, days_of_week: [2, 4], start_time: '14:00' }],
    });
    await save();
    expect(await listed('lessons')).toEqual([
      '03-02 09:30-10:45 Optics A1',
      '03-05 14:00-15:15 Optics A1',
      '03-10 14:00-15:15 Optics A1',
      '03-12 14:00-15:15 Optics A1',
    ]);
  });

  it('takes a whole notice in one call, and cancels only with Save', async () => {
    const lessons = [
      { course_id: 1, date: '2026-03-05', cancel: true },
      { course_id: 1, date: '2026-03-09', to_date: '2026-03-10', start_time: '16:00', room: 'B2' },
    ];
    await call('set_timetable', { lessons, days_off: [{ from: '2026-03-12' }] });
    expect(await listed('lessons')).toHaveLength(4);
    await save();
    expect(await listed('lessons')).toEqual([
      '03-02 09:30-10:45 Optics A1',
      '03-10 16:00-17:15 Optics B2',
    ]);
  });
});

it('plans again within new study hours', async () => {
  await plannedEssay();
  await call('set_study', {
    hours: [{ start_time: '06:00', end_time: '08:30' }],
    max_minutes_per_day: 0,
  });
  await save();
  const starts = (await listed('items')).map((item) => item.slice(6, 11));
  expect([starts.length > 1, starts.filter((start) => start > '08:30')]).toEqual([true, []]);
});

it('tells a day in the state and in get_agenda: the lesson, an event at noon, a deadline and free time', async () => {
  await call('set_timetable', {
    courses: [{ name: 'Optics', days_of_week: [6], start_time: '09:30', end_time: '10:45' }],
  });
  await call('set_events', {
    events: [{ title: 'Interview', start: '2026-03-07T12:00', end: '2026-03-07T13:00' }],
    todos: [{ title: 'Visa form', due: '2026-03-07T17:00' }],
  });
  const { say } = await call('get_agenda', { from: '2026-03-07' });

  expect(say.split('\n')).toEqual([
    'Saturday 7 March 2026',
    '- 09:30–10:45 Optics',
    '- 12:00–13:00 Interview',
    '- due 17:00 Visa form',
    '- free for study: 09:00–09:20, 10:55–11:50, 13:10–18:00, 19:00–22:00',
  ]);
  const request = model
    .agentRequests()
    .at(-1)
    .messages.findLast(({ role }) => role === 'user').content;
  expect(JSON.parse(/<state>(.*)<\/state>/.exec(request)[1])).toMatchObject({
    now: 'Wed 2026-03-04 10:30',
    courses: ['1: Optics, Sat 09:30-10:45'],
    todos: ['1: Visa form, due Sat 2026-03-07 17:00'],
    'Sat 2026-03-07': [
      '[course 1] 09:30–10:45 Optics',
      '[event 21] 12:00–13:00 Interview',
      '[todo 1] due 17:00 Visa form',
    ],
  });
});
