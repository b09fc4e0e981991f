// A Chat Completions endpoint that plays a script. It tests our code and says nothing about real models.
const { once } = require('node:events');
const { createServer } = require('node:http');
const { json } = require('node:stream/consumers');
const { play, refuse } = require('./test-model-replies');

function hasUnpairedCall(messages) {
  const open = new Set();
  for (const message of messages) {
    if (message.role === 'tool' ? !open.delete(message.tool_call_id) : open.size > 0) return true;
    for (const call of message.tool_calls ?? []) open.add(call.id);
  }
  return open.size > 0;
}

const repeatsUser = (messages) =>
  messages.some(({ role }, index) => role === 'user' && messages[index - 1]?.role === 'user');

function isJson(text) {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/** What a strict provider would refuse the request with, if anything. */
function objectionTo(body, headers, demands) {
  const { apiKey, modelName, reasoningBack, without = [] } = demands;
  const error = (status, message, code) => ({ status, error: { message, code } });
  const callers = body.messages.filter((message) => message.tool_calls);
  const calls = callers.flatMap((message) => message.tool_calls);
  const unwanted = without.find((field) => JSON.stringify(body).includes(`"${field}":`));

  if (apiKey && headers.authorization !== `Bearer ${apiKey}`) {
    return error(401, `Incorrect API key provided: ${headers.authorization}`, 'invalid_api_key');
  }
  if (modelName && body.model !== modelName) {
    return error(404, `The model \`${body.model}\` does not exist`, 'model_not_found');
  }
  if (hasUnpairedCall(body.messages)) return error(400, 'tool calls and results do not pair up');
  if (repeatsUser(body.messages)) return error(400, 'user and assistant roles must alternate');
  if (calls.some((call) => !call.id || !isJson(call.function.arguments))) {
    return error(400, 'a tool call needs an id and JSON arguments');
  }
  if (reasoningBack && callers.some((message) => message.reasoning_content === undefined)) {
    return error(400, 'The reasoning_content in the thinking mode must be passed back');
  }
  return unwanted && error(400, `Unrecognized request argument supplied: ${unwanted}`);
}

/**
 * Requests that offer tools take their steps from `script`, or from `agent(body)` if that is
 * replaced. All others (titles, summaries, memory) are answered by `aside`. A step is `{text}` or
 * `{tool, args}`; test-model-replies.js lists the quirks that it can have.
 */
async function startModel() {
  const model = {
    script: [],
    /** Every body. */
    requests: [],
    /** The bodies of the requests that are still open. */
    open: new Set(),
    /** The messages of the provider's own refusals. */
    refusals: [],
    /** `apiKey`, `modelName`, `reasoningBack`, and `without`, a list of fields to refuse. */
    demands: {},
    /** Stated in the list of models, if given. */
    windowTokens: undefined,
    agent: () => model.script.shift() ?? { text: 'Done.' },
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
    if (request.url === '/v1/models' && model.windowTokens) {
      const data = [{ id: 'scripted', max_model_len: model.windowTokens }];
      return response
        .writeHead(200, { 'content-type': 'application/json' })
        .end(JSON.stringify({ data }));
    }
    if (request.url !== '/v1/chat/completions') return response.writeHead(404).end();
    const body = await json(request).catch(() => undefined);
    if (!body) return response.destroy();
    const callId = `call_${model.requests.push(body)}`;
    model.open.add(body);
    response.on('close', () => model.open.delete(body));

    const objection = objectionTo(body, request.headers, model.demands);
    if (objection) {
      model.refusals.push(objection.error.message);
      return refuse(objection, response);
    }
    const step = await (body.tools ? model.agent(body) : model.aside(body));
    await play(step, callId, response);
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
