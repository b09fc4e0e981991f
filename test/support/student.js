const { randomUUID } = require('node:crypto');
const { EventSourceParserStream } = require('eventsource-parser/stream');

/** The frames of an SSE response, each with its `json` parsed. */
async function* framesOf(response) {
  const events = response.body
    .pipeThrough(new TextDecoderStream())
    .pipeThrough(new EventSourceParserStream());
  for await (const event of events) {
    yield { ...event, json: event.data === '[DONE]' ? undefined : JSON.parse(event.data) };
  }
}

async function allFramesOf(response) {
  const frames = [];
  for await (const frame of framesOf(response)) frames.push(frame);
  return frames;
}

/** The `extra` of each frame of one kind. */
function cardsOf(frames, kind) {
  return frames.map(({ json }) => json?.extra).filter((extra) => extra?.kind === kind);
}

/** The assistant's text as a client would show it. */
function shownText(frames) {
  const blocks = new Map();
  for (const { json } of frames.filter((frame) => frame.json?.extra?.kind === 'assistant_text')) {
    const { block_id, display_mode } = json.extra;
    const kept = display_mode === 'replace' ? '' : (blocks.get(block_id) ?? '');
    blocks.set(block_id, kept + (json.choices[0].delta.content ?? ''));
  }
  return [...blocks.values()].join('');
}

/** A user of the HTTP API. */
class Student {
  constructor(origin, tokens) {
    this.origin = origin;
    this.tokens = tokens;
  }

  async signUp() {
    this.account = {
      username: `s${randomUUID().slice(0, 12)}`,
      password: 'a long enough password',
    };
    this.id = (await this.ok('POST', '/user/register', this.account)).id;
    this.tokens = await this.ok('POST', '/user/login', this.account);
    return this;
  }

  /** The same user at another gateway. */
  through(origin) {
    return new Student(origin, this.tokens);
  }

  /** Gives the raw response. A `Buffer` is sent as a file. */
  send(method, path, body, { headers, signal } = {}) {
    const isFile = Buffer.isBuffer(body);
    return fetch(`${this.origin}/api/v1${path}`, {
      method,
      signal,
      body: isFile || body === undefined ? body : JSON.stringify(body),
      headers: {
        'content-type': isFile ? 'application/octet-stream' : 'application/json',
        ...(this.tokens && { authorization: `Bearer ${this.tokens.access_token}` }),
        ...headers,
      },
    });
  }

  /** Gives the envelope, with the HTTP status as `http`. */
  async ask(...request) {
    const response = await this.send(...request);
    return { http: response.status, ...JSON.parse(await response.text()) };
  }

  /** Gives `data`, and throws unless the request succeeded. */
  async ok(method, path, ...rest) {
    const reply = await this.ask(method, path, ...rest);
    if (reply.status !== '10000') throw new Error(`${method} ${path}: ${JSON.stringify(reply)}`);
    return reply.data;
  }

  /** Sends a message and reads its run to the end. */
  async chat(message, conversationId, extra) {
    const response = await this.send('POST', '/agent/chat', {
      message,
      conversation_id: conversationId,
      extra,
    });
    if (!response.ok) throw new Error(`POST /agent/chat: ${await response.text()}`);
    const frames = await allFramesOf(response);
    return { id: response.headers.get('x-conversation-id'), frames, text: shownText(frames) };
  }
}

module.exports = { Student, allFramesOf, cardsOf, framesOf, shownText };
