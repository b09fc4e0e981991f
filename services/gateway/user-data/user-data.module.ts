import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { Erasures } from './erasures';
import { Transfers } from './transfers';
import { UserDataController } from './user-data.controller';

@Module({
  imports: [AccountsModule],
  controllers: [UserDataController],
  providers: [Transfers, Erasures],
})
export class UserDataModule {}
