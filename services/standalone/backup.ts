import { copyFileSync, existsSync, mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { SERVICE_NAMES } from '#contracts/call';
import { type Environment, StartError } from '#platform/settings';
import { lockFolder } from '#platform/storage/folder-lock';
import { copyDatabases } from '#platform/storage/sqlite-backup';
import { dataFolderOf, SECRETS_FILE } from './data-folder';

const DATABASES = [...SERVICE_NAMES, 'bus'].map((name) => `${name}.db`);

async function copyInstallation(source: string, target: string): Promise<void> {
  const missing = [...DATABASES, SECRETS_FILE].find((name) => !existsSync(join(source, name)));
  if (missing)
    throw new StartError(`${source} holds no complete Termwise data: ${missing} is missing.`);
  mkdirSync(target, { recursive: true, mode: 0o700 });
  const present = readdirSync(target).find((name) => DATABASES.includes(name));
  if (present) throw new StartError(`${target} already holds ${present}. Choose an empty folder.`);

  await copyDatabases(
    DATABASES.map((name) => ({ from: join(source, name), to: join(target, name) })),
  );
  // Last, so that a copy that was cut short is known as incomplete.
  copyFileSync(join(source, SECRETS_FILE), join(target, SECRETS_FILE));
}

function embeddedFolder(environment: Environment): string {
  if (environment.DATABASE_URL) {
    throw new StartError(
      'DATABASE_URL is set. A cluster is backed up with mysqldump; see docs/operations.md.',
    );
  }
  return dataFolderOf(environment);
}

export function backUp(environment: Environment, target: string): Promise<void> {
  return copyInstallation(embeddedFolder(environment), target);
}

export async function restore(environment: Environment, source: string): Promise<void> {
  const folder = embeddedFolder(environment);
  const unlock = lockFolder(folder);
  await copyInstallation(source, folder).finally(unlock);
}
