import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { AccountExports } from './account-exports';
import { AccountImports } from './account-imports';
import { Erasures } from './erasures';
import { UserDataController } from './user-data.controller';

@Module({
  imports: [AccountsModule],
  controllers: [UserDataController],
  providers: [AccountExports, AccountImports, Erasures],
})
export class UserDataModule {}
