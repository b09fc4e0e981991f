import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { ServiceName } from '#contracts/call';
import { StartError } from '../settings';
import type { Database } from '../storage/database';
import { MysqlDatabase } from '../storage/mysql-database';
import { SqliteDatabase } from '../storage/sqlite-database';
import { tablePrefixOf } from './carriers';

/** A service's database for an operator's command, which may run beside the service. Not yet open. */
export function operatorDatabase(
  service: ServiceName,
  databaseUrl: string | undefined,
  dataFolder: () => string,
): Database {
  if (databaseUrl)
    return new MysqlDatabase({ url: databaseUrl, poolSize: 2 }, tablePrefixOf(service));
  const path = join(dataFolder(), `${service}.db`);
  if (!existsSync(path))
    throw new StartError(`There is no ${path}. Set DATA_DIR or DATABASE_URL as for the server.`);
  return new SqliteDatabase(path, tablePrefixOf(service));
}
