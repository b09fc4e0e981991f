import { Injectable } from '@nestjs/common';
import { Between } from 'typeorm';
import type { CommandContext, InputOf, OutputOf } from '#contracts/call';
import { GetContextStats, type RoundStats } from '#contracts/conversation/context-stats';
import { Cache } from '#platform/cache/cache';
import { Answers } from '#platform/calls/answers';
import { Database } from '#platform/storage/database';
import { Conversations } from '../../conversations/conversations';
import { compactionRows, roundRows } from '../context-tables';

const MAX_ROUNDS_LISTED = 100;
const MAX_COMPACTIONS_LISTED = 100;
const CACHE_LIFETIME_MS = 600_000;

@Injectable()
export class StatsHandler {
  constructor(
    private readonly conversations: Conversations,
    private readonly database: Database,
    private readonly cache: Cache,
  ) {}

  @Answers(GetContextStats)
  async stats(
    { conversation_id: conversationId }: InputOf<typeof GetContextStats>,
    context: CommandContext,
  ): Promise<OutputOf<typeof GetContextStats>> {
    const { transcript } = await this.conversations.get(conversationId, context);
    const rounds = await this.roundsThrough(conversationId, transcript.meter.rounds);
    const latest = rounds.at(-1);
    if (!latest) return null;

    // Summaries are the user's text, which stays out of the cache.
    const rows = await this.database.use((manager) =>
      manager.find(compactionRows, {
        where: { conversationId },
        order: { id: 'DESC' },
        take: MAX_COMPACTIONS_LISTED,
      }),
    );
    const compactions = rows.map(({ view }) => view).reverse();
    return { ...latest, rounds, compaction_count: transcript.compactionCount, compactions };
  }

  /** An entry names its last round, so a stale one is never served. */
  private async roundsThrough(conversationId: string, last: number): Promise<RoundStats[]> {
    const key = `context-stats:${conversationId}`;
    const cached = JSON.parse((await this.cache.get(key)) ?? '[]') as RoundStats[];
    if ((cached.at(-1)?.round ?? 0) === last) return cached;

    const id = Between(last - MAX_ROUNDS_LISTED + 1, last);
    const rows = await this.database.use((manager) =>
      manager.find(roundRows, { where: { conversationId, id }, order: { id: 'ASC' } }),
    );
    const rounds = rows.map(({ stats }) => stats);
    await this.cache.set(key, JSON.stringify(rounds), CACHE_LIFETIME_MS);
    return rounds;
  }
}
