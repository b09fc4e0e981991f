import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { ConversationEvent } from '#contracts/conversation/events';
import type { Usage } from '#contracts/conversation/messages';
import { Refusal } from '#contracts/refusal';
import { Clock } from '#platform/clock';
import { setting, Settings } from '#platform/settings';
import { Database } from '#platform/storage/database';
import { insertIfAbsent } from '#platform/storage/insert-rows';
import { column, Table } from '#platform/storage/table';
import { Conversations } from '../conversations/conversations';

const HOUR_MS = 3_600_000;
const WEEK_MS = 7 * 24 * HOUR_MS;

/** Apart from conversations, so that deleting one gives no tokens back. */
export const tokenUsage = new Table({
  name: 'token_usage',
  columns: { userId: column.integer(), used: column.integer(), resetsAt: column.integer() },
  primaryKey: ['userId'],
});

const quotaSettings = { TOKEN_QUOTA_PER_WEEK: setting.integer(0).default(2_000_000) };

function usageIn(event: ConversationEvent): Usage | undefined {
  if (event.type === 'ModelReplied') return event.usage ?? event.estimatedUsage;
  return event.type === 'ConversationTitled' ? event.usage : undefined;
}

/** Each user's model tokens, counted over a week that begins with their first use. */
@Injectable()
export class TokenQuota {
  private readonly limit: number;

  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    conversations: Conversations,
    settings: Settings,
  ) {
    this.limit = settings.read(quotaSettings).TOKEN_QUOTA_PER_WEEK;
    conversations.streams.addProjection(async (manager, { userId, events }) => {
      for (const event of events) await this.book(manager, userId, usageIn(event));
    });
  }

  get isOn(): boolean {
    return this.limit > 0;
  }

  async check(userId: number): Promise<void> {
    if (!this.isOn) return;
    const row = await this.database.use((manager) => manager.findOneBy(tokenUsage, { userId }));
    const hoursLeft = Math.ceil(((row?.resetsAt ?? 0) - this.clock.now().getTime()) / HOUR_MS);
    if (!row || row.used <= this.limit || hoursLeft <= 0) return;
    throw new Refusal(
      'quota-exhausted',
      `This week's quota of ${this.limit} model tokens is used up. It is renewed in ${hoursLeft} h.`,
    );
  }

  /** For model calls that leave no reply in a conversation; the others are booked from its events. */
  spend(userId: number, usage: Usage | undefined): Promise<void> {
    return this.database.transaction((manager) => this.book(manager, userId, usage));
  }

  private async book(manager: EntityManager, userId: number, usage?: Usage): Promise<void> {
    if (!this.isOn || !usage) return;
    const now = this.clock.now().getTime();
    if (!(await manager.existsBy(tokenUsage, { userId }))) {
      const unused = { userId, used: 0, resetsAt: 0 };
      await insertIfAbsent(manager, tokenUsage, unused);
    }
    // One statement, since several of a user's runs may book at once.
    await manager.query(
      `UPDATE ${this.database.nameOf(tokenUsage)}
       SET used = ? + CASE WHEN resetsAt > ? THEN used ELSE 0 END,
           resetsAt = CASE WHEN resetsAt > ? THEN resetsAt ELSE ? END
       WHERE userId = ?`,
      [usage.promptTokens + usage.completionTokens, now, now, now + WEEK_MS, userId],
    );
  }
}
