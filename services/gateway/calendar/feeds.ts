import { randomBytes, timingSafeEqual } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Refusal } from '#contracts/refusal';
import { Database } from '#platform/storage/database';
import { insertIfAbsent } from '#platform/storage/insert-rows';
import { feeds } from './calendar-tables';

const SECRET_BYTES = 24;
const FEED_FILE = /^(\d{1,15})-([\da-f]{48})\.ics$/;

const fileNameOf = (userId: number, secret: string): string => `${userId}-${secret}.ics`;

/** Each user's one secret feed, known by the last part of its URL. */
@Injectable()
export class Feeds {
  constructor(private readonly database: Database) {}

  async fileOf(userId: number): Promise<string | undefined> {
    const feed = await this.database.use((manager) => manager.findOneBy(feeds, { userId }));
    return feed ? fileNameOf(userId, feed.secret) : undefined;
  }

  /** The old URL stops working. */
  async renew(userId: number): Promise<string> {
    const secret = randomBytes(SECRET_BYTES).toString('hex');
    await this.database.use(async (manager) => {
      await insertIfAbsent(manager, feeds, { userId, secret });
      await manager.update(feeds, { userId }, { secret });
    });
    return fileNameOf(userId, secret);
  }

  async revoke(userId: number): Promise<undefined> {
    await this.database.use((manager) => manager.delete(feeds, { userId }));
  }

  async ownerOf(file: string): Promise<number> {
    const userId = Number(FEED_FILE.exec(file)?.[1] ?? 0);
    const [given, known] = [Buffer.from(file), Buffer.from((await this.fileOf(userId)) ?? '')];
    if (userId > 0 && given.length === known.length && timingSafeEqual(given, known)) return userId;
    throw new Refusal('not-found', 'There is no such feed. Its link may have been revoked.');
  }
}
