import { Injectable, Logger } from '@nestjs/common';
import { z } from 'zod';
import { Embeddings, similarity } from '#llm/embeddings';
import { Clock } from '#platform/clock';
import type { JobQueue } from '#platform/leases/job-queue';
import { Jobs } from '#platform/leases/jobs';
import { setting, Settings } from '#platform/settings';
import { Database } from '#platform/storage/database';
import { MemoryStore } from './memory-store';
import { type MemoryItem, memoryItems } from './memory-tables';

/** DashScope takes no more in one request. */
const BATCH_SIZE = 10;
const BATCH_DEADLINE_MS = 60_000;
const PAUSE_AFTER_FAILURE_MS = 30_000;

const vectorSettings = {
  EMBEDDING_MIN_SIMILARITY: z.coerce.number().min(0).max(1).default(0.35),
  /** For a query, on which the student is waiting. */
  EMBEDDING_DEADLINE_MS: setting.integer(1, BATCH_DEADLINE_MS).default(1500),
};

const encoded = (vector: Float32Array): string => Buffer.from(vector.buffer).toString('base64');
const decoded = (text: string): Float32Array =>
  new Float32Array(Uint8Array.from(Buffer.from(text, 'base64')).buffer);

/** Finds items by meaning, where an embeddings endpoint is set. Without one it finds nothing. */
@Injectable()
export class MemoryVectors {
  private readonly logger = new Logger(MemoryVectors.name);
  private readonly embeddings: Embeddings | undefined;
  private readonly minSimilarity: number;
  private readonly queryDeadlineMs: number;
  private readonly queue: JobQueue<null>;
  private pausedUntil = 0;

  constructor(
    private readonly store: MemoryStore,
    private readonly database: Database,
    private readonly clock: Clock,
    jobs: Jobs,
    settings: Settings,
  ) {
    const embeddings = (this.embeddings = Embeddings.from(settings));
    const given = settings.read(vectorSettings);
    this.minSimilarity = given.EMBEDDING_MIN_SIMILARITY;
    this.queryDeadlineMs = given.EMBEDDING_DEADLINE_MS;
    this.queue = jobs.queue('embeddings');
    if (!embeddings) return;
    jobs.work(this.queue, {
      slots: 2,
      maxAttempts: 5,
      run: ({ userId }, signal) => this.embedMissing(userId, embeddings, signal),
    });
  }

  /** Has the user's new and edited items embedded in the background. */
  async refresh(userId: number): Promise<void> {
    if (!this.embeddings) return;
    const job = { id: String(userId), userId, payload: null };
    await this.database.use((manager) => this.queue.put(manager, job));
  }

  /** Nearest first. While the endpoint fails it is left alone, and words alone find items. */
  async nearest(query: string, items: MemoryItem[]): Promise<MemoryItem[]> {
    const { embeddings } = this;
    if (!embeddings || this.clock.now().getTime() < this.pausedUntil) return [];

    const [wanted] = await embeddings
      .embed([query], AbortSignal.timeout(this.queryDeadlineMs))
      .catch((error: unknown) => this.pause(error));
    if (!wanted) return [];

    const stale = items.find(({ vectorModel }) => vectorModel !== embeddings.model);
    if (stale) await this.refresh(stale.userId);
    return items
      .filter(({ vectorModel }) => vectorModel === embeddings.model)
      .map((item) => ({ item, cosine: similarity(wanted, decoded(item.vector ?? '')) }))
      .filter(({ cosine }) => cosine >= this.minSimilarity)
      .sort((a, b) => b.cosine - a.cosine)
      .map(({ item }) => item);
  }

  private pause(error: unknown): [] {
    this.logger.warn('The embeddings endpoint failed, so memory is searched by words', error);
    this.pausedUntil = this.clock.now().getTime() + PAUSE_AFTER_FAILURE_MS;
    return [];
  }

  private async embedMissing(
    userId: number,
    embeddings: Embeddings,
    signal: AbortSignal,
  ): Promise<void> {
    const { model: vectorModel } = embeddings;
    const missing = (await this.store.items(userId)).filter(
      (item) => item.vectorModel !== vectorModel,
    );

    for (let first = 0; first < missing.length; first += BATCH_SIZE) {
      const batch = missing.slice(first, first + BATCH_SIZE);
      const deadline = AbortSignal.any([signal, AbortSignal.timeout(BATCH_DEADLINE_MS)]);
      const vectors = (
        await embeddings.embed(
          batch.map(({ text }) => text),
          deadline,
        )
      ).map(encoded);
      await this.database.use(async (manager) => {
        for (const [index, { id, text }] of batch.entries()) {
          // An item that was edited meanwhile no longer has this text, and waits for the next job.
          await manager.update(
            memoryItems,
            { userId, id, text },
            { vector: vectors[index], vectorModel },
          );
        }
      });
    }
  }
}
