import type { ModelMessage } from '#contracts/conversation/messages';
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

/** Has the model call a tool and read its result, as some providers refuse only the second step. */
export async function checkModel(model: Model, signal: AbortSignal): Promise<ModelCheck> {
  try {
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
    const advice = 'llama.cpp needs --jinja; vLLM needs --enable-auto-tool-choice and a parser.';
    return { ok: false, message: `${model.name} answered, but called no tool. ${advice}` };
  } catch (error) {
    if (error instanceof ModelError) return { ok: false, message: error.message };
    if (signal.aborted) return { ok: false, message: `${model.name} did not answer in time.` };
    throw error;
  }
}
