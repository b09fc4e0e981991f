import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Environment, StartError } from '#platform/settings';
import { lockFolder } from '#platform/storage/folder-lock';
import { copyDatabases } from '#platform/storage/sqlite-backup';
import {
  checkWhole,
  DATABASE_FILES,
  dataFolderOf,
  SECRETS_FILE,
  UNFINISHED_FILE,
} from './data-folder';

const PRIVATE_AND_FLUSHED = { mode: 0o600, flush: true };

/** What an earlier copy left unfinished is dropped; anything else is kept. */
function prepare(target: string): void {
  mkdirSync(target, { recursive: true, mode: 0o700 });
  const present = DATABASE_FILES.find((name) => existsSync(join(target, name)));
  if (present && !existsSync(join(target, UNFINISHED_FILE))) {
    throw new StartError(`${target} already holds ${present}. Choose an empty folder.`);
  }
  writeFileSync(join(target, UNFINISHED_FILE), 'Do not use this folder.\n', PRIVATE_AND_FLUSHED);
  for (const name of [SECRETS_FILE, ...DATABASE_FILES.flatMap((one) => [one, `${one}-journal`])]) {
    rmSync(join(target, name), { force: true });
  }
}

async function copyInstallation(source: string, target: string): Promise<void> {
  checkWhole(source);
  if (!existsSync(join(source, 'gateway.db')))
    throw new StartError(`${source} holds no Termwise data.`);
  prepare(target);
  await copyDatabases(
    DATABASE_FILES.map((name) => ({ from: join(source, name), to: join(target, name) })),
  );
  writeFileSync(
    join(target, SECRETS_FILE),
    readFileSync(join(source, SECRETS_FILE)),
    PRIVATE_AND_FLUSHED,
  );
  rmSync(join(target, UNFINISHED_FILE));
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
