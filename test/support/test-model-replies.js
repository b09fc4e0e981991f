// How the test model sends one step. Beside `text`, `tool` and `args`, a step may have:
//   calls           several `{tool, args}`; `args` given as a string is sent as it is
//   reasoning       sent first, under `reasoningField` (default `reasoning_content`)
//   callStyle       a key of CALL_STYLES
//   finish          the finish reason
//   usage           `{prompt_tokens, completion_tokens}`, sent last with no choices
//   delayMs         the wait before the first token
//   hold            a promise; the reply stops after its text until that settles
//   cut             'closed', 'reset' or 'stalled': how the stream ends before its finish reason
//   status, error, headers   a refusal; `error` without `status` is sent inside the stream
const { setTimeout: sleep } = require('node:timers/promises');

const KEEP_ALIVE_MS = 20;

const halves = (text) => [text.slice(0, text.length / 2), text.slice(text.length / 2)];
const part = (head, name, text) => ({ ...head, function: { name, arguments: text } });

/** The deltas of one call, as different servers cut it up. */
const CALL_STYLES = {
  whole: (head, name, text) => [part(head, name, text)],
  emptyLaterIds: (head, name, text) => [
    part(head, name, ''),
    ...halves(text).map((half) => part({ ...head, id: '' }, '', half)),
  ],
  lateName: (head, name, text) => [
    part(head, undefined, halves(text)[0]),
    part({ index: head.index }, name, halves(text)[1]),
  ],
  noIndex: ({ id }, name, text) => [part({ id }, name, text)],
  sameIndex: ({ id }, name, text) => [part({ id, index: 0 }, name, text)],
  noId: ({ index }, name, text) => [part({ index, id: '' }, name, text)],
  sameId: ({ index }, name, text) => [part({ index, id: 'call_0' }, name, text)],
  noIdNorIndex: (_head, name, text) => [part({}, name, text)],
};

const OVERFLOWS = {
  openai: { status: 400, error: { code: 'context_length_exceeded', message: 'Too long.' } },
  deepseek: { status: 400, error: { message: "This model's maximum context length is 65536" } },
  dashscope: { status: 400, error: { message: 'Range of input length should be [1, 30720]' } },
  llamaCpp: { status: 400, error: { type: 'exceed_context_size_error', message: 'Too long.' } },
  olderLlamaCpp: { status: 500, error: { type: 'exceed_context_size_error', message: 'Long.' } },
  llamaCppInStream: { error: { type: 'exceed_context_size_error', message: 'Too long.' } },
  ark: { status: 400, error: { message: 'Total tokens exceed max message tokens' } },
};

function refuse({ status, headers, error = { message: 'Refused.' } }, response) {
  response.writeHead(status, { 'content-type': 'application/json', ...headers });
  response.end(JSON.stringify({ error }));
}

function cutShort(how, response) {
  if (how === 'closed') return response.end();
  if (how === 'reset') return response.write('', () => response.destroy());
  const keepAlive = setInterval(() => response.write(': keep-alive\n\n'), KEEP_ALIVE_MS);
  response.on('close', () => clearInterval(keepAlive));
}

async function play(step, callId, response) {
  if (step.status) return refuse(step, response);
  const { calls = step.tool ? [step] : [], callStyle = 'whole' } = step;
  const write = (chunk) => response.write(`data: ${JSON.stringify(chunk)}\n\n`);
  const send = (delta, finish_reason = null) =>
    write({ choices: [{ index: 0, delta, finish_reason }] });

  response.writeHead(200, { 'content-type': 'text/event-stream' }).flushHeaders();
  if (step.delayMs) await sleep(step.delayMs);
  for (const half of step.reasoning ? halves(step.reasoning) : []) {
    send({ [step.reasoningField ?? 'reasoning_content']: half });
  }
  if (step.text) send({ content: step.text });
  await step.hold;
  for (const [index, { tool, args = {} }] of calls.entries()) {
    const head = { index, id: index === 0 ? callId : `${callId}_${index}`, type: 'function' };
    const text = typeof args === 'string' ? args : JSON.stringify(args);
    for (const delta of CALL_STYLES[callStyle](head, tool, text)) send({ tool_calls: [delta] });
  }
  if (step.cut) return response.destroyed || cutShort(step.cut, response);

  if (step.error) write({ error: step.error });
  else send({}, step.finish ?? (calls.length > 0 ? 'tool_calls' : 'stop'));
  if (step.usage) write({ choices: [], usage: step.usage });
  response.end('data: [DONE]\n\n');
}

module.exports = { CALL_STYLES, OVERFLOWS, play, refuse };
