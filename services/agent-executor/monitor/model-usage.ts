import { Injectable, Module } from '@nestjs/common';
import { type EntityManager, LessThan } from 'typeorm';
import type { CommandContext, InputOf } from '#contracts/call';
import { BUILT_IN_MODEL } from '#contracts/conversation/built-in-model';
import type { ConversationEvent } from '#contracts/conversation/events';
import { GetModelUsage, type ModelUsage, USAGE_WINDOW_HOURS } from '#contracts/operations';
import { Answers } from '#platform/calls/answers';
import { Clock } from '#platform/clock';
import { contribute } from '#platform/discovery';
import { afterCommit, Database } from '#platform/storage/database';
import { insertIfAbsent } from '#platform/storage/insert-rows';
import { Storage } from '#platform/storage/migration';
import { column, Table } from '#platform/storage/table';
import { metrics } from '#platform/telemetry/metrics';
import { Conversations } from '../conversations/conversations';

const WINDOW_MS = USAGE_WINDOW_HOURS * 3_600_000;

type ModelReplied = Extract<ConversationEvent, { type: 'ModelReplied' }>;

const modelCalls = new Table({
  name: 'model_calls',
  columns: {
    userId: column.integer(),
    eventId: column.key(),
    at: column.integer(),
    durationMs: column.integer(),
    promptTokens: column.integer(),
    completionTokens: column.integer(),
  },
  primaryKey: ['userId', 'eventId'],
  indexes: [['at'], ['userId', 'at']],
});

const modelUsageStorage = Storage.created('model-usage', '2026-12-25', [modelCalls]);

function measure({ model, durationMs = 0, usage }: ModelReplied): void {
  metrics.modelCalls.observe({ model }, durationMs / 1000);
  metrics.modelTokens.inc({ model, kind: 'prompt' }, usage?.promptTokens ?? 0);
  metrics.modelTokens.inc({ model, kind: 'completion' }, usage?.completionTokens ?? 0);
}

/** The latest model calls, for the monitor. They are in a table so that every replica reports the same. */
@Injectable()
class ModelUsageLog {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    conversations: Conversations,
  ) {
    conversations.streams.addProjection(async (manager, { userId, events, envelopes }) => {
      const index = events.findIndex(
        (event) => event.type === 'ModelReplied' && event.model !== BUILT_IN_MODEL,
      );
      const envelope = envelopes[index];
      if (!envelope) return;
      await this.record(
        manager,
        { userId, eventId: envelope.id, at: Date.parse(envelope.time) },
        events[index] as ModelReplied,
      );
    });
  }

  @Answers(GetModelUsage)
  async summarise(
    { everyone }: InputOf<typeof GetModelUsage>,
    { userId }: CommandContext,
  ): Promise<ModelUsage> {
    const [row] = await this.database.use((manager) =>
      manager.query<[Record<keyof ModelUsage, string | number | null>]>(
        `SELECT COUNT(*) AS calls, AVG(durationMs) AS mean_latency_ms,
           SUM(promptTokens) AS prompt_tokens, SUM(completionTokens) AS completion_tokens
         FROM ${this.database.nameOf(modelCalls)} WHERE at >= ? ${everyone ? '' : 'AND userId = ?'}`,
        everyone ? [this.windowStart()] : [this.windowStart(), userId],
      ),
    );
    return {
      calls: Number(row.calls),
      mean_latency_ms:
        row.mean_latency_ms === null ? null : Math.round(Number(row.mean_latency_ms)),
      prompt_tokens: Number(row.prompt_tokens),
      completion_tokens: Number(row.completion_tokens),
    };
  }

  private async record(
    manager: EntityManager,
    key: { userId: number; eventId: string; at: number },
    reply: ModelReplied,
  ): Promise<void> {
    const { promptTokens = 0, completionTokens = 0 } = reply.usage ?? reply.estimatedUsage ?? {};
    const row = {
      ...key,
      durationMs: reply.durationMs ?? 0,
      promptTokens,
      completionTokens,
    };
    await insertIfAbsent(manager, modelCalls, row);
    await manager.delete(modelCalls, { userId: key.userId, at: LessThan(this.windowStart()) });
    afterCommit(manager, () => measure(reply));
  }

  private windowStart(): number {
    return this.clock.now().getTime() - WINDOW_MS;
  }
}

@Module({ providers: [ModelUsageLog, ...contribute(modelUsageStorage)] })
export class MonitorModule {}
