import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { ConversationEvent } from '#contracts/conversation/events';
import { Refusal } from '#contracts/refusal';
import type { Model } from '#llm/model';
import type { Commit } from '#platform/event-store/commit';
import type { JobQueue } from '#platform/leases/job-queue';
import { Jobs } from '#platform/leases/jobs';
import { Database } from '#platform/storage/database';
import { insertIfAbsent } from '#platform/storage/insert-rows';
import type { Conversation } from '../conversations/conversation';
import { Conversations } from '../conversations/conversations';
import { AgentModels } from '../models/agent-models';
import { TokenQuota } from '../models/token-quota';
import { MemoryRetrieval } from './memory-retrieval';
import { isMemoryOn, MemoryStore } from './memory-store';
import { type InboxRow, memoryInbox, type MemoryItem } from './memory-tables';
import { MemoryVectors } from './memory-vectors';
import { type Review, reviewByModel, unreviewed } from './model-review';

/** The known items that the model may find contradicted: the most related, then the newest. */
const MAX_ITEMS_COMPARED = 30;

type InboxKey = Pick<InboxRow, 'conversationId' | 'step'>;

/** Learns from what users wrote, once the run is over and the model is free. */
@Injectable()
export class MemoryWorker {
  private readonly queue: JobQueue<InboxKey>;

  constructor(
    private readonly database: Database,
    private readonly models: AgentModels,
    private readonly quota: TokenQuota,
    private readonly store: MemoryStore,
    private readonly retrieval: MemoryRetrieval,
    private readonly vectors: MemoryVectors,
    conversations: Conversations,
    jobs: Jobs,
  ) {
    this.queue = jobs.queue('memory');
    conversations.streams.addProjection((manager, commit) => this.enqueue(manager, commit));
    jobs.work(this.queue, {
      slots: 4,
      slotsPerUser: 1,
      maxAttempts: 3,
      run: ({ payload }, signal) => this.learn(payload, (row) => this.review(row, signal)),
      giveUp: ({ payload }) =>
        this.learn(payload, (row) => Promise.resolve(unreviewed(row.statements))),
    });
  }

  private async enqueue(
    manager: EntityManager,
    {
      key: conversationId,
      userId,
      events,
      envelopes,
      after,
    }: Commit<Conversation, ConversationEvent>,
  ): Promise<void> {
    const { request } = after.transcript;
    const ended = envelopes[events.findIndex(({ type }) => type === 'RunEnded')];
    const statements = after.run?.remembered;
    if (!request || !ended || !statements || !(await isMemoryOn(manager, userId))) return;

    const payload = { conversationId, step: request.id };
    const row = { ...payload, userId, statements, saidAt: Date.parse(ended.time) };
    await insertIfAbsent(manager, memoryInbox, row);
    await this.queue.add(manager, { id: `${conversationId}/${request.id}`, userId, payload });
  }

  private async learn(key: InboxKey, review: (row: InboxRow) => Promise<Review>): Promise<void> {
    const row = await this.database.use((manager) => manager.findOneBy(memoryInbox, key));
    if (!row) return;
    const { findings, usage } = await review(row);
    await this.store.learn(row, findings);
    if (findings.length > 0) await this.vectors.refresh(row.userId);
    await this.quota.spend(row.userId, usage);
  }

  private async review({ userId, statements }: InboxRow, signal: AbortSignal): Promise<Review> {
    const [model, items] = [await this.modelFor(userId), await this.store.items(userId)];
    if (!model || items.length === 0) return unreviewed(statements);

    const said = statements.map(({ text }) => text).join('\n');
    const related = await this.retrieval.relevantTo(said, userId, MAX_ITEMS_COMPARED);
    const isOther = (item: MemoryItem): boolean => !related.some(({ id }) => id === item.id);
    const others = items.filter(isOther);
    const known = [...related, ...others].slice(0, MAX_ITEMS_COMPARED);
    return reviewByModel(statements, known, { model, signal });
  }

  /** Patterns alone find contradictions where there is no model, or the user's quota is spent. */
  private async modelFor(userId: number): Promise<Model | undefined> {
    try {
      await this.quota.check(userId);
    } catch (error) {
      if (error instanceof Refusal) return undefined;
      throw error;
    }
    return this.models.forChores();
  }
}
