import { randomUUID } from 'node:crypto';
import { eventually } from '#test/support/eventually';
import { startProductAt } from '#test/support/product-in-time';
import { startReceiver } from '#test/support/receiver';
import { isCluster } from '#test/support/stack';

const FIRST_MORNING = '2027-03-01T06:00:00Z';

let product, receiver, student;
beforeAll(async () => {
  receiver = await startReceiver();
  product = await startProductAt(FIRST_MORNING, {
    OUTBOUND_ALLOWED_HOSTS: '127.0.0.1',
    LEASE_MS: '3000',
  });
  if (isCluster()) await product.addReplica('agent-executor');
});
afterAll(async () => {
  receiver.stop();
  await product.stop();
});
beforeEach(async () => {
  await product.setClock(FIRST_MORNING);
  student = await product.signUp();
  await student.ok('PUT', '/term', { start_date: '2027-03-01', weeks: 6, time_zone: 'UTC' });
});

const agenda = () => student.ok('GET', '/schedule/agenda?from=2027-03-01&to=2027-04-11');
const placedItems = async () =>
  (await agenda()).days.flatMap(({ date, items }) => items.map((item) => ({ date, ...item })));
const proposal = async (query = '') =>
  (await student.ok('GET', `/planning/proposal${query}`)).proposal;
const outlook = () => student.ok('GET', '/planning/outlook');
const accept = ({ conversation_id }) => student.ok('POST', '/agent/apply', { conversation_id });
const decline = ({ conversation_id }) =>
  student.ok('DELETE', `/agent/draft?conversation_id=${conversation_id}`);
const settings = (changes) => student.ok('PUT', '/planning/settings', changes);
const shiftOn = (date, lastDate = date) =>
  student.ok('POST', '/calendar/events', {
    title: 'Shift',
    start: `${date}T06:30:00Z`,
    end: `${lastDate}T23:30:00Z`,
  });
const moveByHand = ({ task_item_id }, date) =>
  student.ok('PUT', `/task-class/move-item?task_item_id=${task_item_id}`, {
    date,
    start_time: '10:00',
  });
const idsOf = (items) => items.map(({ task_item_id }) => task_item_id);
const repairSteps = async () =>
  (await student.ok('GET', '/schedule/history')).steps.filter(({ actor }) => actor === 'agent');

/** Four chapters of an hour, planned and saved. */
async function plannedGoal(fields) {
  const goal = await student.ok('POST', '/task-class/add', {
    name: 'Algebra',
    start_date: '2027-03-02',
    end_date: '2027-03-19',
    items: [1, 2, 3, 4].map((number) => ({ content: `Chapter ${number}`, minutes: 60 })),
    ...fields,
  });
  await accept(await student.ok('POST', '/agent/plan', { conversation_id: randomUUID() }));
  return { goal, items: await placedItems() };
}

describe('a proposal', () => {
  it('says why, stays the same until something bears on it, and ends with its accept', async () => {
    const { items } = await plannedGoal();
    expect(await proposal()).toBeNull();
    await shiftOn(items[1].date);

    const made = await proposal();
    expect(made).toMatchObject({
      reason: '"Shift" took the place of "Chapter 2".',
      changes: [{ from: null }],
    });
    expect((await proposal('?language=zh')).reason).toBe('“Shift”占用了“Chapter 2”的时间。');
    await shiftOn('2027-04-10');
    expect((await proposal()).conversation_id).toBe(made.conversation_id);
    expect((await student.ok('GET', '/agent/conversation-list')).total).toBe(0);
    expect((await student.ok('GET', '/agent/drafts')).drafts).toEqual([]);

    await accept(made);
    expect([await proposal(), (await placedItems()).length]).toEqual([null, 4]);
  });

  it('cannot be accepted once the plan has moved on, and the next takes its place', async () => {
    const { items } = await plannedGoal();
    await shiftOn(items[1].date);
    const first = await proposal();
    await shiftOn(first.changes[0].to.date);

    await expect(accept(first)).rejects.toThrow('40903');
    const second = await proposal();
    await expect(accept(first)).rejects.toThrow('40903');
    await accept(second);
    expect(await placedItems()).toHaveLength(4);
  });

  it.each([
    ['that lost its place', '2027-03-01T06:00:00Z', '06:30'],
    ['that nobody marked', '2027-03-01T21:30:00Z', '21:30'],
  ])('splits a sitting %s, if only shorter ones still fit', async (_which, now, shiftStart) => {
    const sheet = { name: 'Sheet', kind: 'assignment', minutes: 120 };
    await student.ok('POST', '/task-class/add', { ...sheet, due_at: '2027-03-02T14:20:00Z' });
    await accept(await student.ok('POST', '/agent/plan', { conversation_id: randomUUID() }));
    await product.setClock(now, student);
    const shift = { start: `2027-03-01T${shiftStart}:00Z`, end: '2027-03-02T10:40:00Z' };
    await student.ok('POST', '/calendar/events', { title: 'Shift', ...shift });

    expect((await outlook()).deadlines).toMatchObject([{ status: 'unplanned', minutes_short: 0 }]);
    await accept(await proposal());

    const hour = { date: '2027-03-02', minutes: 60 };
    expect([await placedItems(), await proposal()]).toMatchObject([[hour, hour], null]);
  });

  it('says in one clause that a goal now ends before its items', async () => {
    const { goal, items } = await plannedGoal();
    await student.ok('PUT', `/task-class/update?task_class_id=${goal.id}`, {
      end_date: items[1].date,
    });
    expect((await proposal()).reason).toBe('2 items of "Algebra" now lie outside their dates.');
  });

  it('goes when its cause is undone', async () => {
    const { items } = await plannedGoal();
    await shiftOn(items[1].date);
    expect(await proposal()).not.toBeNull();

    await student.ok('POST', '/schedule/undo', {});
    expect(await proposal()).toBeNull();
  });

  it('does not come back once it is turned down, though its trouble stays in sight', async () => {
    const { items } = await plannedGoal();
    await shiftOn(items[1].date);
    await decline(await proposal());

    expect(await outlook()).toMatchObject({
      proposal: null,
      troubles: [{ name: 'Chapter 2', cause: 'unplaced' }],
      deadlines: [{ name: 'Algebra', status: 'unplanned' }],
    });
    await shiftOn(items[3].date);
    expect(idsOf((await proposal()).changes)).toEqual(idsOf([items[3]]));
  });

  it.each([
    [
      'a standing rule',
      (date) => student.ok('POST', '/rules', { rules: [{ kind: 'avoid', dates: [date] }] }),
    ],
    [
      'a day off',
      (date) =>
        settings({ study_on_days_off: false }).then(() =>
          student.ok('PUT', '/term/day', { date, kind: 'off' }),
        ),
    ],
  ])('answers %s', async (_name, close) => {
    const { items } = await plannedGoal();
    await close(items[2].date);

    expect(await proposal()).toMatchObject({
      reason: expect.stringContaining('"Chapter 3" now goes against'),
      changes: [{ name: 'Chapter 3' }],
    });
  });

  it('leaves what the student moved or took off by hand, until a later change bears on it', async () => {
    await student.ok('POST', '/rules', { rules: [{ kind: 'avoid', days_of_week: [7] }] });
    const { items } = await plannedGoal();
    await moveByHand(items[3], '2027-03-14');
    await student.ok('DELETE', `/task-class/unplace-item?task_item_id=${items[0].task_item_id}`);
    await student.ok('POST', '/rules', { rules: [{ kind: 'avoid', dates: ['2027-04-01'] }] });
    expect(await proposal()).toBeNull();

    await shiftOn('2027-03-14');
    expect(idsOf((await proposal()).changes)).toEqual(idsOf([items[3]]));
  });

  it('comes when time passes over unmarked work, which is asked about and counts as left', async () => {
    const { items } = await plannedGoal();
    await product.setClock(`${items[0].date}T23:00:00Z`, student);

    expect(await outlook()).toMatchObject({
      unmarked: [{ name: 'Chapter 1' }],
      proposal: { reason: '"Chapter 1" was not marked done.' },
      deadlines: [{ minutes_left: 240, status: 'unplanned' }],
    });
    await student.ok('PUT', '/planning/progress', {
      task_item_ids: idsOf([items[0]]),
      progress: 'done',
    });
    expect(await outlook()).toMatchObject({
      unmarked: [],
      proposal: null,
      deadlines: [{ minutes_left: 180, status: 'safe' }],
    });
  });
});

describe('with repair: auto', () => {
  const repaired = () => eventually(async () => expect(await placedItems()).toHaveLength(4));

  it('saves one step for a burst, says so, and lets an undo stand', async () => {
    const { items } = await plannedGoal();
    await settings({ repair: 'auto' });
    await Promise.all([shiftOn(items[1].date), shiftOn(items[2].date)]);
    await repaired();

    const [step, ...others] = await repairSteps();
    expect(others).toEqual([]);
    expect((await outlook()).repaired).toMatchObject({
      step_id: step.id,
      reason: '"Shift" took the place of 2 items of "Algebra".',
    });

    await student.ok('POST', '/schedule/undo', {});
    expect(await outlook()).toMatchObject({
      repaired: null,
      proposal: null,
      troubles: { length: 2 },
    });
    await shiftOn(items[3].date);
    await eventually(async () => expect(await repairSteps()).toHaveLength(2));
    expect((await agenda()).unplaced.map(({ name }) => name)).toEqual(['Chapter 2', 'Chapter 3']);
  });

  it('repairs what happened just before a crash', async () => {
    const { items } = await plannedGoal();
    await settings({ repair: 'auto' });
    await shiftOn(items[1].date);
    await product.crash('agent-executor');

    await repaired();
    expect(await repairSteps()).toHaveLength(1);
  });

  it('still asks if something would be left out', async () => {
    await settings({ max_minutes_per_day: 60 });
    await plannedGoal({ end_date: '2027-03-06' });
    await settings({ repair: 'auto' });
    const [, second, third] = await placedItems();
    await Promise.all([shiftOn(second.date), shiftOn(third.date)]);

    expect(await outlook()).toMatchObject({
      proposal: { left_out: 1 },
      deadlines: [{ status: 'short', minutes_short: 60 }],
    });
    expect(await repairSteps()).toEqual([]);
  });

  it('moves unmarked work only once its day is over, with no request to prompt it', async () => {
    const { items } = await plannedGoal();
    await settings({ repair: 'auto' });
    await product.setClock(`${items[0].date}T23:00:00Z`, student);
    expect(await outlook()).toMatchObject({ unmarked: { length: 1 }, proposal: null });
    expect(await repairSteps()).toEqual([]);

    await product.setClock(
      new Date(Date.parse(items[0].date) + 29 * 3_600_000).toISOString(),
      student,
    );
    await eventually(async () => expect(await repairSteps()).toHaveLength(1));
    expect((await placedItems())[0].date > items[0].date).toBe(true);
  });
});

it('tries a day off, says what it would cost, and changes nothing', async () => {
  await settings({ max_minutes_per_day: 60 });
  const { items } = await plannedGoal({ end_date: '2027-03-06' });
  const log = await student.ok('GET', '/schedule/log');
  const without = (...some) =>
    student.ok('POST', '/planning/trial', {
      rules: [{ kind: 'avoid', dates: some.map(({ date }) => date) }],
    });

  expect(await without({ date: '2027-03-20' })).toMatchObject({ is_possible: true, changes: [] });
  expect(await without(items[1])).toMatchObject({
    is_possible: true,
    changes: expect.arrayContaining([expect.objectContaining({ name: 'Chapter 2' })]),
  });
  expect(await without(items[1], items[2])).toMatchObject({
    is_possible: false,
    minutes_short: 60,
    answer: expect.stringContaining('"Algebra" would no longer fit'),
  });
  expect(await student.ok('GET', '/schedule/log')).toEqual(log);
  expect((await student.ok('GET', '/agent/drafts')).drafts).toEqual([]);
});

it('records the time of an item that was started, and shows it in the week in review', async () => {
  const { items } = await plannedGoal();
  const [{ task_item_id, date, start_time }] = items;
  const start = Date.parse(`${date}T${start_time}:00Z`);
  await product.setClock(new Date(start).toISOString(), student);
  await student.ok('POST', '/planning/start', { task_item_id });
  await product.setClock(new Date(start + 80 * 60_000).toISOString(), student);
  expect(await outlook()).toMatchObject({
    running: { task_item_id },
    unmarked: [],
    proposal: null,
  });

  await student.ok('POST', '/planning/stop', { outcome: 'done' });

  const planned = items.filter((item) => item.date <= '2027-03-07').length;
  expect((await student.ok('GET', '/planning/review')).courses).toMatchObject([
    { name: 'Algebra', planned_minutes: 60 * planned, done_minutes: 80 },
  ]);
});

describe('through the channels', () => {
  let mailbox;
  const messages = () => mailbox.requests.map(({ body }) => JSON.parse(body));
  beforeEach(async () => {
    mailbox = receiver.mailbox();
    await student.ok('POST', '/reminders/channels', { kind: 'webhook', url: mailbox.url });
  });

  it('comes one brief a morning, once it is turned on', async () => {
    const { items } = await plannedGoal();
    const [first, second] = items;
    await settings({ morning_brief_at: '07:30' });
    await product.setClock(`${first.date}T07:31:00Z`, student);
    await mailbox.received(1);
    await settings({ morning_brief_at: '07:35' });
    await product.setClock(`${first.date}T07:40:00Z`, student);
    await product.crash('agent-executor');
    await product.setClock(`${second.date}T07:40:00Z`, student);
    await mailbox.received(2);

    expect(messages()).toMatchObject([
      {
        type: 'brief.morning',
        title: 'Today: 1 h of study',
        text: `${first.start_time}–${first.end_time} Chapter 1`,
      },
      { text: expect.stringMatching(/Chapter 2\nDid you do the item/) },
    ]);
  });

  it('comes one warning when a deadline becomes unsafe, and the next only a day later', async () => {
    await product.setClock('2027-03-01T12:00:00Z', student);
    await settings({ deadline_warnings: true });
    await plannedGoal({ end_date: '2027-03-05' });
    await plannedGoal({ name: 'Geometry', start_date: '2027-03-08', end_date: '2027-03-10' });
    await shiftOn('2027-03-02', '2027-03-05');
    await mailbox.received(1);
    await shiftOn('2027-03-08', '2027-03-10');
    await product.setClock('2027-03-02T07:01:00Z', student);
    await mailbox.received(2);

    expect(messages()).toMatchObject([
      { type: 'brief.deadline', text: 'Algebra, due 5 March: 4 h short' },
      { text: 'Geometry, due 10 March: 4 h short' },
    ]);
  });
});

it('tells a student who is late with a weekly sheet, and takes "done" for that one', async () => {
  const sheet = { name: 'Sheet', kind: 'assignment', minutes: 60, due_at: '2027-03-04T17:00:00Z' };
  await student.ok('POST', '/task-class/add', { ...sheet, repeat: 'FREQ=WEEKLY' });
  await product.setClock('2027-03-05T08:00:00Z', student);

  expect((await student.chat('Am I on track?')).text).toBe(
    'Overdue: Sheet. There is time for everything else.',
  );
  expect((await student.chat('I finished the sheet')).text).toContain('(due Thu 4 Mar): done');
});

it('plans all of overdue work once it has a new deadline', async () => {
  const essay = { name: 'Essay', kind: 'assignment', minutes: 240, due_at: '2027-03-04T17:00:00Z' };
  await student.ok('POST', '/task-class/add', essay);
  await accept(await proposal());
  await product.setClock('2027-03-08T08:00:00Z', student);

  await accept({ conversation_id: (await student.chat('The essay is due March 12')).id });

  expect((await placedItems()).map(({ date }) => date >= '2027-03-08')).toEqual([true, true]);
});
