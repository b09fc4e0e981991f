import type { ServiceName } from '#contracts/call';
import { operatorDatabase } from '#platform/carriers/operator-database';
import type { Environment } from '#platform/settings';
import type { Database } from '#platform/storage/database';
import type { Storage } from '#platform/storage/migration';
import { dataFolderOf } from './data-folder';

/** Opens some of a service's tables, wherever the settings say that the server keeps them. */
export async function withTables<Result>(
  environment: Environment,
  { service, storages }: { service: ServiceName; storages: Storage[] },
  work: (database: Database) => Promise<Result>,
): Promise<Result> {
  const database = operatorDatabase(service, environment.DATABASE_URL, () =>
    dataFolderOf(environment),
  );
  try {
    await database.open(storages);
    return await work(database);
  } finally {
    await database.close();
  }
}
