import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { CompactionView, RoundStats } from '#contracts/conversation/context-stats';
import type { ConversationEvent } from '#contracts/conversation/events';
import type { Commit } from '#platform/event-store/commit';
import type { Conversation } from '../../conversations/conversation';
import { Conversations } from '../../conversations/conversations';
import { type Measurement, reportedRatio, totalOf } from '../../conversations/meter';
import { compactionRows, roundRows } from '../context-tables';

type CompactionChanges = Partial<CompactionView>;

const UNWRITTEN = { tokens_after: null, summary: null, method: null, note: null };

function roundStatsOf(measurement: Measurement, round: number, at: string): RoundStats {
  const ratio = reportedRatio(measurement);
  const scaled = (tokens: number): number => Math.floor(tokens * (ratio ?? 1));
  const { msg0, msg1, msg2, msg3 } = measurement.parts;
  const parts = { msg0: scaled(msg0), msg1: scaled(msg1), msg2: scaled(msg2), msg3: scaled(msg3) };
  // The fixed prompt takes what rounding left over, so the parts add up to the provider's count.
  if (ratio) parts.msg0 += (measurement.reportedTokens ?? 0) - totalOf(parts);

  const { budget } = measurement;
  return { ...parts, total: totalOf(parts), budget, round, reported: ratio !== undefined, at };
}

function compactionChanges(event: ConversationEvent): CompactionChanges | undefined {
  switch (event.type) {
    case 'ResultsMasked':
    case 'StepsDropped':
      return {
        ...UNWRITTEN,
        kind: event.type === 'ResultsMasked' ? 'mask' : 'drop',
        status: 'applied',
        through_step: event.through,
        tokens_before: event.tokensBefore,
        tokens_after: event.tokensAfter,
      };
    case 'BudgetExceeded': {
      const { scope: kind, through, tokensBefore } = event;
      const status = 'pending';
      return { ...UNWRITTEN, kind, status, through_step: through, tokens_before: tokensBefore };
    }
    case 'SummaryReceived': {
      const { through, summary, method, note = null } = event;
      return { status: 'written', through_step: through, summary, method, note };
    }
    case 'SummaryAdopted':
      return {
        status: 'applied',
        tokens_before: event.tokensBefore,
        tokens_after: event.tokensAfter,
      };
    default:
      return undefined;
  }
}

/** A commit holds at most one round and one compaction event. */
async function project(
  manager: EntityManager,
  { key, userId, events, envelopes, before, after }: Commit<Conversation, ConversationEvent>,
): Promise<void> {
  const { meter, compactionCount, pending = before.transcript.pending } = after.transcript;
  const at = envelopes[0]?.time ?? '';

  for (const event of events) {
    if (event.type === 'PromptMeasured') {
      const stats = roundStatsOf(event, meter.rounds, at);
      await manager.insert(roundRows, { conversationId: key, id: meter.rounds, userId, stats });
    }
    const changes = compactionChanges(event);
    if (!changes) continue;

    const needsNoSummary = changes.kind === 'mask' || changes.kind === 'drop';
    const id = needsNoSummary ? compactionCount : (pending?.id ?? compactionCount);
    const row = await manager.findOneBy(compactionRows, { conversationId: key, id });
    const view = { id, at, ...row?.view, ...changes } as CompactionView;
    if (row) await manager.update(compactionRows, { conversationId: key, id }, { view });
    else await manager.insert(compactionRows, { conversationId: key, id, userId, view });
  }
}

/** Stores the size of every round and the course of every compaction, with their events. */
@Injectable()
export class StatsProjection {
  constructor(conversations: Conversations) {
    conversations.streams.addReadModel({
      name: 'context-stats',
      project,
      async clear(manager, { key: conversationId }) {
        await manager.delete(roundRows, { conversationId });
        await manager.delete(compactionRows, { conversationId });
      },
    });
  }
}
