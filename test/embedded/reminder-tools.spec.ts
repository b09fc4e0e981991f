// The model is scripted, and the clock stands at Wednesday 4 March 2026, 10:30 in Shanghai.
import { startProduct } from '#test/support/product';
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

async function call(tool, args, request = 'Please') {
  model.script = [{ tool, args }];
  await student.chat(request);
  return JSON.parse(model.lastToolResult());
}

const events = async () => (await student.ok('GET', '/calendar/events')).events;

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
    const { say, reminders } = await call('create_event', series);

    expect(reminders.map(({ due_at }) => due_at)).toEqual([
      '2026-03-09T15:00:00+08:00',
      '2026-03-10T14:50:00+08:00',
    ]);
    expect(say).toContain('every week');
    expect(say).toContain('If you meant Tuesday 10 March 2026 03:00');
  });

  it('promises no reminder whose time has passed, and reminds at the start instead', async () => {
    const soon = { title: 'Call', when: 'in 10 minutes', reminder_offset_minutes: [30] };
    const { say, reminders } = await call('create_event', soon);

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

it('moves one day of a series with its reminder, and lists the week', async () => {
  await call('create_event', { title: 'Lab', when: 'every Tuesday and Thursday at 3pm' });

  const moved = await call('update_event', { event_id: 1, only_on: 'March 10', when: '5pm' });

  expect(moved.reminders).toMatchObject([{ due_at: '2026-03-10T17:00:00+08:00' }]);
  expect((await call('list_events', { when: 'next week' })).events).toMatchObject([
    { when: expect.stringContaining('Tuesday 10 March 2026 17:00') },
    { when: expect.stringContaining('Thursday 12 March 2026 15:00') },
  ]);
});

it('sorts notes into quadrants by their deadlines, and finds them again', async () => {
  const quadrantOf = async (title, deadline?) =>
    (await call('quick_note', { title, deadline })).quadrant;
  expect(await quadrantOf('Stamps')).toBe(3);
  expect(await quadrantOf('Thesis', '月底')).toBe(2);
  expect(await quadrantOf('Quiz', 'tomorrow')).toBe(1);
  expect(await quadrantOf('Lost', 'some day')).toBeUndefined();

  expect(await call('query_tasks', {})).toMatchObject({ todo_ids: [3, 2, 1] });
  const { say } = await call('query_tasks', { deadline_before: '这周五之前' });
  expect(say).toBe('- Quiz: due Thursday 5 March 2026 23:59, important and urgent');
});
