// Random draft actions through the API, by button and by tool, and then Discard or Save.
import { randomUUID } from 'node:crypto';
import fc from 'fast-check';
import { addDays } from '#time/dates';
import { nextMonday } from '#test/support/finals';
import { startProduct } from '#test/support/product';
import { startModel } from '#test/support/test-model';

const SEED = Number(process.env.SEED ?? 1);
const RUNS = Number(process.env.RUNS ?? 6);
const day = (offset) => addDays(nextMonday(), offset);

let model, product;
beforeAll(async () => {
  model = await startModel();
  product = await startProduct(model.settings);
});
afterAll(() => Promise.all([model.stop(), product.stop()]));

const anyDay = fc.integer({ min: 0, max: 6 });
const anyItem = fc.integer({ min: 1, max: 6 });
const anyRule = fc.oneof(
  anyDay.map((offset) => ({ kind: 'avoid', days_of_week: [offset + 1] })),
  anyDay.map((offset) => ({ kind: 'between', to: day(offset) })),
  anyItem.map((id) => ({ kind: 'pin', task_ids: [id] })),
  fc.integer({ min: 1, max: 3 }).map((max_items) => ({ kind: 'daily_limit', max_items })),
);
const anyWish = fc.record(
  { rules: fc.array(anyRule, { maxLength: 2 }), remember: fc.boolean() },
  { requiredKeys: ['rules'] },
);
const anyPlace = fc.record({ date: anyDay.map(day), start_section: fc.constantFrom(1, 3, 5, 7) });

const posting = (path) => (body) => ({ kind: path, path, body });
const calling = (tool) => (args) => ({ kind: tool, tool, args });
const anyAction = fc.oneof(
  anyWish.map(posting('/agent/plan')),
  fc.record({ task_item_id: anyItem, to: fc.option(anyPlace) }).map(posting('/agent/move')),
  fc.record({ rules: fc.tuple(anyRule) }).map(posting('/rules')),
  fc.constantFrom('/agent/undo', '/agent/redo', '/agent/catch-up').map((path) => posting(path)({})),
  fc.integer({ min: 1, max: 2 }).map((ruleId) => ({ kind: 'drop a rule', ruleId })),
  fc.nat().map((choice) => ({ kind: 'take a way out', choice })),
  anyWish.map(calling('arrange')),
  anyDay.map((offset) =>
    calling('set_work')({ work: [{ name: `Essay ${offset}`, minutes: 90, due: day(offset + 1) }] }),
  ),
  fc.record({ task_id: anyItem }).map(calling('unplace')),
);

const succeeded = new Set();

/** Six chapters in four days, one a day by a standing rule, so that two never fit at first. */
async function crowdedStudent() {
  const student = await product.signUp();
  await student.ok('PUT', '/term', { start_date: day(0), weeks: 3 });
  await student.ok('POST', '/task-class/add', {
    name: 'Maths',
    mode: 'auto',
    start_date: day(0),
    end_date: day(3),
    config: { total_slots: 12, strategy: 'steady' },
    items: Array.from({ length: 6 }, (_, index) => ({ content: `Ch ${index + 1}` })),
  });
  await student.ok('POST', '/rules', { rules: [{ kind: 'daily_limit', max_items: 1 }] });
  return student;
}

async function draft(student, actions) {
  const conversation_id = randomUUID();
  const post = (path, body) => student.ask('POST', path, { conversation_id, ...body });
  let { unfit } = (await post('/agent/plan', {})).data;

  function act({ path, body, ruleId, choice }) {
    if (path) return post(path, body);
    if (ruleId)
      return student.ask('DELETE', `/rules?conversation_id=${conversation_id}&id=${ruleId}`);
    const ways = unfit.flatMap(({ ways_out }) => ways_out);
    return post('/agent/plan', ways[choice % ways.length]?.request);
  }
  for (const action of actions) {
    if (action.tool) {
      model.script = [{ tool: action.tool, args: action.args }];
      const { frames } = await student.chat('Change it', conversation_id);
      if (frames.some(({ json }) => json?.extra?.receipt)) succeeded.add(action.kind);
      continue;
    }
    const { http, data } = await act(action);
    expect(http).toBeLessThan(500);
    if (http === 200) succeeded.add(action.kind);
    if (data?.unfit?.length) unfit = data.unfit;
  }
  return conversation_id;
}

const holds = (check) =>
  fc.assert(
    fc.asyncProperty(fc.array(anyAction, { minLength: 8, maxLength: 14 }), async (actions) =>
      check(await crowdedStudent(), actions),
    ),
    { seed: SEED, numRuns: RUNS, endOnFailure: true },
  );

it('leaves the schedule stream as it was, and no rule behind, after any draft and Discard', async () => {
  await holds(async (student, actions) => {
    const [log, rules] = [
      await student.ok('GET', '/schedule/log'),
      await student.ok('GET', '/rules'),
    ];

    const query = `?conversation_id=${await draft(student, actions)}`;
    await student.ok('DELETE', `/agent/draft${query}`);

    expect(await student.ok('GET', '/schedule/log')).toEqual(log);
    expect(await student.ok('GET', `/rules${query}`)).toEqual(rules);
    expect(await student.ok('GET', `/agent/schedule-preview${query}`)).toMatchObject({
      changes: [],
      edits: [],
    });
  });
  expect([...succeeded]).toEqual(
    expect.arrayContaining([
      '/agent/plan',
      '/agent/move',
      '/rules',
      'drop a rule',
      'take a way out',
      'arrange',
      'set_work',
    ]),
  );
});

it('saves what any draft showed, as one step that one undo takes back', () =>
  holds(async (student, actions) => {
    const dates = `from=${day(-14)}&to=${day(20)}`;
    const stateOf = async () => [
      await student.ok('GET', `/schedule/agenda?${dates}`),
      await student.ok('GET', '/rules'),
    ];
    const before = await stateOf();
    const conversation_id = await draft(student, actions);
    const { changes } = await student.ok(
      'GET',
      `/agent/schedule-preview?conversation_id=${conversation_id}`,
    );

    const receipt = await student.ok('POST', '/agent/apply', { conversation_id });

    const [{ days }] = await stateOf();
    const places = days.flatMap(({ date, items }) =>
      items.map((item) => `${item.task_item_id} ${date} ${item.start_time}`),
    );
    expect(places.sort()).toEqual(
      changes.map(({ task_item_id, to }) => `${task_item_id} ${to.date} ${to.start_time}`).sort(),
    );
    if (receipt.changes.length + receipt.edits.length > 0)
      await student.ok('POST', '/schedule/undo', {});
    expect(await stateOf()).toEqual(before);
  }));
