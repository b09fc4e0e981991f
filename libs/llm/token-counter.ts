import { hash } from 'node:crypto';
import { join } from 'node:path';
import { LRUCache } from 'lru-cache';
import { WorkerPool } from '#platform/workers/worker-pool';
import type { TokenTasks } from './tokens.worker';

const MAX_REMEMBERED_COUNTS = 50_000;
const ASCII_CHARACTERS_PER_TOKEN = 4;
/** Chinese takes three bytes a character, two more than ASCII, and about one token. */
const EXTRA_BYTES_PER_TOKEN = 2;

export interface TokenCounter {
  count(texts: string[]): Promise<number[]>;
  /** Never below `count`, and at hand at once. */
  upperBound(text: string): number;
}

const digestOf = (text: string): string => hash('sha1', text, 'base64');

/** Counts each text once, however many requests it is part of. */
export function rememberingCounter(countAll: TokenCounter['count']): TokenCounter {
  let known: LRUCache<string, number> | undefined;
  return {
    // No token is shorter than a byte.
    upperBound: (text) => known?.get(digestOf(text)) ?? Buffer.byteLength(text),

    async count(texts) {
      const cache = (known ??= new LRUCache({ max: MAX_REMEMBERED_COUNTS }));
      const entries = texts.map((text) => {
        const digest = digestOf(text);
        return { text, digest, tokens: cache.get(digest) };
      });
      const unknown = entries.filter(({ tokens }) => tokens === undefined);
      const counts = unknown.length > 0 ? await countAll(unknown.map(({ text }) => text)) : [];
      for (const [index, entry] of unknown.entries()) {
        entry.tokens = counts[index];
        cache.set(entry.digest, entry.tokens);
      }
      return entries.map(({ tokens = 0 }) => tokens);
    },
  };
}

/** The thread starts with the first count and ends when idle, and the encoding's memory with it. */
const thread = new WorkerPool<TokenTasks>({
  script: join(__dirname, 'tokens.worker.js'),
  activity: 'Counting tokens',
  threads: 1,
  maxHeapMb: 256,
  deadlineMs: 120_000,
  idleLifetimeMs: 600_000,
});

/** Runs take turns by themselves: each waits for its count, and a user has only a few at once. */
export const tiktokenCounter = rememberingCounter((texts) =>
  thread.run('count', texts, { userId: 0 }),
);

export function estimateTokens(text: string): number {
  const wide = (Buffer.byteLength(text) - text.length) / EXTRA_BYTES_PER_TOKEN;
  return Math.ceil(wide + (text.length - wide) / ASCII_CHARACTERS_PER_TOKEN);
}

/** For where no provider reads the text, so that tiktoken is never loaded. */
export const estimatingCounter: TokenCounter = {
  count: (texts) => Promise.resolve(texts.map(estimateTokens)),
  upperBound: estimateTokens,
};

export async function tokensIn(text: string, counter: TokenCounter): Promise<number> {
  const [tokens = 0] = await counter.count([text]);
  return tokens;
}
