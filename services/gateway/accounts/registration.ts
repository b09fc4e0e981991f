import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { z } from 'zod';
import { Refusal } from '#contracts/refusal';
import { setting, Settings } from '#platform/settings';
import { Database } from '#platform/storage/database';
import { ErasedUsers } from '#platform/user-data/erased-users';
import { digest } from '../http/caller';
import { users } from './account-tables';
import { Accounts } from './accounts';
import type { NewAccount } from './account-bodies';

export const registrationView = z.object({
  is_open: z.boolean(),
  needs_admin: z.boolean().describe('There is no administrator, and `admin_code` makes one.'),
});
export type RegistrationView = z.infer<typeof registrationView>;

const registrationSettings = z.object({
  REGISTRATION_OPEN: setting.flag().default(true),
  FIRST_USER_IS_ADMIN: setting.flag().default(false),
  ADMIN_CODE: z.string().min(12).optional(),
});

/** Who may create an account, and who becomes administrator by it. */
@Injectable()
export class Registration {
  private readonly settings: z.output<typeof registrationSettings>;

  constructor(
    private readonly accounts: Accounts,
    private readonly erasedUsers: ErasedUsers,
    private readonly database: Database,
    settings: Settings,
  ) {
    this.settings = settings.read(registrationSettings.shape);
  }

  async view(): Promise<RegistrationView> {
    return { is_open: this.settings.REGISTRATION_OPEN, needs_admin: !!(await this.neededCode()) };
  }

  /** The code that makes an administrator, while there is none and signing up would not make one. */
  async neededCode(): Promise<string | undefined> {
    const { REGISTRATION_OPEN, ADMIN_CODE } = this.settings;
    if (!ADMIN_CODE || (await this.accounts.adminIds()).length > 0) return undefined;
    const nextIsAdmin =
      REGISTRATION_OPEN && (await this.database.use((manager) => this.makesAdmin(manager)));
    return nextIsAdmin ? undefined : ADMIN_CODE;
  }

  async register({ admin_code: code, ...account }: NewAccount): Promise<number> {
    const { REGISTRATION_OPEN } = this.settings;
    if (code) {
      const needed = await this.neededCode();
      if (!needed || digest(code.trim()) !== digest(needed)) {
        throw new Refusal(
          'forbidden',
          'admin_code: this is not the code printed at start.',
        ).because({ code: 'wrong-admin-code' });
      }
      return this.accounts.create(account, () => Promise.resolve(true));
    }
    if (!REGISTRATION_OPEN) {
      throw new Refusal('forbidden', 'Registration is closed. Ask the operator for an account.');
    }
    return this.accounts.create(account, (manager) => this.makesAdmin(manager));
  }

  /** Only for the first account ever: whoever comes after an erased administrator inherits nothing. */
  private async makesAdmin(manager: EntityManager): Promise<boolean> {
    if (!this.settings.FIRST_USER_IS_ADMIN) return false;
    return !(await manager.exists(users)) && !(await this.erasedUsers.hasAny(manager));
  }
}
