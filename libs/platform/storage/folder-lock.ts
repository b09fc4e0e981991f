import { join } from 'node:path';
import Libsql from 'libsql';
import { StartError } from '../settings';

/** Keeps a second server off a data folder. The system frees the lock however the process ends. */
export function lockFolder(folder: string): () => void {
  const lock = new Libsql(join(folder, 'lock'));
  try {
    lock.exec('PRAGMA busy_timeout = 2000; PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE');
  } catch (cause) {
    throw new StartError(`Another Termwise is using DATA_DIR (${folder}).`, { cause });
  }
  return () => lock.close();
}
