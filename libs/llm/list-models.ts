import { z } from 'zod';
import type { Endpoint } from '#contracts/conversation/model-setup';
import { clientFor } from './openai-model';

const TIMEOUT_MS = 10_000;

const tokens = z.int().positive().optional().catch(undefined);

/** Each server has its own field for the window: llama.cpp, vLLM, OpenRouter. */
const listedModel = z
  .object({
    id: z.string(),
    meta: z.object({ n_ctx: tokens }).nullish(),
    max_model_len: tokens,
    context_length: tokens,
  })
  .transform(({ id, meta, max_model_len, context_length }) => ({
    name: id,
    windowTokens: meta?.n_ctx ?? max_model_len ?? context_length,
  }));

export type ListedModel = z.output<typeof listedModel>;

/** Empty if the server has no such list, as not all do. */
export async function listModels(endpoint: Endpoint): Promise<ListedModel[]> {
  const client = await clientFor(endpoint, TIMEOUT_MS);
  try {
    const { data } = await client.models.list({ signal: AbortSignal.timeout(TIMEOUT_MS) });
    return z.array(listedModel).parse(data);
  } catch {
    return [];
  }
}
