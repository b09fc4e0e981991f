import { eventually } from '#test/support/eventually';
import { startModel } from '#test/support/test-model';
import { CALL_STYLES, OVERFLOWS } from '#test/support/test-model-replies';
import { checkModel } from './check-model';
import { DEFAULT_TUNING, OpenAiModel } from './openai-model';

const tools = [{ name: 'move', description: 'Move.', parameters: { type: 'object' } }];
const hello = { role: 'user', text: 'Hello' };
const never = new Promise(() => {});

let server;
beforeAll(async () => (server = await startModel()));
beforeEach(() => Object.assign(server, { script: [], requests: [], demands: {} }));
afterAll(() => server.stop());

const connect = (endpoint = {}, tuning = {}) =>
  new OpenAiModel(
    { baseUrl: server.settings.OPENAI_BASE_URL, model: 'scripted', ...endpoint },
    { ...DEFAULT_TUNING, retryDelaysMs: [1, 1], throttleDelaysMs: [1, 1], ...tuning },
  );

function ask(script, { model = connect(), request = {}, ...options } = {}) {
  server.script = script;
  const { signal } = new AbortController();
  return model.reply({ messages: [hello], tools, ...request }, { signal, ...options });
}

const roundWith = (fields) => [
  hello,
  { role: 'assistant', text: '', reasoning: '', toolCalls: [], ...fields },
  { role: 'tool', callId: 'a', text: 'ok' },
];
const moveCall = (text = '{}') => ({ id: 'a', name: 'move', arguments: text });

it("keeps the operator's limit on output where the request sets none", async () => {
  const model = connect({}, { extraBody: { max_tokens: 128 } });

  await ask([], { model });
  await ask([], { model, request: { maxOutputTokens: 20 } });

  expect(server.requests.map((body) => body.max_tokens)).toEqual([128, 20]);
});

describe('a streamed reply', () => {
  it.each(Object.keys(CALL_STYLES))(
    'keeps two calls apart when they come %s',
    async (callStyle) => {
      const calls = [
        { tool: 'move', args: { day: 1 } },
        { tool: 'swap', args: { day: 2 } },
      ];

      const { toolCalls } = await ask([{ calls, callStyle, finish: 'stop' }]);

      expect(toolCalls).toMatchObject([
        { name: 'move', arguments: '{"day":1}' },
        { name: 'swap', arguments: '{"day":2}' },
      ]);
      expect(new Set(toolCalls.map(({ id }) => id).filter(Boolean)).size).toBe(2);
    },
  );

  it.each(['reasoning_content', 'reasoning'])('has all of its %s and its usage', async (field) => {
    const usage = { prompt_tokens: 7, completion_tokens: 3 };

    expect(await ask([{ reasoning: 'Think', reasoningField: field, text: 'Hi', usage }])).toEqual({
      text: 'Hi',
      reasoning: 'Think',
      toolCalls: [],
      usage: { promptTokens: 7, completionTokens: 3 },
    });
  });

  it.each([
    { cut: 'closed' },
    { cut: 'reset' },
    { finish: 'insufficient_system_resource' },
    { error: { message: 'Overloaded' } },
    { status: 503 },
  ])('is asked for again after %j, and none of its calls is kept', async (fault) => {
    const onRetry = jest.fn();

    const reply = await ask([{ text: 'Lost', tool: 'move', ...fault }, { text: 'Kept' }], {
      onRetry,
    });

    expect(reply).toMatchObject({ text: 'Kept', toolCalls: [] });
    expect(onRetry).toHaveBeenCalledTimes(1);
  });

  it('fails once its retries are used up', async () => {
    const broken = { text: 'Lost', cut: 'closed' };

    await expect(ask([broken, broken, broken])).rejects.toMatchObject({ failure: 'incomplete' });
    expect(server.requests).toHaveLength(3);
  });

  it.each([
    ['length', 'Half'],
    ['content_filter', ''],
  ])('is incomplete for good after %s, and keeps %j but no call', async (finish, text) => {
    await expect(ask([{ text: 'Half', tool: 'move', finish }])).rejects.toMatchObject({
      failure: 'incomplete',
      partial: { text, toolCalls: [] },
    });
  });
});

describe('waiting', () => {
  it.each([
    [{ firstTokenMs: 100 }, {}, 'said nothing'],
    [{ idleMs: 100, retryDelaysMs: [] }, { text: 'Half' }, 'stalled'],
    [{ replyMs: 300 }, { text: 'Half' }, 'did not finish'],
  ])('ends at %j although keep-alives go on', async (tuning, step, words) => {
    const model = connect({}, tuning);

    await expect(ask([{ ...step, cut: 'stalled' }], { model })).rejects.toThrow(words);
    await eventually(() => expect(server.open.size).toBe(0));
  });

  it('lasts as long as Retry-After says, unless it is cancelled', async () => {
    const cancel = new AbortController();
    const onRetry = jest.fn(async () => cancel.abort());
    const limited = { status: 429, headers: { 'retry-after': '50' } };

    await expect(ask([limited], { onRetry, signal: cancel.signal })).rejects.toMatchObject({
      name: 'AbortError',
    });
    expect(onRetry).toHaveBeenCalledWith(expect.objectContaining({ delayMs: 50_000 }));
  });

  it('does not begin if Retry-After is an hour', async () => {
    const limited = { status: 429, headers: { 'retry-after': '3600' } };

    await expect(ask([limited])).rejects.toMatchObject({ failure: 'unreachable' });
  });

  it('never takes an aborted stream for a reply', async () => {
    const cancel = new AbortController();
    const options = { signal: cancel.signal, onDelta: () => cancel.abort() };

    await expect(ask([{ text: 'Half', hold: never }], options)).rejects.toMatchObject({
      name: 'AbortError',
    });
  });
});

describe('a refusal', () => {
  it.each(Object.keys(OVERFLOWS))('is an overflow as %s words it', async (provider) => {
    await expect(ask([OVERFLOWS[provider]])).rejects.toMatchObject({ failure: 'context-overflow' });
    expect(server.requests).toHaveLength(1);
  });

  it.each([
    ['OPENAI_API_KEY', () => ({ apiKey: 'sk-wrong' })],
    ['OPENAI_MODEL', () => ({ model: 'other' })],
    ['OPENAI_BASE_URL', (baseUrl) => ({ baseUrl: baseUrl.replace('/v1', '') })],
  ])('names %s when that is wrong', async (setting, mistake) => {
    server.demands = { apiKey: 'sk-right', modelName: 'scripted' };
    const model = connect({ apiKey: 'sk-right', ...mistake(server.settings.OPENAI_BASE_URL) });

    const { ok, message } = await checkModel(model, {}, new AbortController().signal);

    expect([ok, message.match(/OPENAI_\w+|sk-\w+/g)]).toEqual([false, [setting]]);
  });

  it('of max_tokens above the ceiling is no overflow, and is met by leaving it out', async () => {
    const message = 'The parameter `max_tokens` is not valid: integer above maximum value';
    const script = [{ status: 400, error: { message } }, { text: 'Hi' }];

    await ask(script, { request: { maxOutputTokens: 99_999 } });

    expect(server.requests.map((body) => body.max_tokens)).toEqual([99_999, undefined]);
  });

  it('names the URL when nothing listens there', async () => {
    const gone = await startModel();
    gone.stop();
    const model = connect({ baseUrl: gone.settings.OPENAI_BASE_URL });

    await expect(ask([], { model })).rejects.toThrow(/ECONNREFUSED.*OPENAI_BASE_URL/);
  });

  it('of the fields that we can do without is met by leaving them out', async () => {
    server.demands.without = [
      'stream_options',
      'max_tokens',
      'chat_template_kwargs',
      'reasoning_content',
    ];
    const messages = roundWith({ reasoning: 'Hm', toolCalls: [moveCall()] });

    const request = { messages, maxOutputTokens: 9, thinking: false };

    expect(await ask([{ text: 'Hi' }], { request })).toMatchObject({ text: 'Hi' });
  });
});

describe('the history that is sent', () => {
  it('holds reasoning, even when empty, for a provider that demands it', async () => {
    server.demands.reasoningBack = true;
    const model = connect();
    const request = { messages: roundWith({ toolCalls: [moveCall()] }) };

    await ask([], { model, request });
    await ask([], { model, request });

    const sent = server.requests.map(({ messages }) => messages[1].reasoning_content);
    expect(sent).toEqual([undefined, '', '']);
  });

  it('joins user messages that have no reply between them', async () => {
    const silence = { role: 'assistant', text: ' ', reasoning: 'Hm', toolCalls: [] };

    await ask([], { request: { messages: [hello, hello, silence, hello] } });

    expect(server.requests[0].messages).toEqual([
      { role: 'user', content: 'Hello\n\nHello\n\nHello' },
    ]);
  });

  it('holds no broken arguments', async () => {
    await ask([], { request: { messages: roundWith({ toolCalls: [moveCall('{"day":')] }) } });

    expect(server.requests[0].messages[1].tool_calls[0].function.arguments).toBe('{}');
  });
});
