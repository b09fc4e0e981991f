import { z } from 'zod';
import { setting, type Settings } from '#platform/settings';
import { endpointSettings } from './provider';

const embeddingSettings = {
  EMBEDDING_MODEL: z.string().max(200).optional(),
  EMBEDDING_BASE_URL: setting.httpUrl().optional(),
  EMBEDDING_API_KEY: z.string().optional(),
  ...endpointSettings,
};

const embeddingsReply = z.object({
  data: z.array(z.object({ index: z.int().default(0), embedding: z.array(z.number()).min(1) })),
});

function unitVector(values: number[]): Float32Array {
  const length = Math.hypot(...values) || 1;
  return Float32Array.from(values, (value) => value / length);
}

/** The cosine of two unit vectors. Those of different models are not alike at all. */
export function similarity(a: Float32Array, b: Float32Array): number {
  if (a.length !== b.length) return 0;
  return a.reduce((total, value, index) => total + value * (b[index] ?? 0), 0);
}

/** Any endpoint that speaks OpenAI's embeddings protocol. */
export class Embeddings {
  private constructor(
    readonly model: string,
    private readonly baseUrl: string,
    private readonly apiKey: string | undefined,
  ) {}

  /** The chat endpoint's key goes to the chat endpoint only. */
  static from(settings: Settings): Embeddings | undefined {
    const given = settings.read(embeddingSettings);
    if (given.EMBEDDING_MODEL === undefined) return undefined;
    const baseUrl = given.EMBEDDING_BASE_URL ?? given.OPENAI_BASE_URL;
    const sharedKey = baseUrl === given.OPENAI_BASE_URL ? given.OPENAI_API_KEY : undefined;
    return new Embeddings(given.EMBEDDING_MODEL, baseUrl, given.EMBEDDING_API_KEY ?? sharedKey);
  }

  /** One unit vector per text. */
  async embed(texts: string[], signal: AbortSignal): Promise<Float32Array[]> {
    const response = await fetch(`${this.baseUrl.replace(/\/+$/, '')}/embeddings`, {
      method: 'POST',
      headers: {
        'content-type': 'application/json',
        ...(this.apiKey && { authorization: `Bearer ${this.apiKey}` }),
      },
      body: JSON.stringify({ model: this.model, input: texts, encoding_format: 'float' }),
      signal,
    });
    if (!response.ok) {
      await response.body?.cancel();
      throw new Error(`The embeddings endpoint answered HTTP ${response.status} for ${this.model}`);
    }
    const { data } = embeddingsReply.parse(await response.json());
    if (data.length !== texts.length) {
      throw new Error(
        `The embeddings endpoint gave ${data.length} vectors for ${texts.length} texts`,
      );
    }
    return data.sort((a, b) => a.index - b.index).map(({ embedding }) => unitVector(embedding));
  }
}
