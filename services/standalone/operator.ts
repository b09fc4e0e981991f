import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { ServiceName } from '#contracts/call';
import type { Bus } from '#platform/bus/bus';
import { KafkaBus } from '#platform/bus/kafka-bus';
import { SqliteBus } from '#platform/bus/sqlite-bus';
import { tablePrefixOf } from '#platform/carriers/carriers';
import { embeddedDatabase } from '#platform/carriers/embedded';
import { kafkaOptionsOf, mysqlOptionsOf } from '#platform/carriers/server-settings';
import { type Environment, Settings, StartError } from '#platform/settings';
import type { Database } from '#platform/storage/database';
import type { Storage } from '#platform/storage/migration';
import { MysqlDatabase } from '#platform/storage/mysql-database';
import { checkWhole, dataFolderOf, SECRETS_FILE } from './data-folder';

// An operator's command runs beside the server, on the stores that the server's settings name.

function usedFolder(environment: Environment): string {
  const folder = dataFolderOf(environment);
  checkWhole(folder);
  if (existsSync(join(folder, SECRETS_FILE))) return folder;
  throw new StartError(`No server has run in ${folder}. Give this command the server's settings.`);
}

export async function withTables<Result>(
  environment: Environment,
  { service, storages }: { service: ServiceName; storages: Storage[] },
  work: (database: Database) => Promise<Result>,
): Promise<Result> {
  const database = environment.DATABASE_URL
    ? new MysqlDatabase(mysqlOptionsOf(new Settings(environment)), tablePrefixOf(service))
    : embeddedDatabase(usedFolder(environment), service);
  try {
    await database.open(storages);
    return await work(database);
  } finally {
    await database.close();
  }
}

export async function withBus<Result>(
  environment: Environment,
  work: (bus: Bus) => Promise<Result>,
): Promise<Result> {
  const bus = environment.KAFKA_BROKERS
    ? await KafkaBus.connect(kafkaOptionsOf(new Settings(environment)))
    : await SqliteBus.open(embeddedDatabase(usedFolder(environment), 'bus'));
  return work(bus).finally(() => bus.close());
}
