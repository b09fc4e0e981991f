import { Injectable } from '@nestjs/common';
import { compactionCatalog, type SummaryWritten } from '#contracts/conversation/context';
import type { Envelope } from '#contracts/envelope';
import { Topics } from '#contracts/topics';
import { Outbox } from '#platform/bus/outbox';
import { Clock } from '#platform/clock';
import { Database } from '#platform/storage/database';
import { Storage } from '#platform/storage/migration';
import { column, Table } from '#platform/storage/table';

/** It holds no text, so nothing of a deleted conversation stays in this service. */
const answered = new Table({
  name: 'answered',
  columns: {
    conversationId: column.key(64),
    userId: column.integer(),
    /** The position, in the conversation's stream, of the last `BudgetExceeded` answered. */
    requestSeq: column.integer(),
    summaryCount: column.integer(),
  },
  primaryKey: ['conversationId'],
  indexes: [['userId']],
});

export const answerStorage = Storage.created('answered', '2026-12-25', [answered]);

export interface RequestId {
  conversationId: string;
  userId: number;
  requestSeq: number;
}

/** Publishes summaries, and knows which requests have had theirs. */
@Injectable()
export class PublishedSummaries {
  constructor(
    private readonly database: Database,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  async hasAnswered({ conversationId, requestSeq }: RequestId): Promise<boolean> {
    const row = await this.database.use((manager) =>
      manager.findOneBy(answered, { conversationId }),
    );
    return row !== null && row.requestSeq >= requestSeq;
  }

  publish(request: RequestId, event: SummaryWritten): Promise<void> {
    const { conversationId, userId, requestSeq } = request;
    return this.database.transaction(async (manager) => {
      const row = await manager.findOneBy(answered, { conversationId });
      if (row && row.requestSeq >= requestSeq) return;

      const summaryCount = (row?.summaryCount ?? 0) + 1;
      if (row) await manager.update(answered, { conversationId }, { requestSeq, summaryCount });
      else await manager.insert(answered, { conversationId, userId, requestSeq, summaryCount });
      const envelope = this.envelopeOf(request, event, summaryCount);
      await this.outbox.add(manager, [{ topic: Topics.summaryWritten, envelope }]);
    });
  }

  private envelopeOf(request: RequestId, event: SummaryWritten, position: number): Envelope {
    const { type, ...data } = compactionCatalog.check(event);
    const subject = `summaries-${request.conversationId}`;
    return {
      specversion: '1.0',
      id: `${subject}/${position}`,
      source: '/termwise/compaction',
      type,
      subject,
      time: this.clock.now().toISOString(),
      datacontenttype: 'application/json',
      schemaversion: compactionCatalog.versionOf(type),
      streamseq: position,
      userid: request.userId,
      actor: 'system',
      commandid: `${request.conversationId}/${request.requestSeq}`,
      commandname: 'WriteSummary',
      commandend: position,
      data,
    };
  }
}
