import { chatUntil, errorOf, gate, historyOf, resume, statusesOf } from '#test/support/chat';
import { eventually } from '#test/support/eventually';
import { startProduct } from '#test/support/product';
import { allFramesOf, cardsOf, shownText } from '#test/support/student';
import { startModel } from '#test/support/test-model';

const QUOTA = 1_000_000;

let model, product, student;
beforeAll(async () => {
  model = await startModel();
  product = await startProduct({
    ...model.settings,
    OPENAI_STRATEGIST_MODEL: 'wiser',
    TOKEN_QUOTA_PER_WEEK: String(QUOTA),
    RUN_SLOTS: '3',
    RUN_SLOTS_PER_USER: '2',
    LEASE_MS: '3000',
  });
});
beforeEach(async () => {
  Object.assign(model, { script: [], requests: [], demands: {} });
  student = await product.signUp();
});
afterAll(async () => {
  model.stop();
  await product.stop();
});

const metaOf = (id) => student.ok('GET', `/agent/conversation-meta?conversation_id=${id}`);
const post = async (body, options) =>
  allFramesOf(await student.send('POST', '/agent/chat', { message: 'Hi', ...body }, options));
const expectRequestsClosed = () => eventually(() => expect(model.open.size).toBe(0));

describe('conversations', () => {
  it('are titled, listed, renamed and archived, for their owner alone', async () => {
    const [first, second] = [await student.chat('One'), await student.chat('Two')];
    await eventually(async () => expect((await metaOf(first.id)).title).toBe('Revision'));
    const list = (query) => student.ok('GET', `/agent/conversation-list?${query}`);

    const change = { conversation_id: first.id, title: 'Mine', status: 'archived' };
    await student.ok('PUT', '/agent/conversation', change);

    expect(await list('limit=1&page_size=9')).toMatchObject({
      list: [{ conversation_id: second.id, message_count: 2, is_running: false }],
      total: 2,
      has_more: true,
    });
    expect((await list('status=archived')).list).toMatchObject([change]);
    expect((await student.ask('GET', '/agent/conversation-meta')).status).toBe('40004');
    const stranger = await product.signUp();
    const named = { conversation_id: first.id };
    const attempts = await Promise.all([
      stranger.ask('GET', `/agent/conversation-history?conversation_id=${first.id}`),
      stranger.ask('DELETE', `/agent/conversation?conversation_id=${first.id}`),
      stranger.ask('POST', '/agent/cancel', named),
      stranger.ask('POST', '/agent/chat', { ...named, message: 'Hi' }),
    ]);
    expect(attempts.map(({ http }) => http)).toEqual([404, 404, 404, 404]);
  });

  it('keep a message of 20,000 characters whole, and refuse a longer one', async () => {
    const message = `${'学'.repeat(19_999)}🎓`;

    const { id } = await student.chat(message);

    expect((await historyOf(student, id))[0].content).toBe(message);
    const refused = await student.ask('POST', '/agent/chat', { message: `${message}!` });
    expect(refused.status).toBe('40006');
  });

  it('answer a repeated idempotency key with the same run', async () => {
    const options = { headers: { 'idempotency-key': 'once' } };
    model.script = [{ text: 'First' }, { text: 'Second' }];

    const texts = [shownText(await post({}, options)), shownText(await post({}, options))];

    expect(texts).toEqual(['First', 'First']);
  });

  it('retry an answer without showing it to the model, and number the tries', async () => {
    model.script = [{ text: 'Poor answer' }, { text: 'Better answer' }];
    const { id } = await student.chat('Why?');
    const [asked, answered] = await historyOf(student, id);

    await student.chat('Why?', id, {
      request_mode: 'retry',
      retry_from_user_message_id: String(asked.id),
      retry_from_assistant_message_id: answered.id,
    });

    expect(JSON.stringify(model.agentRequests().at(-1))).not.toContain('Poor answer');
    expect((await historyOf(student, id)).filter(({ role }) => role === 'assistant')).toMatchObject(
      [
        { content: 'Poor answer', retry_index: 1, retry_total: 2 },
        { content: 'Better answer', retry_index: 2, retry_total: 2 },
      ],
    );
  });
});

describe('the stream', () => {
  it('resumes from each of its frames to the stored text', async () => {
    model.script = [
      { text: 'Looking.', tool: 'get_overview' },
      { text: 'Lost words', cut: 'reset' },
      { text: 'All clear.' },
    ];

    const { id, frames } = await student.chat('Hi');

    expect(statusesOf(frames)).toContain('retrying');
    expect((await historyOf(student, id)).at(-1).content).toBe('Looking.\n\nAll clear.');
    for (let count = 0; count <= frames.length; count++) {
      const resumed = await resume(student, id, frames.slice(0, count));
      expect(shownText(resumed)).toBe('Looking.\n\nAll clear.');
      expect(cardsOf(resumed, 'tool_result')).toHaveLength(1);
    }
    expect((await resume(student, id, [{ id: '999999999' }])).at(-1).data).toBe('[DONE]');
  });

  it("carries the strategist's reasoning, which goes back to the provider", async () => {
    model.demands.reasoningBack = true;
    model.script = [{ reasoning: 'Hm.', tool: 'get_overview' }, { text: 'So.' }];

    const frames = await post({ conversation_id: 'deep', model: 'strategist', thinking: true });

    expect(cardsOf(frames, 'reasoning_text')[0].answered_by).toBe('wiser');
    expect(model.agentRequests().map((request) => request.model)).toEqual(['wiser', 'wiser']);
    expect((await historyOf(student, 'deep')).at(-1).reasoning_content).toBe('Hm.');
    model.script = [{ reasoning: 'Hm.', text: 'So.' }];
    expect(cardsOf(await post({ thinking: 'false' }), 'reasoning_text')).toEqual([]);
  });

  it('reports a bad class id and a wrong key as error frames', async () => {
    expect(errorOf(await post({ extra: { task_class_ids: [7] } })).code).toBe('40040');

    model.demands.apiKey = 'another';
    expect(errorOf(await post({})).message).toContain('OPENAI_API_KEY');
  });

  it('keeps the words of a reply that is cut off, runs none of its calls and can go on', async () => {
    model.script = [{ text: 'First, limits', tool: 'get_overview', finish: 'length' }];

    const { id, frames, text } = await student.chat('Explain calculus');

    expect([text, cardsOf(frames, 'tool_call')]).toEqual(['First, limits', []]);
    expect(errorOf(frames).message).toContain('cut off');
    expect((await historyOf(student, id)).at(-1)).toMatchObject({
      content: text,
      outcome: 'failed',
    });
    await student.chat('Go on', id);
    expect(model.agentRequests().at(-1).messages.at(-2)).toEqual({
      role: 'assistant',
      content: text,
    });
  });

  it('says so when the interpreter stands in', async () => {
    model.script = [{ status: 429, headers: { 'retry-after': '3600' } }];

    const { id, frames, text } = await student.chat('Hello');

    expect(text).toContain('The built-in interpreter is answering instead.');
    expect(cardsOf(frames, 'assistant_text').at(-1).answered_by).toBe('built-in-interpreter');
    expect((await historyOf(student, id)).at(-1).content).toBe(text);
  });
});

describe('a run', () => {
  it('refuses a second message, and is cancelled by another client', async () => {
    model.script = [{ text: 'Half', hold: gate().hold }];
    const run = await chatUntil(student, 'Half');
    const named = { conversation_id: run.id };
    const second = await student.ask('POST', '/agent/chat', { ...named, message: 'And?' });
    expect(second).toMatchObject({ http: 409, status: '40902' });

    await student.ok('POST', '/agent/cancel', named);

    const frames = await run.rest();
    expect([shownText(frames), cardsOf(frames, 'finish')[0].outcome]).toEqual(['', 'cancelled']);
    await expectRequestsClosed();
    expect((await student.chat('Again', run.id)).text).toBe('Done.');
  });

  it('leaves nothing behind when its conversation is deleted', async () => {
    model.script = [{ tool: 'get_overview' }, { text: 'Half', hold: gate().hold }];
    const run = await chatUntil(student, 'Half');

    await student.ok('DELETE', `/agent/conversation?conversation_id=${run.id}`);

    expect(errorOf(await run.rest()).code).toBe('40401');
    await expectRequestsClosed();
    expect((await student.ok('GET', '/agent/conversation-list')).total).toBe(0);
    for (const table of ['messages', 'events']) {
      const statement = `SELECT * FROM agent_executor_${table} WHERE userId = ?`;
      expect(await product.sql('agent-executor', statement, [student.id])).toEqual([]);
    }
  });

  it("is not starved by another student's runs", async () => {
    const { hold, open } = gate();
    model.script = [1, 2].map(() => ({ text: 'Slow', hold }));
    const running = [await chatUntil(student, 'Slow'), await chatUntil(student, 'Slow')];
    const queued = await student.send('POST', '/agent/chat', { message: 'Third' });

    await (await product.signUp()).chat('Me too');

    expect(model.agentRequests()).toHaveLength(3);
    open();
    await Promise.all(running.map((run) => run.rest()));
    expect(shownText(await allFramesOf(queued))).toBe('Done.');
  });

  it('stops at the step at which the quota is used up', async () => {
    const usage = { prompt_tokens: 0, completion_tokens: QUOTA + 1 };
    model.script = [{ tool: 'get_overview', usage }];

    const { id, frames } = await student.chat('Hi');

    expect([errorOf(frames).code, model.agentRequests().length]).toEqual(['40051', 1]);
    await student.ok('DELETE', `/agent/conversation?conversation_id=${id}`);
    expect((await student.ask('POST', '/agent/chat', { message: 'Hi' })).status).toBe('40051');
    const renew = 'UPDATE agent_executor_token_usage SET resetsAt = 1 WHERE userId = ?';
    await product.sql('agent-executor', renew, [student.id]);
    await student.chat('A week later');
    expect((await student.chat('And again')).text).toBe('Done.');
  });

  it('books the tokens of a reply that is stopped before its end', async () => {
    await student.chat('Hi');
    const nearlySpent = `UPDATE agent_executor_token_usage SET used = ${QUOTA - 1000} WHERE userId = ?`;
    await product.sql('agent-executor', nearlySpent, [student.id]);
    model.script = [{ text: 'A long essay', hold: gate().hold }];
    const run = await chatUntil(student, 'A long essay');

    await student.ok('POST', '/agent/cancel', { conversation_id: run.id });

    await eventually(async () => {
      const used = 'SELECT used FROM agent_executor_token_usage WHERE userId = ?';
      const [row] = await product.sql('agent-executor', used, [student.id]);
      expect(Number(row.used)).toBeGreaterThan(QUOTA);
    });
  });

  it('books the tokens of a reply that is cut off', async () => {
    const usage = { prompt_tokens: 0, completion_tokens: QUOTA + 1 };
    model.script = [{ text: 'On and on', finish: 'length', usage }];

    await student.chat('Never stop');

    expect((await student.ask('POST', '/agent/chat', { message: 'Hi' })).status).toBe('40051');
  });

  it('outlives its client and kill -9, and its lost text is replaced', async () => {
    model.script = [{ text: 'Lost words', hold: gate().hold }, { text: 'Kept words' }];
    const run = await chatUntil(student, 'Lost words');
    await run.leave();

    await product.crash('agent-executor');

    expect(shownText(await resume(student, run.id, run.seen))).toBe('Kept words');
    expect(await historyOf(student, run.id)).toMatchObject([{}, { content: 'Kept words' }]);
  });
});
