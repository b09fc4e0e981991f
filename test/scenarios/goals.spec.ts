import { randomUUID } from 'node:crypto';
import { startProduct } from '#test/support/product';
import { addDays, localDateAt } from '#time/dates';

let product, student;
beforeAll(async () => {
  product = await startProduct();
});
beforeEach(async () => {
  student = await product.signUp();
  await student.ok('PUT', '/term', { start_date: inDays(0), weeks: 8 });
});
afterAll(() => product?.stop());

const inDays = (days) => addDays(localDateAt(new Date(), 'Asia/Shanghai'), days);
const at = (days, time = '17:00') => `${inDays(days)}T${time}:00+08:00`;
const add = (goal) => student.ok('POST', '/task-class/add', goal);
const shown = (id = 1) => student.ok('GET', `/task-class/get?task_class_id=${id}`);
const update = (changes, id = 1) =>
  student.ok('PUT', `/task-class/update?task_class_id=${id}`, changes);
const days = async () =>
  (await student.ok('GET', `/schedule/agenda?from=${inDays(0)}&to=${inDays(55)}`)).days;
const latestStep = async () => (await student.ok('GET', '/schedule/history?limit=1')).steps[0].id;

async function planAndSave(route = '/agent/plan') {
  const conversation_id = randomUUID();
  await student.ok('POST', route, { conversation_id });
  await student.ok('POST', '/agent/apply', { conversation_id });
}

const topics = [
  { content: 'Bones', minutes: 200 },
  { content: 'Nerves', minutes: 45 },
];
const exam = () => ({ name: 'Anatomy', kind: 'exam', due_at: at(45, '09:00'), items: topics });

it.each([
  ['chapters', () => ({ items: topics })],
  ['chapters in sections', () => ({ items: [{ content: 'Bones' }] })],
  [
    'an assignment',
    () => ({
      kind: 'assignment',
      minutes: 200,
      due_at: at(9),
      not_before: at(3),
      repeat: 'FREQ=WEEKLY',
    }),
  ],
  [
    'a habit',
    () => ({ kind: 'habit', minutes: 20, repeat: 'FREQ=DAILY;COUNT=5', start_date: inDays(1) }),
  ],
  ['an exam', exam],
  ['an exam without topics', () => ({ ...exam(), items: undefined, minutes: 300 })],
])('changes nothing when it is sent back what it shows of %s', async (_kind, fields) => {
  await add({ name: 'Anatomy', priority: 'high', ...fields() });
  await planAndSave();
  const step = await latestStep();
  await update(await shown());
  expect(await latestStep()).toBe(step);
});

it('moves the plan with the exam, and back with an undo', async () => {
  await add(exam());
  await planAndSave();
  const before = await shown();
  const [{ event_id }] = (await days())[45].events;
  await student.ok('PUT', `/calendar/events?id=${event_id}`, { start: at(25, '09:00') });
  expect((await shown()).due_at).toBe(at(25, '09:00'));
  await student.ok('POST', '/schedule/undo', {});
  expect(await shown()).toEqual(before);

  await update({ ...before, due_at: at(25, '09:00') });
  await planAndSave('/agent/catch-up');
  const { sittings } = await shown();
  expect(sittings.filter(({ date }) => !date || date > inDays(25))).toEqual([]);
  expect(sittings.filter(({ is_review }) => is_review).length).toBeGreaterThanOrEqual(4);
});

it('plans a forgotten topic again within two days', async () => {
  await add(exam());
  await planAndSave();
  const nerves = async () => (await shown()).sittings.filter(({ name }) => name.includes('Nerves'));
  const [learning, review] = await nerves();
  await student.ok('PUT', '/planning/progress', { task_item_ids: [learning.id], progress: 'done' });
  await student.ok('PUT', '/planning/progress', { task_item_ids: [review.id], recall: 'again' });
  await planAndSave('/agent/catch-up');
  expect([inDays(1), inDays(2)]).toContain((await nerves())[2].date);
});

it("lists a to-do that was given a length once among the day's deadlines", async () => {
  const { id } = await student.ok('POST', '/task/create', {
    title: 'Form',
    priority_group: 2,
    deadline_at: at(4),
  });
  const refused = await student.ask('PUT', '/task/update', {
    task_id: id,
    minutes: 30,
    deadline_at: at(-1),
  });
  expect(refused.info).toMatch(/^deadline_at:/);
  const { task_class_id } = await student.ok('PUT', '/task/update', { task_id: id, minutes: 30 });
  expect((await days())[4].deadlines).toEqual([
    { name: 'Form', due_at: at(4), task_class_id, done: false },
  ]);
});

it('adds a list of goals whole or not at all, and names the one that it refuses', async () => {
  const sheet = (name, due) => ({ name, kind: 'assignment', minutes: 60, due_at: at(due) });
  const { info } = await student.ask('POST', '/task-class/add-batch', {
    task_classes: [sheet('One', 3), sheet('Two', -1)],
  });
  expect(info).toMatch(/^"Two": due_at:/);
  expect((await student.ok('GET', '/task-class/list')).task_classes).toBeNull();
});

it('keeps the study settings that a request leaves out, and stores no bad one', async () => {
  await student.ok('PUT', '/planning/settings', { max_minutes_per_day: 240 });
  const { info } = await student.ask('PUT', '/planning/settings', {
    break_minutes: 5,
    hours: [{ start_time: '9:00', end_time: '12:00' }],
  });
  expect(info).toMatch(/^hours\.0\.start_time:/);
  expect(await student.ok('PUT', '/planning/settings', { travel_minutes: 0 })).toMatchObject({
    max_minutes_per_day: 240,
    break_minutes: 10,
    travel_minutes: 0,
    study_on_days_off: true,
  });
});

it('gives a to-do back when its becoming an assignment is undone, and takes it with the redo', async () => {
  const titles = async () =>
    ((await student.ask('GET', '/task/get')).data ?? []).map(({ title }) => title);
  const deadline_at = at(5);
  const { id } = await student.ok('POST', '/task/create', {
    title: 'Visa',
    priority_group: 2,
    deadline_at,
  });
  await student.ok('PUT', '/task/update', { task_id: id, minutes: 60 });
  expect(await titles()).toEqual([]);

  await student.ok('POST', '/schedule/undo', {});
  expect(await titles()).toEqual(['Visa']);
  await student.ok('POST', '/schedule/redo', {});
  expect(await titles()).toEqual([]);
});
