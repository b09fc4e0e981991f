// A Chat Completions endpoint that plays a script. It tests our code and says nothing about real models.
const { once } = require('node:events');
const { createServer } = require('node:http');
const { json } = require('node:stream/consumers');

function hasUnpairedCall(messages) {
  const open = new Set();
  for (const message of messages) {
    if (message.role === 'tool' ? !open.delete(message.tool_call_id) : open.size > 0) return true;
    for (const call of message.tool_calls ?? []) open.add(call.id);
  }
  return open.size > 0;
}

function play(step, callId, response) {
  const send = (delta, finish_reason = null) =>
    response.write(
      `data: ${JSON.stringify({ choices: [{ index: 0, delta, finish_reason }] })}\n\n`,
    );
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  if (step.text) send({ content: step.text });
  if (step.tool) {
    const call = { name: step.tool, arguments: JSON.stringify(step.args ?? {}) };
    send({ tool_calls: [{ index: 0, id: callId, type: 'function', function: call }] });
  }
  send({}, step.tool ? 'tool_calls' : 'stop');
  response.end('data: [DONE]\n\n');
}

/**
 * Requests that offer tools take their steps, `{text}` or `{tool, args}`, from `script`. All others
 * (titles, summaries, memory) are answered by `aside`. `requests` keeps every body.
 */
async function startModel() {
  const model = {
    script: [],
    requests: [],
    aside: () => ({ text: 'Revision' }),
    agentRequests: () => model.requests.filter(({ tools }) => tools),
    /** The text of the latest tool result that the agent was shown. */
    lastToolResult: () =>
      model
        .agentRequests()
        .at(-1)
        .messages.findLast(({ role }) => role === 'tool').content,
  };
  const server = createServer(async (request, response) => {
    if (!request.url.endsWith('/chat/completions')) return response.writeHead(404).end();
    const body = await json(request);
    const callId = `call_${model.requests.push(body)}`;
    if (hasUnpairedCall(body.messages)) {
      return response
        .writeHead(400)
        .end('{"error":{"message":"tool calls and results do not pair up"}}');
    }
    const step = body.tools ? (model.script.shift() ?? { text: 'Done.' }) : await model.aside(body);
    play(step, callId, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  model.settings = {
    OPENAI_BASE_URL: `http://127.0.0.1:${server.address().port}/v1`,
    OPENAI_MODEL: 'scripted',
  };
  model.stop = () => server.close().closeAllConnections();
  return model;
}

module.exports = { startModel };
