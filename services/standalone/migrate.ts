import type { Type } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { SERVICE_NAMES, type ServiceName } from '#contracts/call';
import { closeCarriers } from '#platform/carriers/carriers';
import { distributedCarriers } from '#platform/carriers/distributed';
import { InternalServer } from '#platform/internal-server';
import { nestOptions, rootModule } from '#platform/service';
import { type Environment, Settings } from '#platform/settings';
import { DatabaseLifecycle } from '#platform/storage/database-lifecycle';
import { ExecutorModule } from '../agent-executor/executor.module';
import { CompactionModule } from '../compaction/compaction.module';
import { GatewayModule } from '../gateway/gateway.module';
import { ScheduleModule } from '../schedule/schedule.module';

const MODULES: Record<ServiceName, Type> = {
  gateway: GatewayModule,
  schedule: ScheduleModule,
  'agent-executor': ExecutorModule,
  compaction: CompactionModule,
};

/** Creates a cluster's topics and brings its tables up to date, without starting any service. */
export async function migrate(
  environment: Environment,
  services: readonly ServiceName[] = SERVICE_NAMES,
): Promise<void> {
  const settings = new Settings(environment);
  const runtime = { settings, carriers: await distributedCarriers(settings, new InternalServer()) };
  try {
    for (const service of services) {
      // The application is never initialised, so nothing in it runs.
      const app = await NestFactory.create(
        rootModule(service, MODULES[service], runtime),
        nestOptions(runtime),
      );
      const database = app.get(DatabaseLifecycle);
      await database.onModuleInit().finally(() => database.onApplicationShutdown());
    }
  } finally {
    await closeCarriers(runtime.carriers);
  }
}
