import { Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { contribute } from '#platform/discovery';
import { accountStorage } from './account-tables';
import { Accounts } from './accounts';
import { AccountsController } from './accounts.controller';
import { AuthGuard } from './auth.guard';
import { Sessions } from './sessions';

@Module({
  controllers: [AccountsController],
  providers: [
    Accounts,
    Sessions,
    { provide: APP_GUARD, useClass: AuthGuard },
    ...contribute(accountStorage),
  ],
})
export class AccountsModule {}
