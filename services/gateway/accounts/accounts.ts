import { randomInt } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { hash, verify } from '@node-rs/argon2';
import { type EntityManager, type FindOptionsWhere, Raw } from 'typeorm';
import { z } from 'zod';
import { Refusal } from '#contracts/refusal';
import { id, instant } from '#contracts/values';
import { Clock } from '#platform/clock';
import { Database, isDuplicateKey, type Work } from '#platform/storage/database';
import type { RowOf } from '#platform/storage/table';
import { apiTokens, tokenPairs, users } from './account-tables';
import type { Credentials, NewAccount } from './account-bodies';

/**
 * Drawn, not counted. A counter goes back when the accounts are lost or restored from an older
 * backup than another service's data, and the next to register would then own somebody else's.
 * The range lies above every id that was once counted.
 */
const newUserId = (): number => randomInt(2 ** 32, 2 ** 48);

export const profile = z.object({
  id,
  username: z.string(),
  phone_number: z.string().nullable(),
  is_admin: z.boolean(),
  created_at: instant,
});
export type Profile = z.infer<typeof profile>;

/** Phones write the first letter as a capital, and "MEI" must not pose as "mei". */
const inAnyCase = (username: string): FindOptionsWhere<RowOf<typeof users>> => ({
  username: Raw((stored) => `LOWER(${stored}) = LOWER(:username)`, { username }),
});

const nameTaken = (): Refusal => new Refusal('username-taken', 'username: that name is taken.');

async function revokeTokens(manager: EntityManager, userId: number): Promise<void> {
  await manager.delete(tokenPairs, { userId });
  await manager.delete(apiTokens, { userId });
}

@Injectable()
export class Accounts {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  async create(
    { username, password, phone_number }: NewAccount,
    becomesAdmin: Work<boolean> = () => Promise.resolve(false),
  ): Promise<number> {
    const user = {
      userId: newUserId(),
      username,
      passwordHash: await hash(password),
      phoneNumber: phone_number ?? null,
      createdAt: this.clock.now().getTime(),
    };
    try {
      return await this.database.transaction(async (manager) => {
        if (await manager.existsBy(users, inAnyCase(username))) throw nameTaken();
        await manager.insert(users, { ...user, isAdmin: await becomesAdmin(manager) });
        return user.userId;
      });
    } catch (error) {
      throw isDuplicateKey(error) ? nameTaken() : error;
    }
  }

  async adminIds(): Promise<number[]> {
    const admins = await this.database.use((manager) => manager.findBy(users, { isAdmin: true }));
    return admins.map(({ userId }) => userId);
  }

  async idOf(username: string): Promise<number> {
    return (await this.named(username)).userId;
  }

  async authenticate({ username, password }: Credentials): Promise<number> {
    const { userId, passwordHash } = await this.named(username);
    if (!(await verify(passwordHash, password)))
      throw new Refusal('wrong-password', 'password: it does not match.');
    return userId;
  }

  async profileOf(userId: number): Promise<Profile> {
    const user = await this.database.use((manager) => manager.findOneBy(users, { userId }));
    if (!user) throw new Refusal('token-revoked', 'This account has been erased.');
    return {
      id: userId,
      username: user.username,
      phone_number: user.phoneNumber,
      is_admin: user.isAdmin,
      created_at: new Date(user.createdAt).toISOString(),
    };
  }

  /** Ends every session and API token, since whoever knew the old password may hold one. */
  async setPassword(userId: number, password: string): Promise<void> {
    const passwordHash = await hash(password);
    await this.database.transaction(async (manager) => {
      await manager.update(users, { userId }, { passwordHash });
      await revokeTokens(manager, userId);
    });
  }

  async setAdmin(userId: number, isAdmin: boolean): Promise<void> {
    await this.database.use((manager) => manager.update(users, { userId }, { isAdmin }));
  }

  /** Takes away the account and every way into it. */
  async remove(manager: EntityManager, userId: number): Promise<void> {
    await manager.delete(users, { userId });
    await revokeTokens(manager, userId);
  }

  private async named(username: string): Promise<{ userId: number; passwordHash: string }> {
    const user = await this.database.use(
      async (manager) =>
        (await manager.findOneBy(users, { username })) ??
        manager.findOneBy(users, inAnyCase(username)),
    );
    if (!user) throw new Refusal('unknown-user', 'username: there is no such user.');
    return user;
  }
}
