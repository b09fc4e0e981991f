// With this many series, each of these is worked out in a thread, and must give the same result.
import { range } from '#collections';
import { startProduct } from '#test/support/product';
import { startModel } from '#test/support/test-model';

const SERIES = {
  start: '2026-03-02T00:00:00Z',
  rrule: 'FREQ=HOURLY;BYMINUTE=0,15,30,45',
  busy: false,
};
const DENTIST = { title: 'Dentist', start: '2026-03-05T00:05:00+08:00' };

let model, product, student;
beforeAll(async () => {
  model = await startModel();
  product = await startProduct({
    ...model.settings,
    NODE_OPTIONS: `--require "${require.resolve('#test/support/stopped-clock')}"`,
    STOPPED_CLOCK: '2026-03-04T10:30:00+08:00',
  });
  student = await product.signUp();
  for (const number of range(1, 3)) {
    await student.ok('POST', '/calendar/events', { title: `Stretch ${number}`, ...SERIES });
  }
  await student.ok('POST', '/calendar/events', DENTIST);
});
afterAll(async () => {
  model.stop();
  await product.stop();
});

const exported = async () => (await student.send('GET', '/calendar/export')).text();

it('exports the calendar, undoes a step and redoes it', async () => {
  expect(await exported()).toContain('SUMMARY:Dentist');
  await student.ok('POST', '/schedule/undo', {});
  expect(await exported()).not.toContain('SUMMARY:Dentist');
  await student.ok('POST', '/schedule/redo', {});
  expect(await exported()).toContain('SUMMARY:Dentist');
});

it('tells a model the days', async () => {
  model.script = [{ tool: 'get_agenda', args: { from: '2026-03-05' } }];
  await student.chat('What is on tomorrow?');

  expect(JSON.parse(model.lastToolResult()).say).toContain('Dentist');
  expect(JSON.stringify(model.agentRequests()[0])).toMatch(/<state>.*Dentist/);
});

it('drafts work, shows it, saves it, and splits it anew when the settings change', async () => {
  const work = [{ name: 'Essay', minutes: 120, due: '2026-03-06' }];
  model.script = [{ tool: 'set_work', args: { work } }];
  const { id } = await student.chat('Add my essay');
  const query = `from=2026-03-04&to=2026-03-06&conversation_id=${id}`;
  const { days } = await student.ok('GET', `/agent/draft-agenda?${query}`);
  expect(days.flatMap(({ items }) => items.map(({ class_name }) => class_name))).toContain('Essay');

  await student.ok('POST', '/agent/apply', { conversation_id: id });
  await student.ok('PUT', '/planning/settings', { max_session_minutes: 30 });
  const { items } = await student.ok('GET', '/task-class/get?task_class_id=1');
  expect(items.map(({ minutes }) => minutes)).toEqual([30, 30, 30, 30]);
});

it('refuses an agenda of too many events, and says what to do', async () => {
  const { info } = await student.ask('GET', '/schedule/agenda?from=2026-03-04&to=2026-06-04');

  expect(info).toBe('Those days hold over 20000 events. Give fewer.');
});
