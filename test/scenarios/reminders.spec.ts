import { setTimeout as sleep } from 'node:timers/promises';
import { eventually } from '#test/support/eventually';
import { startProduct } from '#test/support/product';
import { inboxWith, inSeconds, openFeed, remind } from '#test/support/reminders';

let product;
beforeAll(async () => {
  product = await startProduct();
});
afterAll(() => product.stop());

const kindsOf = (frames) => frames.map(({ event }) => event);

// Most of each test is waiting for the timer, so they wait together.
describe('the timer', () => {
  it.concurrent('fires each offset of an event, and no moved or deleted one', async () => {
    const student = await product.signUp();
    const moved = await remind(student, 'Moved', inSeconds(3600));
    const deleted = await remind(student, 'Deleted', inSeconds(4));
    await student.ok('DELETE', `/calendar/events?id=${deleted.id}`);
    await student.ok('PUT', `/calendar/events?id=${moved.id}`, { start: inSeconds(1) });
    const exam = await remind(student, 'Exam', inSeconds(604), {
      location: 'Hall 2',
      reminder_offset_minutes: [10, 0],
    });

    const [newest] = await inboxWith(student, ['Moved', 'Exam']);

    expect(newest).toMatchObject({
      kind: 'event',
      event_id: exam.id,
      location: 'Hall 2',
      start: exam.start,
      offset_minutes: 10,
      due_at: exam.reminders[0].due_at,
      late: false,
    });
  });

  it.concurrent("fires at a to-do's deadline, and takes that back once it is done", async () => {
    const student = await product.signUp();
    const todo = { title: 'Essay', priority_group: 1, deadline_at: inSeconds(1) };
    const { id } = await student.ok('POST', '/task/create', todo);

    expect(await inboxWith(student, ['Essay'])).toMatchObject([{ kind: 'todo', task_id: id }]);

    await student.ok('PUT', '/task/complete', { task_id: id });
    await inboxWith(student, []);
  });

  it.concurrent('brings a snoozed reminder back, and not a dismissed one', async () => {
    const student = await product.signUp();
    await remind(student, 'Snoozed');
    await remind(student, 'Dismissed');
    await inboxWith(student, ['Snoozed', 'Dismissed']);

    await student.ok('POST', '/reminders/dismiss', { id: 2 });
    const snoozed = await student.ok('POST', '/reminders/snooze', { id: 1 });
    expect(await student.ok('GET', '/reminders/inbox')).toEqual({
      reminders: [],
      snoozed: [snoozed],
    });

    const sooner = await student.ok('POST', '/reminders/snooze', { id: 1, until: inSeconds(3) });
    expect(await inboxWith(student, ['Snoozed'])).toEqual([sooner]);
    expect(await student.ok('POST', '/reminders/dismiss-all')).toEqual({ dismissed: 1 });
  });

  it.concurrent('goes with an export into another account', async () => {
    const [student, heir] = [await product.signUp(), await product.signUp()];
    await student.ok('PUT', '/reminders/settings', { lesson_offset_minutes: [5, 15, 5] });
    await remind(student, 'Before');
    await inboxWith(student, ['Before']);
    await remind(student, 'After', inSeconds(2));

    const file = Buffer.from(JSON.stringify(await student.ok('GET', '/user/export')));
    await heir.ok('POST', '/user/import', file);

    await inboxWith(heir, ['Before', 'After']);
    expect(await heir.ok('GET', '/reminders/settings')).toMatchObject({
      lesson_offset_minutes: [15, 5],
    });
  });
});

describe('the live feed', () => {
  it.concurrent('tells of changes and reminders, and resumes where it stopped', async () => {
    const student = await product.signUp();
    const live = await openFeed(student);
    expect(kindsOf(await live.through('ready'))).toEqual(['ready']);
    await student.ok('POST', '/task/create', { title: 'Essay', priority_group: 1 });
    expect((await live.through('todos')).at(-1).json).toEqual({ version: 1 });
    await remind(student, 'First');
    const first = (await live.through('reminder')).at(-1);
    expect(first.json).toMatchObject({ event_id: 1, title: 'First', due_at: expect.any(String) });
    live.close();

    await remind(student, 'Second');
    await inboxWith(student, ['First', 'Second']);
    const resumed = await openFeed(student, first.id);
    const missed = await resumed.through('ready');
    expect(kindsOf(missed)).toEqual(['reminder', 'schedule', 'inbox', 'ready']);
    expect(missed[0].json.title).toBe('Second');
    resumed.close();

    await student.ok('POST', '/reminders/dismiss', { id: 2 });
    const fresh = await openFeed(student);
    expect(await fresh.through('ready')).toMatchObject([{ json: first.json }, { event: 'ready' }]);
    fresh.close();
  });

  it.concurrent('is open at most 32 times for one account', async () => {
    const student = await product.signUp();
    const feeds = await Promise.all(Array.from({ length: 32 }, () => openFeed(student)));
    expect((await student.ask('GET', '/events')).http).toBe(429);

    for (const feed of feeds) feed.close();
    await eventually(async () => expect((await student.send('GET', '/events')).status).toBe(200));
  });

  it.concurrent('ends with the session that opened it', async () => {
    const student = await product.signUp();
    const feed = await openFeed(student);
    await feed.through('ready');
    const elsewhere = student.through(student.origin);
    elsewhere.tokens = await student.ok('POST', '/user/login', student.account);

    await student.ok('POST', '/user/logout');
    await remind(elsewhere, 'Private');

    expect(await feed.through('reminder')).toEqual([]);
  });
});

it('refuses an offset outside 0 to 43,200, and an id that is not of the feed', async () => {
  const student = await product.signUp();
  const statusWith = async (offset) => {
    const event = { title: 'Exam', start: inSeconds(60), reminder_offset_minutes: [offset] };
    return (await student.ask('POST', '/calendar/events', event)).http;
  };
  expect(await Promise.all([-1, 0, 43_200, 43_201].map(statusWith))).toEqual([400, 200, 200, 400]);

  const headers = { 'last-event-id': 'yesterday' };
  expect(await student.ask('GET', '/events', undefined, { headers })).toMatchObject({ http: 400 });
});

it('fires at start what fell due while it was down, once and marked late', async () => {
  const student = await product.signUp();
  await remind(student, 'Earlier');
  await inboxWith(student, ['Earlier']);
  const start = inSeconds(3);
  await remind(student, 'Missed', start);

  await product.processOf('schedule').kill();
  await sleep(Date.parse(start) - Date.now());
  await product.processOf('schedule').start();

  expect(await inboxWith(student, ['Earlier', 'Missed'])).toMatchObject([{ late: true }, {}]);
});
