import { promisify } from 'node:util';
import { constants, gunzip, gzip } from 'node:zlib';
import { stringifySliced } from '../sliced';

const MAX_PLAIN_CHARACTERS = 128 * 1024;

/** A state as a column holds it. A large one is compressed, since writing it would hold up the rest. */
export async function packState(state: unknown): Promise<string> {
  const json = await stringifySliced(state);
  if (json.length <= MAX_PLAIN_CHARACTERS) return json;
  const compressed = await promisify(gzip)(json, { level: constants.Z_BEST_SPEED });
  return `"${compressed.toString('base64')}"`;
}

/** No state is a string, so a string is one that was compressed. */
export async function unpackState(packed: string): Promise<unknown> {
  const state: unknown = JSON.parse(packed);
  if (typeof state !== 'string') return state;
  return JSON.parse(String(await promisify(gunzip)(Buffer.from(state, 'base64'))));
}
