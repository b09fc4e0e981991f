import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { Mutex } from 'async-mutex';
import { followRun, sendMessage } from './chat';
import { TermwiseClient } from './client';
import { tokensInMemory } from './session';

let server;
afterEach(() => server.close().closeAllConnections());

async function serve(handle) {
  server = createServer(async (request, response) => {
    const reply = (http, body) => response.writeHead(http).end(JSON.stringify(body));
    handle({ request, response, reply, body: await text(request) });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${server.address().port}`;
}

const expired = () => tokensInMemory({ access_token: 'old', refresh_token: 'once' });
const textFrame = (id, content) =>
  `id: ${id}\ndata: ${JSON.stringify({
    choices: [{ delta: { content } }],
    extra: { kind: 'assistant_text', block_id: 'b', display_mode: 'append' },
  })}\n\n`;

async function textsOf(events) {
  const texts = [];
  for await (const event of events) texts.push(event.text);
  return texts;
}

it('throws a refusal with its code and its words', async () => {
  const origin = await serve(({ reply }) => reply(400, { status: '40026', info: 'Taken by Art.' }));
  await expect(new TermwiseClient(origin).get('/term')).rejects.toMatchObject({
    code: 'slot-taken',
    message: 'Taken by Art.',
    isTransient: false,
  });
});

it('spends a refresh token once, however many tabs need a new one', async () => {
  let refreshes = 0;
  const origin = await serve(({ request, reply, body }) => {
    if (request.url.endsWith('/refresh-token')) {
      refreshes++;
      return reply(200, { data: { access_token: 'new', refresh_token: 'next' } });
    }
    if (request.headers.authorization !== 'Bearer new') return reply(401, { status: '40011' });
    return reply(200, { data: JSON.parse(body) });
  });
  const mutex = new Mutex();
  const shared = { ...expired(), exclusively: (work) => mutex.runExclusive(work) };
  const [one, other] = [new TermwiseClient(origin, shared), new TermwiseClient(origin, shared)];

  const replies = await Promise.all(
    [one, one, other].map((tab, weeks) => tab.put('/term', { weeks })),
  );

  expect(replies).toEqual([{ weeks: 0 }, { weeks: 1 }, { weeks: 2 }]);
  expect(refreshes).toBe(1);
});

it.each([
  [401, undefined],
  [503, { access_token: 'old', refresh_token: 'once' }],
])('after a refresh answered with %i holds %j', async (http, held) => {
  const origin = await serve(({ request, reply }) =>
    reply(request.url.endsWith('/refresh-token') ? http : 401, {}),
  );
  const client = new TermwiseClient(origin, expired());
  await expect(client.get('/term')).rejects.toMatchObject({ httpStatus: http });
  expect(await client.tokens.read()).toEqual(held);
});

it('resumes a run after its last whole frame', async () => {
  const origin = await serve(({ request, response }) => {
    response.writeHead(200, { 'X-Conversation-ID': 'c1' });
    if (request.method === 'POST')
      return response.end(`${textFrame('1', '周末')}id: 2\ndata: {"cho`);
    const resumed = `${request.url} after ${request.headers['last-event-id']}`;
    return response.end(`${textFrame('2', resumed)}id: 3\ndata: [DONE]\n\n`);
  });
  const { events } = await sendMessage(new TermwiseClient(origin), { message: 'Hi' });
  expect(await textsOf(events)).toEqual([
    '周末',
    '/api/v1/agent/stream?conversation_id=c1 after 1',
  ]);
});

it('asks once for the run of a conversation that is gone', async () => {
  let requests = 0;
  const origin = await serve(({ reply }) => {
    requests++;
    reply(404, { status: '40401' });
  });
  await expect(textsOf(followRun(new TermwiseClient(origin), 'c1'))).rejects.toMatchObject({
    code: 'conversation-not-found',
  });
  expect(requests).toBe(1);
});
