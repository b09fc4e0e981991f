const assert = require('node:assert/strict');
const { eventually } = require('./eventually');
const { framesOf } = require('./student');

/** A whole second, since reminders are due in whole seconds. */
const inSeconds = (seconds) =>
  new Date((Math.floor(Date.now() / 1000) + seconds) * 1000).toISOString();

const remind = (student, title, start = inSeconds(0), fields = {}) =>
  student.ok('POST', '/calendar/events', { title, start, reminder_offset_minutes: [0], ...fields });

/** Waits until the inbox holds just these titles, in any order, and gives its reminders. */
function inboxWith(student, titles) {
  return eventually(async () => {
    const { reminders } = await student.ok('GET', '/reminders/inbox');
    assert.deepEqual([...reminders].map(({ title }) => title).sort(), [...titles].sort());
    return reminders;
  });
}

async function openFeed(student, lastEventId) {
  const closer = new AbortController();
  const headers = lastEventId && { 'last-event-id': lastEventId };
  const response = await student.send('GET', '/events', undefined, {
    headers,
    signal: closer.signal,
  });
  const frames = framesOf(response);
  return {
    /** Reads on through the next frame of this kind, or to the end of the stream. */
    async through(event) {
      const read = [];
      while (read.at(-1)?.event !== event) {
        const { done, value } = await frames.next();
        if (done) break;
        read.push(value);
      }
      return read;
    },
    close: () => closer.abort(),
  };
}

module.exports = { inboxWith, inSeconds, openFeed, remind };
