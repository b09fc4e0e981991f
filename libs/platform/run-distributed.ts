import { Logger } from '@nestjs/common';
import { z } from 'zod';
import { closeCarriers } from './carriers/carriers';
import { distributedCarriers } from './carriers/distributed';
import { InternalServer } from './internal-server';
import { JsonLogger } from './logging';
import { runUntilSignal } from './process';
import type { StartService } from './service';
import { setting, Settings } from './settings';

const internalSettings = {
  INTERNAL_HOST: z.string().default('127.0.0.1'),
  INTERNAL_PORT: setting.port().default(9090),
};

/** The entry point of a service that runs as a process of its own, on Kafka, MySQL and Redis. */
export function runDistributed(start: StartService): void {
  runUntilSignal(async () => {
    const settings = new Settings(process.env);
    Logger.overrideLogger(new JsonLogger(settings));
    const { INTERNAL_HOST, INTERNAL_PORT } = settings.read(internalSettings);
    const server = new InternalServer();
    server.route('/live', (_request, response) => void response.end());
    await server.listen(INTERNAL_HOST, INTERNAL_PORT);

    const carriers = await distributedCarriers(settings, server);
    const app = await start({ settings, carriers });
    const endReadiness = server.route('/ready', (_request, response) => void response.end());

    return async () => {
      await endReadiness();
      await app.close();
      await closeCarriers(carriers);
      await server.close();
    };
  });
}
