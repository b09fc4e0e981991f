import { closeCarriers } from '#platform/carriers/carriers';
import { embeddedCarriers } from '#platform/carriers/embedded';
import type { Clock } from '#platform/clock';
import type { Stop } from '#platform/process';
import { type Environment, Settings } from '#platform/settings';
import { lockFolder } from '#platform/storage/folder-lock';
import { openInternalServer } from '#platform/telemetry/observe';
import { startTracing } from '#platform/telemetry/tracing';
import { startExecutor } from '../agent-executor/executor.module';
import { startCompaction } from '../compaction/compaction.module';
import { startGateway } from '../gateway/start-gateway';
import { startSchedule } from '../schedule/schedule.module';
import { dataFolderOf, secretsIn } from './data-folder';

/** All that the services are told of the embedded mode. */
const EMBEDDED_DEFAULTS = {
  LOG_LEVEL: 'warn',
  TAKE_OVER_LEASES: 'true',
  DRAIN_MS: '500',
  TOKEN_QUOTA_PER_WEEK: '0',
  FIRST_USER_IS_ADMIN: 'true',
  ALLOW_MODEL_SETUP: 'true',
};

export interface Standalone {
  url: string;
  dataFolder: string;
  stop: Stop;
}

/** The same four services in one process, on embedded storage. */
export async function startStandalone(
  environment: Environment,
  clock?: Clock,
): Promise<Standalone> {
  const dataFolder = dataFolderOf(environment);
  const unlock = lockFolder(dataFolder);
  const settings = new Settings({ ...EMBEDDED_DEFAULTS, ...secretsIn(dataFolder), ...environment });
  const stopTracing = await startTracing(settings, 'termwise');
  const metricsServer = environment.INTERNAL_PORT ? await openInternalServer(settings) : undefined;
  const runtime = { settings, clock, carriers: await embeddedCarriers(dataFolder) };

  const background = [
    await startSchedule(runtime),
    await startCompaction(runtime),
    await startExecutor(runtime),
  ];
  const gateway = await startGateway(runtime);

  const stop = async (): Promise<void> => {
    for (const service of [gateway, ...background.toReversed()]) await service.close();
    await Promise.all([closeCarriers(runtime.carriers), stopTracing(), metricsServer?.close()]);
    unlock();
  };
  return { url: await gateway.getUrl(), dataFolder, stop };
}
