// What the students do while things break. Each operation is recorded with what its client was told.
const { randomUUID } = require('node:crypto');
const { setTimeout: sleep } = require('node:timers/promises');
const { framesOf, shownText } = require('../support/student');

const REQUEST_LIMIT_MS = 8000;
const STREAM_LIMIT_MS = 20_000;
const RETRY_MS = 200;
const MAX_TRIES = 3;
const MAX_RESUMES = 300;
const MINUTE_MS = 60_000;

const replyTo = (title) => `Noted ${title}, and that is all.`;

/** The model's part: one write through a tool, then a reply that streams slowly enough to be cut. */
function playAgent({ messages }) {
  const title = /chat-[\w-]+/.exec(messages.findLast(({ role }) => role === 'user').content)[0];
  return messages.at(-1).role === 'tool'
    ? { text: replyTo(title), delayMs: 10 }
    : { tool: 'create_event', args: { title, when: '2099-01-01T09:00:00Z' } };
}

class Client {
  constructor(student, finals, random, history) {
    Object.assign(this, { student, finals, random, history });
  }

  /** Sends again under the same key while the outcome is unknown, as a careful client does. */
  async write(method, path, body, notes = {}) {
    const entry = {
      kind: 'write',
      userId: this.student.id,
      key: randomUUID(),
      outcome: 'unknown',
      ...notes,
    };
    for (let tries = 0; tries < MAX_TRIES && entry.outcome === 'unknown'; tries++) {
      const options = {
        headers: { 'idempotency-key': entry.key },
        signal: AbortSignal.timeout(REQUEST_LIMIT_MS),
      };
      const reply = await this.student
        .ask(method, path, body, options)
        .catch(() => ({ http: 503 }));
      // A gateway whose clock is ahead takes the token for expired, which says nothing of an earlier try.
      if (reply.http < 500 && reply.http !== 401 && reply.status !== '40038')
        entry.outcome = reply.status === '10000' ? 'acknowledged' : 'refused';
      else await sleep(RETRY_MS);
    }
    this.history.push(entry);
  }

  itemId() {
    return this.random.pick(this.finals.classes.flatMap(({ item_ids }) => item_ids));
  }

  /** Few places, so that items contend for them. */
  place() {
    const start_section = 1 + this.random.below(11);
    const place = {
      week: 14,
      day_of_week: 5 + this.random.below(3),
      start_section,
      end_section: start_section + 1,
    };
    return this.write(
      'POST',
      `/task-class/insert-into-schedule?task_item_id=${this.itemId()}`,
      place,
    );
  }

  unplace() {
    return this.write('DELETE', `/task-class/unplace-item?task_item_id=${this.itemId()}`);
  }

  addTodo() {
    return this.write('POST', '/task/create', { title: 'Practise', priority_group: 2 });
  }

  setReminder() {
    const title = `reminder-${randomUUID()}`;
    const start = new Date(
      Date.now() + MINUTE_MS + 1000 * (2 + this.random.below(5)),
    ).toISOString();
    return this.write(
      'POST',
      '/calendar/events',
      { title, start, reminder_offset_minutes: [1] },
      { reminder: title },
    );
  }

  async readWeek() {
    const options = { signal: AbortSignal.timeout(REQUEST_LIMIT_MS) };
    const { http } = await this.student
      .ask('GET', '/schedule/week?week=14', undefined, options)
      .catch(() => ({}));
    this.history.push({ kind: 'read', outcome: http === 200 ? 'acknowledged' : 'unknown' });
    if (http !== 200) await sleep(RETRY_MS);
  }

  async chat() {
    const title = `chat-${randomUUID()}`;
    const entry = {
      kind: 'chat',
      userId: this.student.id,
      title,
      expectedText: replyTo(title),
      outcome: 'unknown',
    };
    const frames = [];
    const open = (method, path, body) => {
      const headers = frames.length > 0 ? { 'last-event-id': frames.at(-1).id } : {};
      return this.student
        .send(method, path, body, { headers, signal: AbortSignal.timeout(STREAM_LIMIT_MS) })
        .catch(() => undefined);
    };

    let response = await open('POST', '/agent/chat', { message: title, conversation_id: title });
    if (response?.ok) entry.outcome = 'acknowledged';
    for (let resumes = 0; entry.outcome === 'acknowledged' && resumes < MAX_RESUMES; resumes++) {
      try {
        if (response?.ok) for await (const frame of framesOf(response)) frames.push(frame);
      } catch {
        // The connection broke; the stream is resumed below.
      }
      if (frames.at(-1)?.data === '[DONE]') break;
      await sleep(RETRY_MS);
      response = await open('GET', `/agent/stream?conversation_id=${title}`);
    }
    const hasFailed = frames.some(({ json }) => json?.error);
    this.history.push({
      ...entry,
      hasFailed,
      isDone: frames.at(-1)?.data === '[DONE]',
      shownText: shownText(frames),
    });
  }

  async run(isOver) {
    const mix = { readWeek: 40, place: 26, unplace: 20, addTodo: 10, setReminder: 2, chat: 2 };
    const operations = Object.entries(mix).flatMap(([name, share]) => Array(share).fill(name));
    while (!isOver()) await this[this.random.pick(operations)]();
  }
}

module.exports = { Client, playAgent };
