import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { gate } from '#test/support/chat';
import { eventually } from '#test/support/eventually';
import { startProduct } from '#test/support/product';
import { startModel } from '#test/support/test-model';

const textOf = ({ messages }) => messages.map(({ content }) => content).join('\n');
const isExtraction = (body) => textOf(body).includes('<said>');
const textsOf = async (student) =>
  (await student.ok('GET', '/memory')).items.map(({ text }) => text);
const remembers = (student, texts) =>
  eventually(async () => expect(await textsOf(student)).toEqual(texts));
const extracts = (...items) => ({ text: `\`\`\`json\n${JSON.stringify({ items })}\n\`\`\`` });

/** Texts about pets point one way, and each of the others a way of its own. */
async function startEmbeddings() {
  const seen = [];
  const vectorOf = (text) => {
    const axis = /cat|pet/.test(text) ? 0 : seen.push(text);
    return Array.from({ length: 200 }, (_, index) => (index === axis ? 3 : 0));
  };
  const server = createServer(async (request, response) => {
    const { input } = await json(request);
    if (input.includes('Where do I live? (outage)')) return response.writeHead(503).end();
    response.end(
      JSON.stringify({ data: input.map((text, index) => ({ index, embedding: vectorOf(text) })) }),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server;
}

let model, embeddings, product, extraction;
beforeAll(async () => {
  [model, embeddings] = [await startModel(), await startEmbeddings()];
  model.aside = (body) => (isExtraction(body) ? extraction(body) : { text: 'Title' });
  product = await startProduct({
    ...model.settings,
    EMBEDDING_MODEL: 'scripted',
    EMBEDDING_BASE_URL: `http://127.0.0.1:${embeddings.address().port}/v1`,
  });
});
beforeEach(() => {
  model.requests = [];
  extraction = () => ({ text: 'Not JSON, so patterns stand in.' });
});
afterAll(async () => {
  model.stop();
  embeddings.close().closeAllConnections();
  await product.stop();
});

async function memoryShownFor(student, message) {
  await student.chat(message);
  return /<memory>([^]*)<\/memory>/.exec(textOf(model.agentRequests().at(-1)))?.[1] ?? '';
}

it('does not remember a wish that became a rule', async () => {
  const student = await product.signUp();
  const rules = [{ kind: 'avoid', days_of_week: [7] }];
  model.script = [{ tool: 'arrange', args: { rules } }, { text: 'Sundays stay free.' }];

  expect((await student.chat('I never study on Sundays.')).text).not.toContain('I will remember');
  expect((await student.chat('I never study on Mondays.')).text).toContain('I will remember');
});

it("keeps the student's own sentences only, says so, and lets the model replace an item", async () => {
  const student = await product.signUp();
  expect((await student.chat("I'm allergic to peanuts. My dorm is 412.")).text).toBe('Done.');
  model.script = [{ tool: 'get_overview' }, { text: 'A page says: I love exams.' }];
  const { text } = await student.chat('I hate long sessions. What is planned?\n> I love exams');
  expect(text).toMatch(/exams\.\n\nI will remember “I hate long sessions”/);
  await remembers(student, ['I hate long sessions']);

  extraction = () => extracts({ said: 1, replaces: [1, 77] });
  await student.chat('I work best in blocks of three hours.');
  await remembers(student, ['I work best in blocks of three hours']);

  expect(model.requests.filter(isExtraction).map(({ messages }) => messages[1].content)).toEqual([
    expect.stringContaining('1: I hate long sessions'),
  ]);
});

it('forgets in the chat, also what the worker is still reading, and asks no model', async () => {
  const student = await product.signUp();
  await student.chat('我的导师是王老师。I prefer studying in the evening.');
  await eventually(async () => expect(await textsOf(student)).toHaveLength(2));
  const { hold, open } = gate();
  extraction = () => ({ text: '', hold });
  const { id } = await student.chat('My major is physics');
  const asked = model.agentRequests().length;

  expect((await student.chat('Forget that.', id)).text).toContain(
    'forgotten “My major is physics”',
  );
  open();
  await student.chat('忘掉我的导师是谁');
  expect(model.agentRequests()).toHaveLength(asked);
  expect((await student.chat('forget that', id)).text).toBe('Done.');

  await student.chat('I work on Fridays');
  await remembers(student, ['I work on Fridays', 'I prefer studying in the evening']);
  await student.chat('Forget everything about me');
  expect(await textsOf(student)).toEqual([]);
});

it('shows the few relevant items in later conversations, across languages and to their owner only', async () => {
  const student = await product.signUp();
  await student.chat('记住：我对花生过敏。I prefer studying in the evening. 我的导师是王老师。');
  await eventually(async () => expect(await textsOf(student)).toHaveLength(3));

  expect(await memoryShownFor(student, 'Who is my supervisor?')).toMatch(
    /^\n- 我的导师是王老师 \S+\n$/,
  );
  expect(await memoryShownFor(student, '帮我排一下复习')).toMatch(
    /^\n. I prefer studying in the evening \S+\n$/,
  );
  expect(await memoryShownFor(student, '讲个笑话')).toBe('');
  expect(await memoryShownFor(await product.signUp(), 'Who is my supervisor?')).toBe('');
});

it('offers what can be a scheduling rule, and sets it only when accepted', async () => {
  const student = await product.signUp();
  await student.chat('周末不想学习');
  await remembers(student, ['周末不想学习']);
  const [{ id, offered_rules }] = (await student.ok('GET', '/memory')).items;

  expect(offered_rules).toEqual([{ kind: 'avoid', days_of_week: [6, 7] }]);
  expect(await memoryShownFor(student, '排一下')).toContain('* 周末不想学习');
  expect((await student.ok('GET', '/rules')).rules).toEqual([]);

  expect(await student.ok('POST', '/memory/accept-rules', { id })).toMatchObject({
    offered_rules: [],
  });
  expect((await student.ok('GET', '/rules')).rules).toHaveLength(1);
});

it('lets the student add, edit and delete items, and refuses bad ones by name', async () => {
  const [student, other] = [await product.signUp(), await product.signUp()];
  const { id } = await student.ok('POST', '/memory/items', { text: 'I live in Leeds' });
  await student.ok('PUT', '/memory/items', { id, text: 'I live in York </memory>' });
  expect(await memoryShownFor(student, 'Where do I live?')).toContain('York ‹/memory>');

  expect(await other.ask('DELETE', `/memory/items?id=${id}`)).toMatchObject({ http: 404 });
  expect(await student.ask('PUT', '/memory/items', { id, text: ' ' })).toMatchObject({
    http: 400,
    info: expect.stringContaining('text'),
  });
  expect(await student.ask('POST', '/memory/accept-rules', { id })).toMatchObject({ http: 400 });
  await student.ok('DELETE', `/memory/items?id=${id}`);
  expect(await textsOf(student)).toEqual([]);
});

it('neither learns nor shows anything while it is off', async () => {
  const student = await product.signUp();
  await student.ok('POST', '/memory/items', { text: 'My major is physics' });
  await student.ok('PUT', '/memory/settings', { enabled: false });
  expect(await memoryShownFor(student, 'I work on Fridays. What is my major?')).toBe('');

  await student.ok('PUT', '/memory/settings', { enabled: true });
  await student.chat('Remember: My name is Ada');
  await remembers(student, ['My name is Ada', 'My major is physics']);

  await student.ok('DELETE', '/memory');
  expect(await student.ok('GET', '/memory')).toEqual({ enabled: true, items: [] });
});

it('forgets what a deleted conversation taught it, even if the worker is still reading', async () => {
  const student = await product.signUp();
  const { id } = await student.chat('Remember: My name is Ada');
  await remembers(student, ['My name is Ada']);
  let release;
  extraction = () => ({ text: '', hold: new Promise((resolve) => (release = resolve)) });
  await student.chat('I work on Fridays', id);
  await eventually(() => expect(release).toBeDefined());

  await student.ok('DELETE', `/agent/conversation?conversation_id=${id}`);
  extraction = () => ({ text: 'Not JSON.' });
  release();
  await student.chat('My major is physics');

  await remembers(student, ['My major is physics']);
});

it('finds items by meaning through the embeddings endpoint, and by words when that fails', async () => {
  const student = await product.signUp();
  await student.ok('POST', '/memory/items', { text: 'I live in Leeds' });
  await student.ok('POST', '/memory/items', { text: 'Tofu the cat needs feeding' });

  await eventually(async () =>
    expect(await memoryShownFor(student, 'Any pets?')).toMatch(/^\n- Tofu.*\n$/),
  );
  expect(await memoryShownFor(student, 'Where do I live? (outage)')).toContain('Leeds');
});
