import { Injectable } from '@nestjs/common';
import { hash, verify } from '@node-rs/argon2';
import type { EntityManager } from 'typeorm';
import { z } from 'zod';
import { Refusal } from '#contracts/refusal';
import { id, instant } from '#contracts/values';
import { Clock } from '#platform/clock';
import { setting, Settings } from '#platform/settings';
import { Database, isDuplicateKey } from '#platform/storage/database';
import { apiTokens, tokenPairs, users } from './account-tables';
import type { LoginDto, RegisterDto } from './accounts.dto';

export const profile = z.object({
  id,
  username: z.string(),
  phone_number: z.string().nullable(),
  is_admin: z.boolean(),
  created_at: instant,
});
export type Profile = z.infer<typeof profile>;

const accountSettings = {
  REGISTRATION_OPEN: setting.flag().default(true),
  FIRST_USER_IS_ADMIN: setting.flag().default(false),
};

@Injectable()
export class Accounts {
  private readonly settings: { REGISTRATION_OPEN: boolean; FIRST_USER_IS_ADMIN: boolean };

  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    settings: Settings,
  ) {
    this.settings = settings.read(accountSettings);
  }

  register(account: RegisterDto): Promise<number> {
    if (!this.settings.REGISTRATION_OPEN) {
      throw new Refusal('forbidden', 'Registration is closed. Ask the operator for an account.');
    }
    return this.create(account);
  }

  async create({ username, password, phone_number }: RegisterDto): Promise<number> {
    const passwordHash = await hash(password);
    const user = {
      username,
      passwordHash,
      phoneNumber: phone_number ?? null,
      createdAt: this.clock.now().getTime(),
    };
    try {
      return await this.database.transaction(async (manager) => {
        const isAdmin = this.settings.FIRST_USER_IS_ADMIN && !(await manager.exists(users));
        const { identifiers } = await manager.insert(users, { ...user, isAdmin });
        return Number(identifiers[0]?.userId);
      });
    } catch (error) {
      throw isDuplicateKey(error)
        ? new Refusal('username-taken', 'username: that name is taken.')
        : error;
    }
  }

  async idOf(username: string): Promise<number> {
    return (await this.named(username)).userId;
  }

  async authenticate({ username, password }: LoginDto): Promise<number> {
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

  /** Ends every session, since whoever knew the old password may hold one. */
  async setPassword(userId: number, password: string): Promise<void> {
    const passwordHash = await hash(password);
    await this.database.transaction(async (manager) => {
      await manager.update(users, { userId }, { passwordHash });
      await manager.delete(tokenPairs, { userId });
    });
  }

  async setAdmin(userId: number, isAdmin: boolean): Promise<void> {
    await this.database.use((manager) => manager.update(users, { userId }, { isAdmin }));
  }

  /** Takes away the account and every way into it. */
  async remove(manager: EntityManager, userId: number): Promise<void> {
    await manager.delete(users, { userId });
    await manager.delete(tokenPairs, { userId });
    await manager.delete(apiTokens, { userId });
  }

  private async named(username: string): Promise<{ userId: number; passwordHash: string }> {
    const user = await this.database.use((manager) => manager.findOneBy(users, { username }));
    if (!user) throw new Refusal('unknown-user', 'username: there is no such user.');
    return user;
  }
}
