import { randomUUID } from 'node:crypto';
import { addDays } from '#time/dates';
import { historyOf } from '#test/support/chat';
import { nextMonday } from '#test/support/finals';
import { startProduct } from '#test/support/product';
import { cardsOf } from '#test/support/student';
import { startModel } from '#test/support/test-model';

const ONE_A_DAY = { kind: 'daily_limit', max_items: 1 };
const NO_SUNDAYS = { kind: 'avoid', days_of_week: [7] };
const day = (offset) => addDays(nextMonday(), offset);

let model, product, student, conversation_id;
beforeAll(async () => {
  model = await startModel();
  product = await startProduct(model.settings);
});
afterAll(() => Promise.all([model.stop(), product.stop()]));
beforeEach(async () => {
  student = await product.signUp();
  conversation_id = randomUUID();
  await student.ok('PUT', '/term', { start_date: day(-7), weeks: 4 });
});

const addGoal = (count, lastDay) =>
  student.ok('POST', '/task-class/add', {
    name: 'Maths',
    mode: 'auto',
    start_date: day(0),
    end_date: day(lastDay),
    config: { total_slots: 2 * count, strategy: 'steady' },
    items: Array.from({ length: count }, (_, index) => ({ content: `Ch ${index + 1}` })),
  });
const inDraft = (path, body) => student.ok('POST', path, { conversation_id, ...body });
const plan = (request) => inDraft('/agent/plan', request);
const save = () => inDraft('/agent/apply');
const discard = () => student.ok('DELETE', `/agent/draft?conversation_id=${conversation_id}`);
const preview = () =>
  student.ok('GET', `/agent/schedule-preview?conversation_id=${conversation_id}`);
const drag = (task_item_id, offset, start_section = 3) =>
  inDraft('/agent/move', { task_item_id, to: { date: day(offset), start_section } });
const rulesOf = async (query = '') => (await student.ok('GET', `/rules${query}`)).rules;
const draftRules = () => rulesOf(`?conversation_id=${conversation_id}`);
const endOf = async ({ id }) =>
  (await student.ok('GET', `/task-class/get?task_class_id=${id}`)).end_date;
const placedCount = async () =>
  (await student.ok('GET', `/schedule/agenda?from=${day(0)}&to=${day(13)}`)).days.flatMap(
    ({ items }) => items,
  ).length;
const wayOutBy = (field, { unfit }) =>
  unfit.flatMap(({ ways_out }) => ways_out).find(({ request }) => request[field]?.length).request;
async function say(message, ...script) {
  model.script = script;
  return (await student.chat(message, conversation_id)).frames;
}

describe('a way out', () => {
  it('moves a deadline only with Save, which one undo takes back whole', async () => {
    const goal = await addGoal(4, 2);
    await plan(wayOutBy('edit_classes', await plan({ rules: [ONE_A_DAY] })));
    expect(await endOf(goal)).toBe(day(2));
    expect((await preview()).edits.map(({ entity }) => entity).sort()).toEqual([
      'rule',
      'task_class',
    ]);

    await save();
    expect([(await endOf(goal)) > day(2), await placedCount()]).toEqual([true, 4]);

    await student.ok('POST', '/schedule/undo', {});
    expect([await endOf(goal), await placedCount(), await rulesOf()]).toEqual([day(2), 0, []]);
  });

  it('leaves a standing rule as it was when it is discarded', async () => {
    await addGoal(4, 2);
    await student.ok('POST', '/rules', { rules: [ONE_A_DAY] });
    await plan(wayOutBy('edit_rules', await plan()));
    expect(await draftRules()).toMatchObject([{ scope: 'standing', overridden: true }]);

    await discard();
    expect(await draftRules()).toMatchObject([{ rule: ONE_A_DAY, overridden: false }]);
  });

  it('is refused once its rule has gone and another has the id', async () => {
    await addGoal(4, 2);
    const stale = wayOutBy('edit_rules', await plan({ rules: [ONE_A_DAY] }));
    await discard();
    await plan({ rules: [NO_SUNDAYS] });

    const reply = await student.ask('POST', '/agent/plan', { conversation_id, ...stale });

    expect(reply.status).toBe('40903');
    expect(await draftRules()).toMatchObject([{ rule: NO_SUNDAYS }]);
  });

  it('is refused, and offered no more, once the student has moved the deadline', async () => {
    const goal = await addGoal(4, 2);
    const stale = wayOutBy('edit_classes', await plan({ rules: [ONE_A_DAY] }));
    await student.ok('PUT', `/task-class/update?task_class_id=${goal.id}`, { end_date: day(12) });

    const reply = await student.ask('POST', '/agent/plan', { conversation_id, ...stale });

    expect([reply.status, (await preview()).shortfall]).toEqual(['40903', undefined]);
  });

  it('is refused once the study hours that it would lengthen have changed', async () => {
    const setHours = (start_time, end_time) =>
      student.ok('PUT', '/planning/settings', { hours: [{ start_time, end_time }] });
    await setHours('09:00', '10:00');
    const [not_before, due_at] = ['00:00', '23:00'].map((time) => `${day(0)}T${time}:00+08:00`);
    const essay = { name: 'Essay', kind: 'assignment', minutes: 120, not_before, due_at };
    await student.ok('POST', '/task-class/add', essay);
    const { request } = (await plan()).shortfall.ways_out.find((way) => way.request.edit_settings);
    await setHours('19:00', '20:00');

    await expect(plan(request)).rejects.toThrow('40903');
    await setHours('09:00', '10:00');
    expect((await plan(request)).unfit).toEqual([]);
  });

  it('leaves no pin on the item that it unpins', async () => {
    const { item_ids } = await addGoal(2, 1);
    await drag(item_ids[0], 1, 11);
    await inDraft('/rules', { rules: [{ kind: 'pin', task_ids: [item_ids[0]] }] });

    await plan(wayOutBy('edit_rules', await plan()));

    expect(await draftRules()).toEqual([]);
  });
});

describe("a draft's rules", () => {
  it('refuse no drag after Discard', async () => {
    const { item_ids } = await addGoal(1, 6);
    await plan({ rules: [NO_SUNDAYS] });
    await expect(drag(item_ids[0], 6)).rejects.toThrow('40072');

    await discard();
    expect((await drag(item_ids[0], 6)).changes).toHaveLength(1);
  });

  it('last after Save, pins too, unless they were for this draft or one stretch of time', async () => {
    const { item_ids } = await addGoal(2, 6);
    await plan({ rules: [NO_SUNDAYS, { kind: 'between', to: day(4) }] });
    await plan({ rules: [ONE_A_DAY], remember: false });
    await inDraft('/rules', { rules: [{ kind: 'pin', task_ids: [item_ids[0]] }] });
    expect([await rulesOf(), await draftRules()].map(({ length }) => length)).toEqual([0, 4]);

    await save();
    expect((await draftRules()).map(({ scope, rule }) => `${scope} ${rule.kind}`)).toEqual([
      'standing avoid',
      'standing pin',
    ]);
  });

  it('do not let a standing rule that came later be broken', async () => {
    const { item_ids } = await addGoal(1, 6);
    await drag(item_ids[0], 6);
    await student.ok('POST', '/rules', { rules: [NO_SUNDAYS] });

    await expect(save()).rejects.toThrow(/40072.*would go against/);
  });
});

describe('undo', () => {
  const ARRANGE = { tool: 'arrange', args: { rules: [] } };
  const UNDO = { tool: 'undo_change' };
  const questionIn = (frames) => cardsOf(frames, 'confirm_request')[0]?.confirm;

  it('takes back one drag of a draft, and redo brings it back', async () => {
    const { item_ids } = await addGoal(1, 6);
    await plan();
    await save();
    await drag(item_ids[0], 4, 1);
    await drag(item_ids[0], 5, 1);

    await inDraft('/agent/undo');
    expect(await preview()).toMatchObject({ changes: [{ to: { date: day(4) } }], can_redo: true });
    await inDraft('/agent/redo');
    expect(await preview()).toMatchObject({ changes: [{ to: { date: day(5) } }], can_redo: false });
    expect(await placedCount()).toBe(1);
  });

  it('in chat says what it took back', async () => {
    await addGoal(3, 6);
    await say('Plan it', ARRANGE);

    const frames = await say('Undo', UNDO);

    expect(questionIn(frames)).toBeUndefined();
    expect(
      model.requests.at(-1).messages.findLast(({ role }) => role === 'tool').content,
    ).toContain('3 placed');
    expect((await preview()).changes).toEqual([]);
  });

  it('after a message that changed nothing names an older change, and waits', async () => {
    await addGoal(3, 6);
    await say('Plan it', ARRANGE);
    await say('Gibberish');
    expect(questionIn(await say('Undo', UNDO)).summary).toBe('3 placed.');

    await save();
    expect(questionIn(await say('Undo', UNDO)).summary).toBe('Placed 3 items');
    expect(await placedCount()).toBe(3);
  });
});

it('tells each reply what became of its draft', async () => {
  await addGoal(2, 6);
  await say('Plan it', { tool: 'arrange', args: { rules: [] } });
  await discard();
  await say('Again', { tool: 'arrange', args: { rules: [] } });
  await save();
  await say('No Sundays', { tool: 'arrange', args: { rules: [NO_SUNDAYS] } });

  const replies = (await historyOf(student, conversation_id)).filter(({ receipt }) => receipt);
  expect(replies.map(({ draft_outcome }) => draft_outcome)).toEqual([
    'discarded',
    'saved',
    undefined,
  ]);
});

it('lists a draft that was made without a message, until it is closed', async () => {
  const listed = async () => (await student.ok('GET', '/agent/drafts')).drafts;
  await addGoal(2, 6);
  await plan();
  expect(await listed()).toMatchObject([{ conversation_id }]);

  await save();
  expect(await listed()).toEqual([]);
});

it('stores a drag in the same few bytes, however large the draft is', async () => {
  const { item_ids } = await addGoal(40, 13);
  await plan({ rules: [{ kind: 'any_order' }] });
  await inDraft('/agent/move', { task_item_id: item_ids[0], to: null });

  const rows = await product.sql(
    'agent-executor',
    'SELECT envelope FROM agent_executor_events WHERE streamId = ? ORDER BY version',
    [`conversation-${conversation_id}`],
  );
  expect(JSON.parse(rows.at(-1).envelope).data.step.commands).toMatchObject([
    { command: { changes: [{ itemId: item_ids[0], to: null }] } },
  ]);
});
