import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { MonitorController } from './monitor.controller';

@Module({ imports: [AccountsModule], controllers: [MonitorController] })
export class MonitorModule {}
