// Each student's run is held at a different step boundary, so that one fault meets them all.
import { addDays } from '#time/dates';
import { chatUntil, gate, historyOf, resume } from '#test/support/chat';
import { Crossings } from '#test/support/crossings';
import { eventually } from '#test/support/eventually';
import { nextMonday } from '#test/support/finals';
import { startProduct } from '#test/support/product';
import { cardsOf, shownText, Student } from '#test/support/student';
import { startModel } from '#test/support/test-model';

const TAKE_OVER_LIMIT_MS = 150_000;
const MONDAY = nextMonday();
/** It adds an event. Worked out anew after that, it would fail: Monday no longer has the drill. */
const MOVE = { events: [{ id: 1, only_on: MONDAY, start: `${addDays(MONDAY, 1)}T07:00` }] };
/** By the number of tool results so far. Saving pauses, so the last step is in a second run. */
const STEPS = [
  { text: 'Moving it.', tool: 'set_events', args: MOVE },
  { text: 'Planning.', tool: 'arrange', args: { rules: [] } },
  { text: 'Saving.', tool: 'save_draft' },
  { text: 'Saved.' },
];
const RUNS = {
  planning: { extra: {}, text: 'Moving it.\n\nPlanning.\n\nSaving.', placements: 0 },
  saving: { extra: { confirm_action: 'accept' }, text: 'Saved.', placements: 2 },
};

const STEP = 'before ReadScheduleEvents';
const MODEL_STEP = [
  STEP,
  'before ReadTodos',
  'after ReadTodos',
  'before the first token',
  'within the reply',
];
const writeStep = (command) => [STEP, `before ${command}`, `after ${command}`];
const BOUNDARIES = {
  planning: [MODEL_STEP, writeStep('CarryOut'), MODEL_STEP, STEP, MODEL_STEP, STEP].flat(),
  saving: [writeStep('ApplyPlan'), MODEL_STEP].flat(),
};
const STOPS = Object.entries(BOUNDARIES).flatMap(([run, names]) =>
  names.map((_, index) => ({ run, at: index + 1 })),
);

const crossings = new Crossings();
let model, product, proxy, executor;

const studentIdIn = (messages) => Number(/student (\d+)/.exec(JSON.stringify(messages))?.[1]);

async function scriptedReply({ messages }) {
  const userId = studentIdIn(messages);
  const step = STEPS[messages.filter(({ role }) => role === 'tool').length];
  await crossings.cross(userId, 'before the first token');
  return { ...step, hold: crossings.cross(userId, 'within the reply') };
}

async function studentBefore(run) {
  const student = await product.signUp();
  await student.ok('PUT', '/term', { start_date: MONDAY });
  await student.ok('POST', '/calendar/events', {
    title: 'Drill',
    start: `${MONDAY}T07:00:00+08:00`,
    rrule: 'FREQ=WEEKLY',
  });
  await student.ok('POST', '/task-class/add', {
    name: 'Calculus',
    mode: 'auto',
    start_date: MONDAY,
    end_date: MONDAY,
    config: { total_slots: 4, strategy: 'rapid' },
    items: [{ content: 'Limits' }, { content: 'Series' }],
  });
  const id = `of-${student.id}`;
  if (run === 'saving') await student.chat(`student ${student.id}`, id);
  return { student, id, run };
}

/** Posts the message and hangs up. */
async function start({ student, id, run }) {
  const body = { message: `student ${student.id}`, conversation_id: id, extra: RUNS[run].extra };
  await (await student.send('POST', '/agent/chat', body)).body.cancel();
}

async function holdRunsAtEveryBoundary() {
  const held = await Promise.all(STOPS.map(({ run }) => studentBefore(run)));
  const watches = held.map(({ student }, index) => crossings.watch(student.id, STOPS[index].at));
  await Promise.all(held.map(start));
  await eventually(() => expect(watches.filter(({ isHeld }) => !isHeld)).toEqual([]));
  return held;
}

async function eventTypes(table, streamId) {
  const sql = `SELECT envelope FROM ${table} WHERE streamId = ? ORDER BY version`;
  const rows = await product.sql('schedule', sql, [streamId]);
  return rows.map(({ envelope }) => JSON.parse(envelope).type);
}

async function expectEachEffectOnce({ student, id, run }) {
  const frames = await resume(student, id);
  const types = await eventTypes('schedule_events', `schedule-${student.id}`);
  const history = await historyOf(student, id);

  expect(shownText(frames)).toBe(RUNS[run].text);
  expect(cardsOf(frames, 'tool_result').filter(({ tool }) => tool.status !== 'done')).toEqual([]);
  expect(types.filter((type) => type === 'CalendarEventAdded')).toHaveLength(2);
  expect(types.filter((type) => type === 'ItemPlaced')).toHaveLength(RUNS[run].placements);
  expect(history).toHaveLength(run === 'saving' ? 4 : 2);
  expect(history.at(-1)).toMatchObject({
    content: RUNS[run].text,
    receipt: { saved: run === 'saving', changes: { length: 2 } },
  });
}

const jobsLeft = () => product.sql('agent-executor', 'SELECT id FROM agent_executor_jobs');
/** Of the chats alone: a healthy executor may propose a repair at any time. */
const eventsOf = (held) =>
  Promise.all(held.map(({ id }) => eventTypes('agent_executor_events', `conversation-${id}`)));

beforeAll(async () => {
  model = await startModel();
  model.agent = scriptedReply;
  product = await startProduct({ ...model.settings, LEASE_MS: '3000' }, { cluster: true });
  executor = product.processOf('agent-executor');
  proxy = await crossings.proxyTo(executor.options.env.SCHEDULE_URL);
  executor.options.env.SCHEDULE_URL = proxy.url;
  await product.crash('agent-executor');
});
afterAll(async () => {
  model.stop();
  proxy.stop();
  await product.stop();
});

it.each(Object.keys(RUNS))('knows every boundary of the %s run', async (run) => {
  const passes = [];
  // A busy machine can outlast the short lease, and a step is then repeated.
  await eventually(async () => {
    const chat = await studentBefore(run);
    const { passed } = crossings.watch(chat.student.id);
    passes.push(passed);
    await start(chat);
    await resume(chat.student, chat.id);
    expect(passed).toEqual(BOUNDARIES[run]);
  });

  const writesIn = (names) => names.filter((name) => name.startsWith('after'));
  for (const passed of passes) expect(writesIn(passed)).toEqual(writesIn(BOUNDARIES[run]));
});

it('has a write that was sent just before Stop in the receipt', async () => {
  const chat = await studentBefore('saving');
  const { student, id } = chat;
  const watch = crossings.watch(student.id, BOUNDARIES.saving.indexOf('after ApplyPlan') + 1);
  await start(chat);
  await eventually(() => expect(watch.isHeld).toBe(true));

  const stopping = student.ok('POST', '/agent/cancel', { conversation_id: id });
  await eventually(async () => expect((await eventsOf([chat]))[0]).toContain('StopRequested'));
  crossings.stopWatching()();
  await stopping;
  await resume(student, id);

  expect((await historyOf(student, id)).at(-1)).toMatchObject({
    outcome: 'cancelled',
    content: '',
    receipt: { saved: true, changes: { length: 2 } },
  });
});

it('loses and doubles no effect when the executor is killed at any step boundary', async () => {
  const held = await holdRunsAtEveryBoundary();

  await executor.kill();
  const release = crossings.stopWatching();
  await executor.start();

  await Promise.all(held.map(expectEachEffectOnce));
  release();
  expect(model.refusals).toEqual([]);
});

it('writes nothing from an executor that was paused at any step boundary and lost its leases', async () => {
  const held = await holdRunsAtEveryBoundary();

  executor.signal('SIGSTOP');
  const release = crossings.stopWatching();
  await product.addReplica('agent-executor');
  await eventually(async () => expect(await jobsLeft()).toEqual([]), TAKE_OVER_LIMIT_MS);
  const written = await eventsOf(held);
  release();
  executor.signal('SIGCONT');

  await Promise.all(held.map(expectEachEffectOnce));
  // Stopping waits for all that it had begun.
  await executor.stop();
  expect(await eventsOf(held)).toEqual(written);
});

it('resumes a stream and cancels its run on another gateway', async () => {
  await product.crash('agent-executor');
  const student = await product.signUp();
  const elsewhere = new Student(await product.addGateway(), student.tokens);
  const { hold, open } = gate();
  const script = [
    { text: 'First half', hold, tool: 'get_overview' },
    { text: 'Second half' },
    { text: 'Never ends', hold: gate().hold },
  ];
  // Runs that a failed test left behind must not use up the script.
  model.agent = (body) => (studentIdIn(body.messages) ? scriptedReply(body) : script.shift());

  const first = await chatUntil(student, 'First half');
  await first.leave();
  const resumed = resume(elsewhere, first.id, first.seen);
  open();
  expect(shownText(await resumed)).toBe('First half\n\nSecond half');

  const second = await chatUntil(student, 'Never ends');
  await elsewhere.ok('POST', '/agent/cancel', { conversation_id: second.id });
  expect(cardsOf(await second.rest(), 'finish')[0].outcome).toBe('cancelled');
  await eventually(() => expect(model.open.size).toBe(0));
});
