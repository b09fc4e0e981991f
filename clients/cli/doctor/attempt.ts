import { type Model, ModelError, type ModelReply } from '#llm/model';

const MAX_OUTPUT_TOKENS = 16;

export interface Attempt {
  reply?: ModelReply;
  error?: ModelError;
  /** How many pieces of the reply came. */
  pieces: number;
}

/** Asks for a short reply. One that is cut off at that length has done all that is asked of it. */
export async function attempt(model: Model, text: string): Promise<Attempt> {
  let pieces = 0;
  try {
    const reply = await model.reply(
      { messages: [{ role: 'user', text }], maxOutputTokens: MAX_OUTPUT_TOKENS },
      { signal: new AbortController().signal, onDelta: () => pieces++ },
    );
    return { reply, pieces };
  } catch (error) {
    if (!(error instanceof ModelError)) throw error;
    return error.partial ? { reply: error.partial, pieces } : { error, pieces };
  }
}
