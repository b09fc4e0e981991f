import { randomBytes } from 'node:crypto';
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
import { Registration } from '../gateway/accounts/registration';
import { isExposed } from '../gateway/http/security';
import { startGateway } from '../gateway/start-gateway';
import { startSchedule } from '../schedule/schedule.module';
import { checkWhole, dataFolderOf, secretsIn } from './data-folder';

/** All that the services are told of the embedded mode. */
const EMBEDDED_DEFAULTS = {
  LOG_LEVEL: 'warn',
  TAKE_OVER_LEASES: 'true',
  DRAIN_MS: '500',
  TOKEN_QUOTA_PER_WEEK: '0',
  ALLOW_MODEL_SETUP: 'true',
};

/** On a network, the first to arrive may be a stranger. */
function registrationDefaults(environment: Environment): Environment {
  const isOwnMachine = String(!isExposed(new Settings(environment)));
  return {
    REGISTRATION_OPEN: isOwnMachine,
    FIRST_USER_IS_ADMIN: isOwnMachine,
    ADMIN_CODE: randomBytes(8).toString('hex'),
  };
}

export interface Standalone {
  url: string;
  dataFolder: string;
  /** Given while the server has no administrator, and the next account would not become one. */
  adminCode?: string;
  stop: Stop;
}

/** The same four services in one process, on embedded storage. */
export async function startStandalone(
  environment: Environment,
  clock?: Clock,
): Promise<Standalone> {
  const dataFolder = dataFolderOf(environment);
  const unlock = lockFolder(dataFolder);
  checkWhole(dataFolder);
  const defaults = {
    ...EMBEDDED_DEFAULTS,
    ...registrationDefaults(environment),
    ...secretsIn(dataFolder),
  };
  const settings = new Settings(environment, defaults);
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
  const adminCode = await gateway.get(Registration).neededCode();
  return { url: await gateway.getUrl(), dataFolder, adminCode, stop };
}
