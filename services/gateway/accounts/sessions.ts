import { createSecretKey, type KeyObject, randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { type JWTPayload, jwtVerify, SignJWT } from 'jose';
import { LRUCache } from 'lru-cache';
import { type EntityManager, LessThan } from 'typeorm';
import { z } from 'zod';
import { Refusal } from '#contracts/refusal';
import { Clock } from '#platform/clock';
import { setting, Settings } from '#platform/settings';
import { Database, type Finder } from '#platform/storage/database';
import type { Session } from '../http/caller';
import { tokenPairs } from './account-tables';

export const tokenPair = z.object({ access_token: z.string(), refresh_token: z.string() });
export type TokenPair = z.infer<typeof tokenPair>;
type TokenType = keyof TokenPair;

const MAX_REMEMBERED_TOKENS = 10_000;

const sessionSettings = {
  ACCESS_TOKEN_SECRET: setting.secret(),
  REFRESH_TOKEN_SECRET: setting.secret(),
  ACCESS_TOKEN_SECONDS: setting.integer(1).default(15 * 60),
  REFRESH_TOKEN_SECONDS: setting.integer(1).default(7 * 86_400),
};

const revoked = (): Refusal =>
  new Refusal('token-revoked', 'This session has ended. Sign in again.');

@Injectable()
export class Sessions {
  private readonly kinds: Record<TokenType, { key: KeyObject; seconds: number }>;
  /** Spares a token's signature check on its later requests. Revocation is checked every time. */
  private readonly verified = new LRUCache<string, JWTPayload>({ max: MAX_REMEMBERED_TOKENS });
  private readonly findPair: Finder<{ jti: string; userId: string; familyId: string }>;

  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    settings: Settings,
  ) {
    this.findPair = database.finderOf(tokenPairs, 'jti');
    const given = settings.read(sessionSettings);
    this.kinds = {
      access_token: {
        key: createSecretKey(given.ACCESS_TOKEN_SECRET, 'utf8'),
        seconds: given.ACCESS_TOKEN_SECONDS,
      },
      refresh_token: {
        key: createSecretKey(given.REFRESH_TOKEN_SECRET, 'utf8'),
        seconds: given.REFRESH_TOKEN_SECONDS,
      },
    };
  }

  start(userId: number): Promise<TokenPair> {
    return this.database.transaction((manager) =>
      this.issue(manager, { userId, familyId: randomUUID() }),
    );
  }

  async verify(accessToken: string): Promise<Session> {
    const jti = await this.jtiOf(accessToken, 'access_token');
    if (jti) return this.sessionOf(jti);
    if (await this.jtiOf(accessToken, 'refresh_token')) {
      throw new Refusal('wrong-token-type', 'This is a refresh token; send the access token.');
    }
    throw new Refusal('invalid-access-token', 'The access token is invalid or has expired.');
  }

  /** A refresh token works once. A second use means that it was copied, which ends the session. */
  async rotate(refreshToken: string): Promise<TokenPair> {
    const jti = await this.jtiOf(refreshToken, 'refresh_token');
    if (!jti)
      throw new Refusal('invalid-refresh-token', 'old_refresh_token is invalid or has expired.');
    const session = await this.sessionOf(jti);
    const pair = await this.database.transaction(async (manager) => {
      const { affected } = await manager.update(
        tokenPairs,
        { jti, isRotated: false },
        { isRotated: true },
      );
      return affected === 1 ? this.issue(manager, session) : undefined;
    });
    if (pair) return pair;
    await this.end(session);
    throw revoked();
  }

  async end({ familyId }: Session): Promise<void> {
    if (!familyId) throw new Refusal('forbidden', 'An API token is revoked, not signed out.');
    await this.database.use((manager) => manager.delete(tokenPairs, { familyId }));
  }

  private async issue(
    manager: EntityManager,
    { userId, familyId }: Required<Session>,
  ): Promise<TokenPair> {
    const [jti, now] = [randomUUID(), this.clock.now().getTime()];
    const expiresAt = now + this.kinds.refresh_token.seconds * 1000;
    await manager.delete(tokenPairs, { userId, expiresAt: LessThan(now) });
    await manager.insert(tokenPairs, { jti, familyId, userId, isRotated: false, expiresAt });
    const iat = Math.floor(now / 1000);
    const sign = (type: TokenType): Promise<string> =>
      new SignJWT({
        user_id: userId,
        token_type: type,
        jti,
        iat,
        exp: iat + this.kinds[type].seconds,
      })
        .setProtectedHeader({ alg: 'HS256', typ: 'JWT' })
        .sign(this.kinds[type].key);
    return { access_token: await sign('access_token'), refresh_token: await sign('refresh_token') };
  }

  private async jtiOf(token: string, type: TokenType): Promise<string | undefined> {
    const now = this.clock.now();
    const options = { algorithms: ['HS256'], currentDate: now };
    const claims =
      this.verified.get(token) ??
      (await jwtVerify(token, this.kinds[type].key, options).catch(() => undefined))?.payload;
    if (claims?.token_type !== type || (claims.exp ?? 0) * 1000 <= now.getTime()) return undefined;
    this.verified.set(token, claims);
    return claims.jti;
  }

  private async sessionOf(jti: string): Promise<Required<Session>> {
    const pair = await this.findPair(jti);
    if (!pair) throw revoked();
    return { userId: Number(pair.userId), familyId: pair.familyId };
  }
}
