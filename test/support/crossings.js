// Stops a run at a chosen crossing: a moment at which its executor waits for the schedule or the model.
const { once } = require('node:events');
const { createServer } = require('node:http');
const { text } = require('node:stream/consumers');
const { gate } = require('./chat');

/** Every step of a run begins with this query, which has no effect to stop after. */
const STEP_START = 'ReadScheduleEvents';

class Crossings {
  #students = new Map();

  /** Counts a student's crossings from now on, and holds each from the `stopAt`th. */
  watch(userId, stopAt = Infinity) {
    const watched = { passed: [], stopAt, isHeld: false, ...gate() };
    this.#students.set(userId, watched);
    return watched;
  }

  async cross(userId, name) {
    const watched = this.#students.get(userId);
    if (!watched || watched.passed.push(name) < watched.stopAt) return;
    watched.isHeld = true;
    await watched.hold;
  }

  /** New crossings pass again. Those that are held stay so until the returned function is called. */
  stopWatching() {
    const watched = [...this.#students.values()];
    this.#students.clear();
    return () => watched.forEach(({ open }) => open());
  }

  /** A proxy to put between an executor and the schedule service. */
  async proxyTo(scheduleUrl) {
    const server = createServer((request, response) => {
      this.#forward(scheduleUrl, request, response).catch(() => response.destroy());
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    return {
      url: `http://127.0.0.1:${server.address().port}`,
      stop: () => server.close().closeAllConnections(),
    };
  }

  async #forward(scheduleUrl, request, response) {
    const body = await text(request);
    const { name, caller } = JSON.parse(body);
    const headers = { authorization: request.headers.authorization };

    await this.cross(caller.userId, `before ${name}`);
    const reply = await fetch(scheduleUrl + request.url, { method: 'POST', headers, body });
    const replyText = await reply.text();
    if (name !== STEP_START) await this.cross(caller.userId, `after ${name}`);
    response.writeHead(reply.status).end(replyText);
  }
}

module.exports = { Crossings };
