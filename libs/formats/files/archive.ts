import { Unzip, UnzipInflate } from 'fflate';
import { tooMuch } from './unreadable';

const MAX_UNPACKED_BYTES = 6 * 1024 * 1024;
const MAX_ENTRIES = 1000;
/** Deflate swells at most a thousandfold, so one step unpacks to 2 MB at most. */
const STEP_BYTES = 2048;

/** The entries with matching names. Declared sizes may lie, so the bytes are counted as they come. */
export function unpacked(archive: Uint8Array, wanted: RegExp): Record<string, Uint8Array> {
  const entries = new Map<string, Uint8Array[]>();
  let unpackedBytes = 0;

  const unzip = new Unzip((entry) => {
    if (!wanted.test(entry.name)) return;
    if (entries.size >= MAX_ENTRIES) throw tooMuch('parts', MAX_ENTRIES);
    const chunks: Uint8Array[] = [];
    entries.set(entry.name, chunks);
    entry.ondata = (error, chunk) => {
      if (error) throw error;
      unpackedBytes += chunk.length;
      if (unpackedBytes > MAX_UNPACKED_BYTES) throw tooMuch('bytes unpacked', MAX_UNPACKED_BYTES);
      chunks.push(chunk);
    };
    entry.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < archive.length; at += STEP_BYTES) {
    unzip.push(archive.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= archive.length);
  }

  return Object.fromEntries([...entries].map(([name, chunks]) => [name, Buffer.concat(chunks)]));
}
