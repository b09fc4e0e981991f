import { Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { contribute } from '#platform/discovery';
import { accountStorage } from './account-tables';
import { Accounts } from './accounts';
import { AccountsController } from './accounts.controller';
import { ApiTokens } from './api-tokens';
import { ApiTokensController } from './api-tokens.controller';
import { AuthGuard } from './auth.guard';
import { Bearers } from './bearers';
import { PasswordCheck } from './password-check';
import { RateLimits } from './rate-limits';
import { Registration } from './registration';
import { Sessions } from './sessions';

@Module({
  controllers: [AccountsController, ApiTokensController],
  providers: [
    Accounts,
    Registration,
    Sessions,
    ApiTokens,
    Bearers,
    PasswordCheck,
    RateLimits,
    { provide: APP_GUARD, useClass: AuthGuard },
    ...contribute(accountStorage),
  ],
  exports: [Accounts, Bearers, PasswordCheck],
})
export class AccountsModule {}
