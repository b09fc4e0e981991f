import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Endpoint } from '#contracts/conversation/model-setup';
import { type Environment, setting, Settings } from '#platform/settings';
import { SecretColumns } from '#platform/storage/secret-columns';
import { ModelSetup } from '../agent-executor/models/model-setup';
import { modelStorage } from '../agent-executor/models/models.module';
import { dataFolderOf, SECRETS_FILE, secretsIn } from './data-folder';
import { withTables } from './operator';

/** The model that an administrator connected at run time, which the server prefers to its settings. */
export async function storedModel(environment: Environment): Promise<Endpoint | undefined> {
  const isEmbedded = !environment.DATABASE_URL;
  const settings = new Settings(environment, { ALLOW_MODEL_SETUP: String(isEmbedded) });
  const { ALLOW_MODEL_SETUP } = settings.read({ ALLOW_MODEL_SETUP: setting.flag().optional() });
  if (!ALLOW_MODEL_SETUP) return undefined;
  if (isEmbedded && !existsSync(join(dataFolderOf(environment), SECRETS_FILE))) return undefined;

  const generated = isEmbedded ? secretsIn(dataFolderOf(environment)) : {};
  const secrets = new SecretColumns(new Settings(environment, generated));
  const tables = { service: 'agent-executor' as const, storages: [secrets.applyTo(modelStorage)] };
  return withTables(environment, tables, (database) => new ModelSetup(database, settings).read());
}
