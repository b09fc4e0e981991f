import { once } from 'node:events';
import { createServer } from 'node:http';
import { chatUntil, gate, historyOf, statusesOf } from '#test/support/chat';
import { loadFinals, NO_EDGES } from '#test/support/finals';
import { startProduct } from '#test/support/product';
import { cardsOf } from '#test/support/student';
import { startModel } from '#test/support/test-model';

const ARRANGE = { tool: 'arrange', args: { rules: [NO_EDGES] } };
const SAVE = { tool: 'save_draft' };
const ACCEPT = { confirm_action: 'accept' };

let model, product, student, site;
beforeAll(async () => {
  model = await startModel();
  site = createServer((_request, response) =>
    response.writeHead(200, { 'content-type': 'text/plain' }).end('The exam is on Friday.'),
  );
  await once(site.listen(0, '127.0.0.1'), 'listening');
  product = await startProduct({ ...model.settings, OUTBOUND_ALLOWED_HOSTS: '127.0.0.1' });
});
beforeEach(async () => {
  Object.assign(model, { script: [], requests: [], refusals: [] });
  student = await product.signUp();
});
afterEach(() => expect(model.refusals).toEqual([]));
afterAll(async () => {
  model.stop();
  site.close();
  await product.stop();
});

const confirmOf = ({ frames }) => cardsOf(frames, 'confirm_request')[0]?.confirm;
const closingOf = ({ frames }) =>
  cardsOf(frames, 'tool_result').find(({ tool }) => tool.name === 'receipt')?.receipt;

async function askedToSave() {
  const finals = await loadFinals(student);
  model.script = [ARRANGE, SAVE];
  const asked = await student.chat('Plan and save', undefined, { always_execute: true });
  return { finals, asked, id: asked.id };
}

/** Adds a course where the draft has an item. */
function takePlaceOf({ week, day_of_week, section_from, section_to }) {
  const when = { start_week: week, end_week: week, day_of_week };
  const arrangement = { ...when, start_section: section_from, end_section: section_to };
  return student.ok('POST', '/course/import', {
    courses: [{ course_name: 'Extra lab', arrangements: [arrangement] }],
  });
}

describe('saving', () => {
  it('waits for the accept of that very question, and each run ends with its receipt', async () => {
    const { finals, asked, id } = await askedToSave();
    const { interaction_id } = confirmOf(asked);
    expect(closingOf(asked)).toMatchObject({ saved: false, changes: { length: 24 } });
    expect((await historyOf(student, id)).at(-1)).toMatchObject({
      receipt: closingOf(asked),
      confirm: { interaction_id, pending: true },
    });
    const approving = (interaction_id) => ({ resume: { interaction_id, action: 'approve' } });
    await expect(student.chat('Yes', id, approving('another'))).rejects.toThrow('interaction_id');
    expect(await finals.saved()).toEqual([]);

    const accepted = await student.chat('Yes', id, approving(interaction_id));

    expect(closingOf(accepted)).toMatchObject({ saved: true, changes: { length: 24 } });
    expect(await finals.saved()).toHaveLength(24);
    expect((await historyOf(student, id))[1].confirm.pending).toBe(false);
  });

  it('is declined by any other message, and a late accept saves nothing', async () => {
    const { finals, id } = await askedToSave();

    expect(statusesOf((await student.chat('Yes, save it', id)).frames)).toContain('rejected');
    await student.chat('Yes', id, ACCEPT);

    expect(await finals.saved()).toEqual([]);
  });

  it('repairs a draft that the calendar has overtaken, and asks again', async () => {
    const { finals, id } = await askedToSave();
    await takePlaceOf((await finals.drafted(id))[0]);

    const again = await student.chat('Yes', id, ACCEPT);

    expect(confirmOf(again).summary).toContain('taken by "Extra lab"');
    expect(await finals.saved()).toEqual([]);
    await student.chat('Yes', id, ACCEPT);
    expect(await finals.saved()).toHaveLength(24);
  });

  it('by hand is refused during a run, for an old revision, and with a clash named', async () => {
    const { finals, asked, id } = await askedToSave();
    const apply = (revision) =>
      student.ask('POST', '/agent/apply', { conversation_id: id, revision });
    const { revision } = confirmOf(asked);
    const { hold, open } = gate();
    model.script = [{ text: 'Wait', hold }];
    const run = await chatUntil(student, 'Wait', { conversation_id: id });
    expect((await apply(revision)).status).toBe('40902');
    open();
    await run.rest();

    await takePlaceOf((await finals.drafted(id))[0]);

    expect((await apply(revision)).info).toContain('taken by "Extra lab"');
    expect((await apply(revision)).status).toBe('40903');
    expect(await finals.saved()).toEqual([]);
    expect((await apply(revision + 1)).data.changes).toHaveLength(24);
  });
});

it('discards a draft, and with it the question whether to save it', async () => {
  const { finals, id } = await askedToSave();

  await student.ok('DELETE', `/agent/draft?conversation_id=${id}`);

  expect(await finals.drafted(id)).toEqual([]);
  expect((await historyOf(student, id)).at(-1).confirm.pending).toBe(false);
  await student.chat('Yes', id, ACCEPT);
  expect(await finals.saved()).toEqual([]);
});

it('says in the receipt that a rule waits for Save with its plan', async () => {
  await loadFinals(student);
  model.script = [{ tool: 'arrange', args: { rules: [NO_EDGES], remember: true } }];

  const receipt = closingOf(await student.chat('Never early or late'));

  expect(receipt.saved).toBe(false);
  expect(receipt.summary).toMatch(/^Added rule "avoid .*"\. 24 placed\. Not saved yet/);
});

describe('lifting the order of items', () => {
  const LIFT = { tool: 'arrange', args: { rules: [{ kind: 'any_order' }] } };
  const rulesOf = async ({ id }) => (await student.ok('GET', `/rules?conversation_id=${id}`)).rules;

  async function lifted(message) {
    await loadFinals(student);
    model.script = [LIFT];
    return student.chat(message, undefined, { always_execute: true });
  }

  it.each(['Make it all fit', '顺序不能变'])('waits for an accept after "%s"', async (message) => {
    const asked = await lifted(message);
    expect(confirmOf(asked).summary).toContain('24');
    expect(await rulesOf(asked)).toEqual([]);

    expect(await rulesOf(await student.chat('Yes', asked.id, ACCEPT))).toHaveLength(1);
  });

  it.each(['顺序无所谓', "My tutor is away. The order doesn't matter!"])(
    'needs none after "%s"',
    async (message) => {
      expect(await rulesOf(await lifted(message))).toHaveLength(1);
    },
  );
});

it('runs nothing of a plan that is rejected', async () => {
  await loadFinals(student);
  const proposal = { calls: [{ tool: 'propose_plan', args: { steps: ['Arrange'] } }, ARRANGE] };
  model.script = [proposal, { text: 'As you like.' }, proposal];

  const { id, frames } = await student.chat('Do it all');
  const rejected = await student.chat('No', id, { confirm_action: 'reject' });
  await student.chat('Do it after all', id);
  const accepted = await student.chat('Yes', id, ACCEPT);

  expect(statusesOf(frames)).toContain('plan_confirm');
  expect(closingOf(rejected)).toBeUndefined();
  expect(closingOf(accepted).changes).toHaveLength(24);
});

it('asks a question, and takes the next message as its answer', async () => {
  const args = { question: 'Which class?', options: ['Calculus', 'Physics'] };
  model.script = [{ text: 'One thing.', calls: [{ tool: 'ask_user', args }, SAVE] }];

  const { id, text, frames } = await student.chat('Plan it');

  expect(text).toBe('One thing.\n\nWhich class?');
  expect(cardsOf(frames, 'interrupt')[0].interrupt.options).toEqual(args.options);
  expect(statusesOf((await student.chat('Physics', id)).frames)).toContain('resumed');
  expect((await historyOf(student, id))[1]).toMatchObject({
    content: text,
    question: { pending: false },
  });
});

it('asks before every change outside the draft once web text has come in', async () => {
  const fetchPage = { tool: 'web_fetch', args: { url: `http://127.0.0.1:${site.address().port}` } };
  const createEvent = { tool: 'create_event', args: { title: 'Exam', when: 'tomorrow at 9am' } };
  const unasked = { always_execute: true };
  model.script = [createEvent, { text: 'Noted.' }, fetchPage, createEvent, createEvent];

  const clean = await student.chat('Note it', undefined, unasked);
  const tainted = await student.chat('Look it up', clean.id, unasked);
  const stillTainted = await student.chat('Yes', clean.id, { ...unasked, ...ACCEPT });

  expect(closingOf(clean).saved).toBe(true);
  expect([confirmOf(tainted).type, closingOf(tainted)]).toEqual(['tool', undefined]);
  expect([confirmOf(stillTainted).type, closingOf(stillTainted).saved]).toEqual(['tool', true]);
});

it('corrects a repeated call, and ends honestly if it goes on', async () => {
  model.script = Array(10).fill({ tool: 'get_overview', args: '{"broken":' });

  const { text } = await student.chat('Look');

  expect(model.agentRequests()).toHaveLength(4);
  expect(model.lastToolResult()).toMatch(/Do not repeat.*not valid JSON/);
  expect(text).toContain('not finished');
});

it('ends after 60 rounds', async () => {
  model.script = Array.from({ length: 70 }, (_, round) => ({ tool: `tool_${round}` }));

  const { text } = await student.chat('看看');

  expect(model.agentRequests()).toHaveLength(60);
  expect(text).toContain('还没有完成');
});
