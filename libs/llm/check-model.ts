import type { ModelMessage } from '#contracts/conversation/messages';
import type { TestFailure } from '#contracts/conversation/model-setup';
import { type Culprit, type Model, ModelError, type ModelRequest } from './model';

const TOOL_NAME = 'confirm_connection';

const WORD = { type: 'object', properties: { word: { type: 'string' } }, required: ['word'] };

const PROBE: ModelRequest = {
  messages: [{ role: 'user', text: `Call the tool ${TOOL_NAME} with the word "ready".` }],
  tools: [
    {
      name: TOOL_NAME,
      description: 'Confirms that tool calls work.',
      parameters: WORD,
    },
  ],
};

export interface ModelCheck {
  ok: boolean;
  message: string;
  cause?: TestFailure;
}

const CAUSES: Record<Culprit, TestFailure> = {
  key: 'model-key',
  model: 'model-unknown',
  credit: 'model-credit',
  stream: 'model-unfit',
};

const failed = (cause: TestFailure, message: string): ModelCheck => ({ ok: false, message, cause });

async function checkSchema(model: Model, signal: AbortSignal): Promise<ModelCheck> {
  const messages: ModelMessage[] = [{ role: 'user', text: 'Give the word "ready".' }];
  const { text } = await model.reply({ messages, replySchema: WORD, thinking: false }, { signal });
  return /^\s*\{\s*"word"/.test(text)
    ? { ok: true, message: `${model.name} filled in a JSON schema.` }
    : failed('model-unfit', `${model.name} answered, but its server ignored the JSON schema.`);
}

/** Some providers refuse only the second step, in which the result is sent. */
async function checkTools(model: Model, signal: AbortSignal): Promise<ModelCheck> {
  const { text, reasoning, toolCalls } = await model.reply(PROBE, { signal });
  if (toolCalls.some(({ name }) => name === TOOL_NAME)) {
    const messages: ModelMessage[] = [
      ...PROBE.messages,
      { role: 'assistant', text, reasoning, toolCalls },
      ...toolCalls.map(({ id }) => ({ role: 'tool' as const, callId: id, text: 'Confirmed.' })),
    ];
    await model.reply({ ...PROBE, messages }, { signal });
    return { ok: true, message: `${model.name} called a tool and read its result.` };
  }
  const advice =
    'llama.cpp needs --jinja; vLLM needs --enable-auto-tool-choice and a parser. A small model needs no tools if it is set up as one.';
  return failed('model-unfit', `${model.name} answered, but called no tool. ${advice}`);
}

/** Tries what Termwise will ask of the model, and with it the URL, the key and the name. */
export async function checkModel(
  model: Model,
  { isSmall }: { isSmall?: boolean },
  signal: AbortSignal,
): Promise<ModelCheck> {
  try {
    return await (isSmall ? checkSchema : checkTools)(model, signal);
  } catch (error) {
    if (error instanceof ModelError)
      return failed(error.culprit ? CAUSES[error.culprit] : 'model-address', error.message);
    if (signal.aborted) return failed('model-unreachable', `${model.name} did not answer in time.`);
    throw error;
  }
}
