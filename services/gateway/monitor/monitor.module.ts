import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { Faults } from './faults';
import { HealthController } from './health.controller';
import { MonitorController } from './monitor.controller';

@Module({
  imports: [AccountsModule],
  controllers: [HealthController, MonitorController],
  providers: [Faults],
})
export class MonitorModule {}
