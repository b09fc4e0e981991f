import { Injectable } from '@nestjs/common';
import { hash, verify } from '@node-rs/argon2';
import { Refusal } from '#contracts/refusal';
import { Clock } from '#platform/clock';
import { Database, isDuplicateKey } from '#platform/storage/database';
import { users } from './account-tables';
import type { LoginDto, RegisterDto } from './accounts.dto';

@Injectable()
export class Accounts {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  async register({ username, password, phone_number }: RegisterDto): Promise<number> {
    const user = {
      username,
      passwordHash: await hash(password),
      phoneNumber: phone_number ?? null,
      createdAt: this.clock.now().getTime(),
    };
    try {
      const { identifiers } = await this.database.use((manager) => manager.insert(users, user));
      return Number(identifiers[0]?.userId);
    } catch (error) {
      throw isDuplicateKey(error)
        ? new Refusal('username-taken', 'username: that name is taken.')
        : error;
    }
  }

  async authenticate({ username, password }: LoginDto): Promise<number> {
    const user = await this.database.use((manager) => manager.findOneBy(users, { username }));
    if (!user) throw new Refusal('unknown-user', 'username: there is no such user.');
    if (!(await verify(user.passwordHash, password)))
      throw new Refusal('wrong-password', 'password: it does not match.');
    return user.userId;
  }
}
