import { randomBytes, randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { Refusal } from '#contracts/refusal';
import { instant } from '#contracts/values';
import { Clock } from '#platform/clock';
import { Database } from '#platform/storage/database';
import type { RowOf } from '#platform/storage/table';
import { digest, type Session } from '../http/caller';
import { apiTokens } from './account-tables';

const PREFIX = 'tw_';
const MAX_TOKENS_PER_USER = 50;

export const apiTokenView = z.object({ id: z.string(), name: z.string(), created_at: instant });
export type ApiTokenView = z.infer<typeof apiTokenView>;

export const isApiToken = (token: string): boolean => token.startsWith(PREFIX);

const viewOf = ({ id, name, createdAt }: RowOf<typeof apiTokens>): ApiTokenView => ({
  id,
  name,
  created_at: new Date(createdAt).toISOString(),
});

/** Personal tokens for scripts and assistants. They last until revoked or the password changes. Only their digest is kept. */
@Injectable()
export class ApiTokens {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  create({ userId, familyId }: Session, name: string): Promise<ApiTokenView & { token: string }> {
    // Otherwise a leaked token could outlive its revocation through another.
    if (!familyId)
      throw new Refusal('forbidden', 'An API token cannot create another. Sign in first.');
    const token = PREFIX + randomBytes(32).toString('base64url');
    const row = {
      userId,
      id: randomUUID(),
      name,
      tokenDigest: digest(token),
      createdAt: this.clock.now().getTime(),
    };
    return this.database.use(async (manager) => {
      if ((await manager.countBy(apiTokens, { userId })) >= MAX_TOKENS_PER_USER) {
        throw new Refusal(
          'limit-exceeded',
          `A user has at most ${MAX_TOKENS_PER_USER} API tokens.`,
        ).because({ code: 'too-many', values: { max: MAX_TOKENS_PER_USER } });
      }
      await manager.insert(apiTokens, row);
      return { ...viewOf(row), token };
    });
  }

  async list(userId: number): Promise<ApiTokenView[]> {
    const rows = await this.database.use((manager) =>
      manager.find(apiTokens, { where: { userId }, order: { createdAt: 'ASC' } }),
    );
    return rows.map(viewOf);
  }

  async revoke(userId: number, id: string): Promise<void> {
    const { affected } = await this.database.use((manager) =>
      manager.delete(apiTokens, { userId, id }),
    );
    if (affected === 0) throw new Refusal('not-found', 'id: there is no such API token.');
  }

  async verify(token: string): Promise<Session> {
    const row = await this.database.use((manager) =>
      manager.findOneBy(apiTokens, { tokenDigest: digest(token) }),
    );
    if (!row) throw new Refusal('token-revoked', 'This API token is unknown or has been revoked.');
    return { userId: row.userId };
  }
}
