import { type Model, ModelError, type ModelRequest } from './model';

const TOOL_NAME = 'confirm_connection';

const PROBE: ModelRequest = {
  messages: [{ role: 'user', text: `Call the tool ${TOOL_NAME} with the word "ready".` }],
  tools: [
    {
      name: TOOL_NAME,
      description: 'Confirms that tool calls work.',
      parameters: { type: 'object', properties: { word: { type: 'string' } }, required: ['word'] },
    },
  ],
};

export interface ModelCheck {
  ok: boolean;
  message: string;
}

/** Has the model stream one tool call, which tries the URL, the key, the name and tool support. */
export async function checkModel(model: Model, signal: AbortSignal): Promise<ModelCheck> {
  try {
    const { toolCalls } = await model.reply(PROBE, { signal });
    if (toolCalls.some(({ name }) => name === TOOL_NAME)) {
      return { ok: true, message: `${model.name} answered and called a tool.` };
    }
    const advice = 'llama.cpp needs --jinja; vLLM needs --enable-auto-tool-choice and a parser.';
    return { ok: false, message: `${model.name} answered, but called no tool. ${advice}` };
  } catch (error) {
    if (error instanceof ModelError) return { ok: false, message: error.message };
    if (signal.aborted) return { ok: false, message: `${model.name} did not answer in time.` };
    throw error;
  }
}
