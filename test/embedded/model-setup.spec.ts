import { chatUntil, errorOf, gate } from '#test/support/chat';
import { eventually } from '#test/support/eventually';
import { startProduct } from '#test/support/product';
import { startModel } from '#test/support/test-model';

let model, product, admin, choice;
beforeAll(async () => {
  model = await startModel();
  model.demands.apiKey = 'sk-secret';
  choice = { base_url: model.settings.OPENAI_BASE_URL, api_key: 'sk-secret', model: 'chosen' };
  product = await startProduct({ INTERPRETER_FALLBACK: 'false', MODEL_MAX_REQUESTS: '1' });
  admin = await product.signUp();
});
afterAll(async () => {
  model.stop();
  await product.stop();
});

it('titles a conversation by its opening words while there is no model', async () => {
  const { id } = await admin.chat('What do I have tomorrow?');

  await eventually(async () => {
    const { title } = await admin.ok('GET', `/agent/conversation-meta?conversation_id=${id}`);
    expect(title).toBe('What do I have tomorrow?');
  });
});

it('lets only an administrator test and connect a model, and never shows its key', async () => {
  model.script = [{ tool: 'confirm_connection' }];
  const test = (body) => admin.ok('POST', '/admin/model/test', body);
  expect(await test(choice)).toMatchObject({ ok: true });
  expect((await test({ ...choice, api_key: 'sk-wrong' })).message).toContain('API key');
  expect((await (await product.signUp()).ask('PUT', '/admin/model', choice)).http).toBe(403);

  await admin.ok('PUT', '/admin/model', choice);
  const shown = await admin.ok('PUT', '/admin/model', { ...choice, api_key: undefined });

  expect(shown).toMatchObject({ source: 'stored', model: 'chosen', has_key: true });
  expect(JSON.stringify(shown)).not.toContain('sk-secret');
  expect((await admin.chat('Hello')).text).toBe('Done.');
  const otherServer = await startModel();
  const elsewhere = { base_url: otherServer.settings.OPENAI_BASE_URL, model: 'other' };
  expect((await admin.ok('PUT', '/admin/model', elsewhere)).has_key).toBe(false);
  expect((await admin.ok('DELETE', '/admin/model')).source).toBe('none');
  otherServer.stop();
});

it('keeps to the limit on open requests', async () => {
  await admin.ok('PUT', '/admin/model', choice);
  const { hold, open } = gate();
  const openAtOnce = [];
  model.agent = () => {
    openAtOnce.push(model.open.size);
    return { text: 'Slow', hold, delayMs: 20 };
  };
  const first = await chatUntil(admin, 'Slow');
  const others = [admin.chat('Second'), admin.chat('Third')];
  await eventually(async () => {
    const { list } = await admin.ok('GET', '/agent/conversation-list');
    expect(list.filter(({ is_running }) => is_running)).toHaveLength(3);
  });

  open();
  await Promise.all([first.rest(), ...others]);

  expect(openAtOnce).toEqual([1, 1, 1]);
});

it('reports an unreachable provider when the interpreter may not stand in', async () => {
  await admin.ok('PUT', '/admin/model', choice);
  model.agent = () => ({ status: 429, headers: { 'retry-after': '3600' } });

  const { frames } = await admin.chat('Hello');

  expect(errorOf(frames).message).toContain('limiting requests');
});

it('asks a small model, by a schema, only for what the built-in reader cannot read', async () => {
  const small = await startModel();
  const copied = { kind: 'reminder', what: 'bins', when: 'tomorrow at 8pm' };
  small.aside = () => ({ text: JSON.stringify({ requests: [copied] }) });
  const own = await startProduct({ ...small.settings, OPENAI_SMALL_MODEL: 'true' });
  try {
    const student = await own.signUp();
    await student.chat('Remind me to call Mum tomorrow at 7pm');
    expect(small.requests).toEqual([]);

    await student.chat('give us a shout re bins tomorrow at 8pm, they never go out');

    expect(small.requests).toMatchObject([{ response_format: { type: 'json_schema' } }]);
    expect(small.requests[0].tools).toBeUndefined();
    const { events } = await student.ok('GET', '/calendar/events');
    expect(events[1]).toMatchObject({ title: 'bins', start: expect.stringContaining('T20:00') });
    expect((await student.ok('GET', '/monitor')).model.calls).toBe(1);
  } finally {
    small.stop();
    await own.stop();
  }
});
