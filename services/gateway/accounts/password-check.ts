import { Injectable } from '@nestjs/common';
import type { Response } from 'express';
import { Accounts } from './accounts';
import type { Credentials } from './account-bodies';
import { RateLimits } from './rate-limits';

/** Every check of a password, under the limit on guesses. */
@Injectable()
export class PasswordCheck {
  constructor(
    private readonly accounts: Accounts,
    private readonly limits: RateLimits,
  ) {}

  signIn(response: Response, login: Credentials): Promise<number> {
    return this.limits.guardPassword(response, login.username, () =>
      this.accounts.authenticate(login),
    );
  }

  /** Before a step that a stolen token alone must not allow. */
  async confirm(response: Response, userId: number, password: string): Promise<void> {
    const { username } = await this.accounts.profileOf(userId);
    await this.signIn(response, { username, password });
  }
}
