import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Endpoint } from '#contracts/conversation/model-setup';
import { type Environment, setting, Settings } from '#platform/settings';
import { ModelSetup } from '../agent-executor/models/model-setup';
import { modelStorage } from '../agent-executor/models/models.module';
import { dataFolderOf, SECRETS_FILE } from './data-folder';
import { withTables } from './operator';

/** The model that an administrator connected at run time, which the server prefers to its settings. */
export async function storedModel(environment: Environment): Promise<Endpoint | undefined> {
  const isEmbedded = !environment.DATABASE_URL;
  const settings = new Settings({ ALLOW_MODEL_SETUP: String(isEmbedded), ...environment });
  const { ALLOW_MODEL_SETUP } = settings.read({ ALLOW_MODEL_SETUP: setting.flag().optional() });
  if (!ALLOW_MODEL_SETUP) return undefined;
  if (isEmbedded && !existsSync(join(dataFolderOf(environment), SECRETS_FILE))) return undefined;

  const tables = { service: 'agent-executor' as const, storages: [modelStorage] };
  return withTables(environment, tables, (database) => new ModelSetup(database, settings).read());
}
