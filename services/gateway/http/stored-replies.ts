import { Injectable } from '@nestjs/common';
import { LessThan } from 'typeorm';
import { Refusal, type RefusalData } from '#contracts/refusal';
import { Database, isDuplicateKey } from '#platform/storage/database';
import { Storage } from '#platform/storage/migration';
import { column, Table } from '#platform/storage/table';

/** After this a repeat may run beside the first request; the owner's receipt still makes it one effect. */
const LOCK_MS = 10_000;
const REPLY_LIFETIME_MS = 24 * 3_600_000;

export type StoredReply = { body: unknown } | { refusal: RefusalData };

export interface KeyedRequest {
  userId: number;
  commandId: string;
  fingerprint: string;
}

const replies = new Table({
  name: 'replies',
  columns: {
    userId: column.integer(),
    commandId: column.key(),
    fingerprint: column.key(),
    /** `null` while the request runs. */
    reply: column.nullable(column.text()),
    expiresAt: column.integer(),
  },
  primaryKey: ['userId', 'commandId'],
  indexes: [['userId', 'expiresAt']],
});

export const replyStorage = Storage.created('replies', '2026-12-25', [replies]);

/** The replies to requests with an idempotency key. They are in the database, so all replicas agree. */
@Injectable()
export class StoredReplies {
  constructor(private readonly database: Database) {}

  /** Gives the earlier reply, or else takes the key for this request. */
  begin({ userId, commandId, fingerprint }: KeyedRequest): Promise<StoredReply | undefined> {
    return this.database.use(async (manager) => {
      const now = await this.database.now(manager);
      await manager.delete(replies, { userId, expiresAt: LessThan(now) });
      try {
        await manager.insert(replies, {
          userId,
          commandId,
          fingerprint,
          reply: null,
          expiresAt: now + LOCK_MS,
        });
        return undefined;
      } catch (error) {
        if (!isDuplicateKey(error)) throw error;
      }
      const earlier = await manager.findOneBy(replies, { userId, commandId });
      if (earlier && earlier.fingerprint !== fingerprint) {
        throw new Refusal('key-reused', 'This idempotency key was used for another request.');
      }
      if (!earlier?.reply)
        throw new Refusal(
          'request-in-progress',
          'A request with this idempotency key is still running.',
        );
      return JSON.parse(earlier.reply) as StoredReply;
    });
  }

  /** Without a reply, the key is free again. */
  async finish({ userId, commandId }: KeyedRequest, reply?: StoredReply): Promise<void> {
    await this.database.use(async (manager) => {
      if (!reply) return manager.delete(replies, { userId, commandId });
      const expiresAt = (await this.database.now(manager)) + REPLY_LIFETIME_MS;
      return manager.update(
        replies,
        { userId, commandId },
        { reply: JSON.stringify(reply), expiresAt },
      );
    });
  }
}
