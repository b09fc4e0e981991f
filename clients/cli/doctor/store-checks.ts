import { accessSync, constants, existsSync } from 'node:fs';
import { join } from 'node:path';
import { SERVICE_NAMES } from '#contracts/call';
import { probeKafka, probeMysql, probeRedis, probeSqlite } from '#platform/carriers/probes';
import { kafkaOptionsOf, mysqlOptionsOf, redisOptionsOf } from '#platform/carriers/server-settings';
import { type Environment, Settings, StartError } from '#platform/settings';
import { dataFolderOf } from '../../../services/standalone/data-folder';
import { type CheckResult, failed, type NamedResult, ok, skipped } from './check-result';

/** The first that matches a driver's message applies. */
const REMEDIES: [RegExp, string][] = [
  [/unknown database|names no database/i, 'Create the database, and end the URL with its name.'],
  [/access denied|authentication|WRONGPASS|NOAUTH/i, 'Check the user name and the password.'],
  [/certificate/i, "Trust the server's certificate with NODE_EXTRA_CA_CERTS."],
  [/insecure transport/i, 'Set DATABASE_TLS=true.'],
];
const USUAL_REMEDY = 'Check the address and the TLS settings, and that the server runs.';

async function serverOutcome(setting: string, probe: () => Promise<string>): Promise<CheckResult> {
  try {
    return ok(await probe());
  } catch (error) {
    if (error instanceof StartError) return failed(error.message);
    const { message, code } = error as NodeJS.ErrnoException;
    const reason = (message || String(code)).replace(/\.$/, '');
    const remedy = REMEDIES.find(([pattern]) => pattern.test(reason))?.[1] ?? USUAL_REMEDY;
    return failed(`Cannot use ${setting}: ${reason}. ${remedy}`);
  }
}

async function checkServers(settings: Settings): Promise<NamedResult[]> {
  const [database, broker, cache] = await Promise.all([
    serverOutcome('DATABASE_URL', () => probeMysql(mysqlOptionsOf(settings))),
    serverOutcome('KAFKA_BROKERS', () => probeKafka(kafkaOptionsOf(settings))),
    serverOutcome('REDIS_URL', () => probeRedis(redisOptionsOf(settings))),
  ]);
  return [
    { check: 'database', ...database },
    { check: 'broker', ...broker },
    { check: 'cache', ...cache },
  ];
}

function filesOutcome(folder: string, owners: readonly string[]): CheckResult {
  const files = owners.map((owner) => join(folder, `${owner}.db`)).filter(existsSync);
  for (const path of [folder, ...files]) {
    try {
      accessSync(path, constants.R_OK | constants.W_OK);
    } catch {
      return failed(`${path} cannot be written. Change its permissions, or DATA_DIR.`);
    }
  }
  for (const path of files) {
    try {
      probeSqlite(path);
    } catch (error) {
      return failed(`${path} is damaged: ${(error as Error).message}. See "termwise restore".`);
    }
  }
  return ok(`SQLite in ${folder}${files.length === 0 ? ', where no server has run yet' : ''}`);
}

function checkFolder(folder: string): NamedResult[] {
  return [
    { check: 'database', ...filesOutcome(folder, SERVICE_NAMES) },
    { check: 'broker', ...filesOutcome(folder, ['bus']) },
    { check: 'cache', ...skipped("The embedded mode keeps it in the server's memory.") },
  ];
}

export async function checkStores(environment: Environment): Promise<NamedResult[]> {
  const isCluster = ['DATABASE_URL', 'KAFKA_BROKERS', 'REDIS_URL'].some(
    (name) => environment[name],
  );
  return isCluster
    ? checkServers(new Settings(environment))
    : checkFolder(dataFolderOf(environment));
}
