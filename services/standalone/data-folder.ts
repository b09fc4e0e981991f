import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import envPaths from 'env-paths';
import { z } from 'zod';
import { SERVICE_NAMES } from '#contracts/call';
import { type Environment, Settings, StartError } from '#platform/settings';

export const SECRETS_FILE = 'secrets.json';
export const DATABASE_FILES = [...SERVICE_NAMES, 'bus'].map((name) => `${name}.db`);
/** It is in a folder from before a backup or restore writes there until all is on the disk. */
export const UNFINISHED_FILE = 'copy-unfinished';
const SECRET_NAMES = ['ACCESS_TOKEN_SECRET', 'REFRESH_TOKEN_SECRET', 'INTERNAL_SECRET'];

/** `DATA_DIR`, created if need be and private to its owner. */
export function dataFolderOf(environment: Environment): string {
  const { DATA_DIR } = new Settings(environment).read({
    DATA_DIR: z.string().default(envPaths('termwise', { suffix: '' }).data),
  });
  try {
    mkdirSync(DATA_DIR, { recursive: true, mode: 0o700 });
  } catch (cause) {
    throw new StartError(`Bad setting. DATA_DIR: ${(cause as Error).message}`, { cause });
  }
  return DATA_DIR;
}

/** Refuses part of an installation, which would otherwise start with the rest empty. */
export function checkWhole(folder: string): void {
  const has = (name: string): boolean => existsSync(join(folder, name));
  if (has(UNFINISHED_FILE)) {
    throw new StartError(`The backup or restore into ${folder} was cut short. Run it again.`);
  }
  // A first start makes the gateway's database last. Lost secrets are made anew, and the start is
  // refused only if something is encrypted under them.
  const missing = has('gateway.db') && DATABASE_FILES.find((name) => !has(name));
  if (missing) {
    throw new StartError(
      `${folder} lacks ${missing}. Put it back, or restore a backup into an empty folder.`,
    );
  }
}

/** The secrets of an installation that was given none. They are made at its first start. */
export function secretsIn(folder: string): Environment {
  const path = join(folder, SECRETS_FILE);
  if (!existsSync(path)) {
    const secrets = Object.fromEntries(
      SECRET_NAMES.map((name) => [name, randomBytes(32).toString('hex')]),
    );
    writeFileSync(`${path}.new`, JSON.stringify(secrets, null, 2), { mode: 0o600, flush: true });
    renameSync(`${path}.new`, path);
  }
  return JSON.parse(readFileSync(path, 'utf8')) as Environment;
}
