const { allFramesOf, cardsOf, framesOf, shownText } = require('./student');

/** A promise for a step's `hold`, with the function that lets the reply go on. */
function gate() {
  let open;
  const hold = new Promise((resolve) => (open = resolve));
  return { hold, open };
}

/** Sends a message and reads until `words` are shown. `rest` reads on; `leave` hangs up. */
async function chatUntil(student, words, body) {
  const response = await student.send('POST', '/agent/chat', { message: 'Hello', ...body });
  const frames = framesOf(response);
  const seen = [];
  while (!shownText(seen).includes(words)) {
    const { value, done } = await frames.next();
    if (done) throw new Error(`The stream ended without "${words}": ${JSON.stringify(seen)}`);
    seen.push(value);
  }
  return {
    id: response.headers.get('x-conversation-id'),
    seen,
    leave: () => frames.return(),
    async rest() {
      const all = [...seen];
      for await (const frame of frames) all.push(frame);
      return all;
    },
  };
}

/** The frames that a client has after it resumes a stream of which it had `seen` some. */
async function resume(student, id, seen = []) {
  const headers = seen.length > 0 ? { 'last-event-id': seen.at(-1).id } : {};
  const path = `/agent/stream?conversation_id=${id}`;
  return [...seen, ...(await allFramesOf(await student.send('GET', path, undefined, { headers })))];
}

const historyOf = (student, id) =>
  student.ok('GET', `/agent/conversation-history?conversation_id=${id}`);
const statusesOf = (frames) => cardsOf(frames, 'status').map(({ status }) => status.code);
const errorOf = (frames) => frames.find(({ json }) => json?.error)?.json.error;

module.exports = { chatUntil, errorOf, gate, historyOf, resume, statusesOf };
