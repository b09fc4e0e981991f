import { nextMonday } from '#test/support/finals';
import { startProduct } from '#test/support/product';
import { addDays } from '#time/dates';

const MONDAY = nextMonday();
const TUESDAY = addDays(MONDAY, 1);

let product, student, itemId;
beforeAll(async () => {
  product = await startProduct();
});
afterAll(() => product.stop());
beforeEach(async () => {
  student = await product.signUp();
  await student.ok('PUT', '/term', {
    start_date: MONDAY,
    weeks: 4,
    time_zone: 'America/New_York',
    has_sections: false,
  });
  const goal = {
    name: 'Latin',
    end_date: addDays(MONDAY, 60),
    items: [{ content: 'Verbs', minutes: 30 }],
  };
  [itemId] = (await student.ok('POST', '/task-class/add', goal)).item_ids;
});

const move = (to) =>
  student.ask('PUT', `/task-class/move-item?task_item_id=${itemId}`, { date: TUESDAY, ...to });
const dayOn = async (date) =>
  (await student.ok('GET', `/schedule/agenda?from=${date}&to=${date}`)).days[0];
const timesOf = ({ start_time, end_time }) => `${start_time}-${end_time}`;
const optics = (start_time, end_time) => ({
  course_name: 'Optics',
  arrangements: [{ day_of_week: 2, start_time, end_time }],
});

it('moves an item to any minute, keeps its length, resizes it, and undoes that', async () => {
  await move({ start_time: '12:05' });
  expect((await dayOn(TUESDAY)).items).toMatchObject([
    { end_time: '12:35', start_section: 5, end_section: 5 },
  ]);

  await move({ start_time: '23:30', end_time: '00:20' });
  expect((await student.ok('GET', '/task-class/get?task_class_id=1')).minutes_left).toBe(50);

  await student.ok('POST', '/schedule/undo');
  expect((await dayOn(TUESDAY)).items).toMatchObject([{ start_time: '12:05', minutes: 30 }]);
});

it.each([
  [{ start_time: '25:00' }, 'start_time'],
  [{ start_time: '9:00' }, 'start_time'],
  [{ end_time: '10:00' }, 'start_time'],
  [{ start_time: '10:00', end_time: '10:00' }, 'end_time'],
  [{ start_time: '10:00', end_time: '09:00' }, 'end_time'],
  [{ start_section: 14, end_section: 15 }, 'end_section'],
])('refuses %j, names %s, and stores nothing', async (time, field) => {
  expect(await move(time)).toMatchObject({
    http: 400,
    info: expect.stringContaining(field),
    causes: [{ field }],
  });
  expect((await dayOn(TUESDAY)).items).toEqual([]);
});

it('adds a course over an item and names it, but keeps one that only follows it', async () => {
  await move({ start_time: '10:45' });
  expect(await student.ok('POST', '/course', optics('09:30', '10:45'))).toMatchObject({
    clashes: [],
    displaced: [],
  });

  expect(
    await student.ok('POST', '/course', { ...optics('10:44', '12:00'), course_name: 'Ethics' }),
  ).toMatchObject({
    clashes: ['Optics'],
    displaced: [{ name: 'Verbs', date: TUESDAY, start_time: '10:45', end_time: '11:15' }],
  });
});

it('tells a night lesson and work after the term alike in the agenda and the export', async () => {
  const later = addDays(MONDAY, 40);
  await student.ok('POST', '/course', optics('22:30', '01:00'));
  await move({ date: later, start_time: '07:15' });
  const compact = (date) => date.replaceAll('-', '');

  expect((await dayOn(TUESDAY)).lessons.map(timesOf)).toEqual(['22:30-01:00']);
  expect(await dayOn(later)).toMatchObject({ term_id: null, items: [{ start_time: '07:15' }] });
  const file = await (await student.send('GET', '/calendar/export')).text();
  expect(file).toContain(`DTEND;TZID=America/New_York:${compact(addDays(TUESDAY, 1))}T010000`);
  expect(file).toContain(`DTSTART;TZID=America/New_York:${compact(later)}T071500`);
});

it('lists the deadlines of goals and to-dos on their day', async () => {
  const due = `${TUESDAY}T20:00:00Z`;
  await student.ok('POST', '/task-class/add', {
    name: 'Essay',
    kind: 'assignment',
    minutes: 60,
    due_at: due,
  });
  await student.ok('POST', '/task/create', { title: 'Visa', priority_group: 1, deadline_at: due });
  const { deadlines } = await dayOn(TUESDAY);
  expect(deadlines.map(({ name, due_at }) => [name, Date.parse(due_at)]).sort()).toEqual([
    ['Essay', Date.parse(due)],
    ['Visa', Date.parse(due)],
  ]);
});

it('changes a series from one occurrence on', async () => {
  const gym = {
    title: 'Gym',
    start: `${TUESDAY}T18:00:00`,
    end: `${TUESDAY}T19:00:00`,
    rrule: 'FREQ=WEEKLY',
  };
  await student.ok('POST', '/calendar/events', gym);
  const second = addDays(TUESDAY, 7);
  const [{ event_id, occurrence }] = (await dayOn(second)).events;

  const target = new URLSearchParams({ id: event_id, occurrence, scope: 'following' });
  await student.ok('PUT', `/calendar/events?${target}`, { start: `${second}T07:00:00` });

  const days = await Promise.all([TUESDAY, second, addDays(second, 7)].map(dayOn));
  expect(days.map(({ events }) => events.map(timesOf))).toEqual([
    ['18:00-19:00'],
    ['07:00-08:00'],
    ['07:00-08:00'],
  ]);
});
