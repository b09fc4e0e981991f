import { Logger } from '@nestjs/common';
import type { ServiceName } from '#contracts/call';
import { closeCarriers } from './carriers/carriers';
import { distributedCarriers } from './carriers/distributed';
import { JsonLogger } from './logging';
import { runUntilSignal } from './process';
import type { StartService } from './service';
import { Settings } from './settings';
import { openInternalServer } from './telemetry/observe';
import { startTracing } from './telemetry/tracing';

/** The entry point of a service that runs as a process of its own, on Kafka, MySQL and Redis. */
export function runDistributed(service: ServiceName, start: StartService): void {
  runUntilSignal(async () => {
    const settings = new Settings(process.env);
    Logger.overrideLogger(new JsonLogger(settings));
    const stopTracing = await startTracing(settings, `termwise-${service}`);
    const server = await openInternalServer(settings);
    const carriers = await distributedCarriers(settings, server);
    const app = await start({ settings, carriers });
    const endReadiness = server.route('/ready', (_request, response) => void response.end());

    return async () => {
      void endReadiness();
      await app.close();
      await Promise.all([closeCarriers(carriers), stopTracing()]);
      await server.close();
    };
  });
}
