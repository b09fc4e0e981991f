import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { AccountExports } from './account-exports';
import { AccountImports } from './account-imports';
import { Erasures } from './erasures';
import { ImportCoordinator } from './import-coordinator';
import { UserDataController } from './user-data.controller';

@Module({
  imports: [AccountsModule],
  controllers: [UserDataController],
  providers: [AccountExports, AccountImports, ImportCoordinator, Erasures],
})
export class UserDataModule {}
