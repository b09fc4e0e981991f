import { z } from 'zod';
import type { Endpoint } from '#contracts/conversation/model-setup';
import { sdkClientFor } from './sdk-client';

const TIMEOUT_MS = 5000;
const OLLAMA_LOAD_MS = 120_000;
/** What Ollama gives a model unless it is told otherwise. */
const OLLAMA_DEFAULT_WINDOW = 4096;

const tokens = z.int().positive().optional().catch(undefined);

/** Each server has its own field for the window: llama.cpp, vLLM, OpenRouter. */
const listedModel = z
  .object({
    id: z.string(),
    owned_by: z.unknown().optional(),
    meta: z.object({ n_ctx: tokens }).nullish(),
    max_model_len: tokens,
    context_length: tokens,
  })
  .transform(({ id, owned_by, meta, max_model_len, context_length }) => ({
    name: id,
    isOllama: owned_by === 'library',
    windowTokens: meta?.n_ctx ?? max_model_len ?? context_length,
  }));

export type ListedModel = z.output<typeof listedModel>;

const loadedModels = z.object({
  models: z.array(z.object({ name: z.string(), context_length: tokens })),
});

/** Empty if the server has no such list, as not all do. */
export async function listModels(endpoint: Endpoint): Promise<ListedModel[]> {
  const client = await sdkClientFor(endpoint, TIMEOUT_MS);
  try {
    const { data } = await client.models.list({ signal: AbortSignal.timeout(TIMEOUT_MS) });
    return z.array(listedModel).parse(data);
  } catch {
    return [];
  }
}

/** Ollama knows a window only once the model is loaded, which a request with no prompt does. */
async function ollamaWindow(endpoint: Endpoint): Promise<number> {
  const { model } = endpoint;
  const baseUrl = endpoint.baseUrl.replace(/\/v1(\/.*)?$/, '');
  const client = await sdkClientFor({ ...endpoint, baseUrl }, OLLAMA_LOAD_MS);
  const loaded = async (): Promise<{ context_length?: number } | undefined> => {
    const { models } = loadedModels.parse(await client.get('/api/ps', { timeout: TIMEOUT_MS }));
    return models.find(({ name }) => name === model || name === `${model}:latest`);
  };
  const load = (): Promise<unknown> =>
    client.post('/api/generate', { body: { model, stream: false } });
  try {
    const entry = (await loaded()) ?? (await load().then(loaded));
    return entry?.context_length ?? OLLAMA_DEFAULT_WINDOW;
  } catch {
    return OLLAMA_DEFAULT_WINDOW;
  }
}

/** The tokens that a prompt and its reply may have, if the server says. */
export async function windowOf(endpoint: Endpoint): Promise<number | undefined> {
  const listed = await listModels(endpoint);
  const isOllama = new URL(endpoint.baseUrl).port === '11434' || listed.some((one) => one.isOllama);
  if (isOllama) return ollamaWindow(endpoint);
  // llama.cpp answers to any name, with the one model that it has loaded.
  const entry =
    listed.length === 1 ? listed[0] : listed.find(({ name }) => name === endpoint.model);
  return entry?.windowTokens;
}
