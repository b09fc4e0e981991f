// Each server here plays what a provider's users report of it. None is the provider itself.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { Agent, getGlobalDispatcher, setGlobalDispatcher } from 'undici';
import { play } from '#test/support/test-model-replies';
import { checkModel } from './check-model';
import { DEFAULT_TUNING, OpenAiModel } from './openai-model';

const { signal } = new AbortController();
const hello = { messages: [{ role: 'user', text: 'Hello' }] };
const CALL = { tool: 'confirm_connection', args: { word: 'ready' } };

let server, requests;
afterEach(() => server.close().closeAllConnections());

/** `answer` gives a step of the test model, `[status, body]`, or `{events}` to stream as they are. */
async function modelAt(answer, endpoint = {}) {
  requests = [];
  server = createServer(async (request, response) => {
    const body = await json(request).catch(() => ({}));
    requests.push({ path: request.url, body });
    const step = answer(body, request.url);
    if (Array.isArray(step)) {
      response.writeHead(step[0], { 'content-type': 'application/json' });
      return response.end(JSON.stringify(step[1]));
    }
    if (!step.events) return play(step, 'call_1', response);
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    response.end(step.events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join(''));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const baseUrl = `http://127.0.0.1:${server.address().port}/v1`;
  return new OpenAiModel({ baseUrl, model: 'm', ...endpoint }, DEFAULT_TUNING);
}

const refusal = (status, message, code) => [status, { error: { message, code } }];
const callThenAnswer = ({ messages }) => (messages.at(-1).role === 'tool' ? { text: 'Ok' } : CALL);

/** The wait before a second try, or else the message of the failure. */
async function firstWaitOf(model) {
  let waited;
  const onRetry = ({ delayMs }) => Promise.reject((waited = delayMs));
  const error = await model.reply(hello, { signal, onRetry }).catch((error) => error);
  return waited ?? error.message;
}

describe('OpenAI', () => {
  it('gets tools with no reasoning where it refuses both, and is asked so from then on', async () => {
    const complaint =
      "Function tools with reasoning_effort are not supported for m in /v1/chat/completions. To use function tools, use /v1/responses or set reasoning_effort to 'none'.";
    const model = await modelAt((body) =>
      body.reasoning_effort === 'none' ? callThenAnswer(body) : refusal(400, complaint),
    );

    expect((await checkModel(model, {}, signal)).ok).toBe(true);
    expect(requests.map(({ body }) => body.reasoning_effort)).toEqual([undefined, 'none', 'none']);
  });

  it('is asked through the Responses API where it takes nothing else', async () => {
    const usage = { input_tokens: 7, output_tokens: 2 };
    const completed = { type: 'response.completed', response: { usage } };
    const item = { type: 'function_call', call_id: 'c1', name: CALL.tool, arguments: '{}' };
    const model = await modelAt(({ input }, path) => {
      if (path !== '/v1/responses') {
        return refusal(404, 'This model is only supported in v1/responses.');
      }
      const event =
        input[0].content[0].text === 'Hello' || input.length > 1
          ? { type: 'response.output_text.delta', delta: 'Hi' }
          : { type: 'response.output_item.done', item };
      return { events: [{ type: 'response.created' }, event, completed] };
    });

    expect((await checkModel(model, {}, signal)).ok).toBe(true);
    expect(requests.at(-1).body).toMatchObject({
      store: false,
      tools: [{ type: 'function', name: CALL.tool, strict: false }],
      input: [{ role: 'user' }, item, { type: 'function_call_output', call_id: 'c1' }],
    });
    expect(await model.reply(hello, { signal })).toMatchObject({
      text: 'Hi',
      usage: { promptTokens: 7, completionTokens: 2 },
    });
  });
});

describe('Gemini', () => {
  const extra_content = { google: { thought_signature: 'signed' } };
  const signatureIn = ({ messages }) =>
    messages.find((one) => one.tool_calls)?.tool_calls[0].extra_content?.google.thought_signature;
  const gemini = (body) => {
    if (body.messages.length > 1) {
      const message = 'Function call is missing a thought_signature in functionCall parts.';
      return signatureIn(body) ? { text: 'Ok' } : [400, [{ error: { code: 400, message } }]];
    }
    const call = { id: 'a', extra_content, function: { name: CALL.tool, arguments: '{}' } };
    return { events: [{ choices: [{ delta: { tool_calls: [call] }, finish_reason: 'stop' }] }] };
  };

  it('is sent its signature again', async () => {
    expect((await checkModel(await modelAt(gemini), {}, signal)).ok).toBe(true);
    expect(requests.map(({ body }) => signatureIn(body))).toEqual([undefined, 'signed']);
  });

  it("goes on from another model's call", async () => {
    const toolCalls = [{ id: 'a', name: CALL.tool, arguments: '{}' }];
    const messages = [
      ...hello.messages,
      { role: 'assistant', text: '', reasoning: '', toolCalls },
      { role: 'tool', callId: 'a', text: 'ok' },
    ];
    expect((await (await modelAt(gemini)).reply({ messages }, { signal })).text).toBe('Ok');
  });
});

describe('Ollama', () => {
  it('is asked for the window of the model, which is loaded if need be', async () => {
    const loaded = [];
    const model = await modelAt((_body, path) => {
      if (path === '/api/generate') loaded.push({ name: 'm:latest', context_length: 6000 });
      return [200, { data: [{ id: 'm:latest', owned_by: 'library' }], models: loaded }];
    });
    expect(await model.windowTokens()).toBe(6000);
  });

  it('gets past reasoning under the name that it writes', async () => {
    const thought = { reasoning: 'Hm', reasoningField: 'reasoning' };
    await checkModel(
      await modelAt((body) => ({ ...callThenAnswer(body), ...thought })),
      {},
      signal,
    );

    const { reasoning, reasoning_content } = requests[1].body.messages[1];
    expect([reasoning, reasoning_content]).toEqual(['Hm', undefined]);
  });
});

it.each([
  ["DashScope's throttle", 'Allocated quota exceeded, please increase your quota limit.', 2000],
  ["OpenAI's empty account", 'You exceeded your current quota.', expect.stringMatching('credit')],
  ["DashScope's spent trial", 'Free allocated quota exceeded.', expect.stringMatching('credit')],
])('tells %s from the others of its code', async (_name, message, outcome) => {
  const model = await modelAt(() => refusal(429, message, 'insufficient_quota'));
  expect(await firstWaitOf(model)).toEqual(outcome);
});

it.each([
  [refusal(404, 'Your account has not activated the model m.', 'ModelNotOpen'), 'not activated'],
  [refusal(404, 'No endpoints found that support tool use.', 404), 'cannot call tools'],
  [[404, { message: 'No endpoints match your data policy' }], 'your data policy'],
  [[400, [{ error: { message: 'Please pass a valid API key' } }]], 'refused the API key'],
])('passes on the reason of %j', async (reply, words) => {
  expect((await checkModel(await modelAt(() => reply), {}, signal)).message).toContain(words);
});

it('names no setting for a key that was typed into the app', async () => {
  const model = await modelAt(() => refusal(401, 'No'), { isStored: true });
  expect((await checkModel(model, {}, signal)).message).toMatch(/Check the key under Settings/);
});

it('fails the check when only the result of a call is refused', async () => {
  const model = await modelAt(({ messages }) => (messages.length > 1 ? refusal(400, 'No') : CALL));
  expect((await checkModel(model, {}, signal)).ok).toBe(false);
});

it("waits longer than fetch's own limit on silence", async () => {
  const usual = getGlobalDispatcher();
  setGlobalDispatcher(new Agent({ headersTimeout: 1, bodyTimeout: 1 }));
  try {
    const model = await modelAt(() => ({ text: 'At last', delayMs: 2000 }));
    expect((await model.reply(hello, { signal })).text).toBe('At last');
    expect(requests).toHaveLength(1);
  } finally {
    setGlobalDispatcher(usual);
  }
});
