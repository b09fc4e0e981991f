import { Refusal } from '#contracts/refusal';

const MAX_QUOTED_CHARACTERS = 60;

/** One row, cell or event cannot be read. The rest of the file still can. */
export class Unreadable extends Error {
  override readonly name = 'Unreadable';
}

/** Runs `read`, and hands the reason to `onFault` if it meets something unreadable. */
export function orElse<Value>(read: () => Value, onFault: (reason: string) => Value): Value {
  try {
    return read();
  } catch (error) {
    if (error instanceof Unreadable) return onFault(error.message);
    throw error;
  }
}

export function canRead(read: () => unknown): boolean {
  return orElse(
    () => read() !== undefined,
    () => false,
  );
}

/** Cuts text to a length without leaving half an emoji. */
export function clipped(text: string, length: number): string {
  return text.length > length ? text.slice(0, length).replace(/[\ud800-\udbff]$/, '') : text;
}

export function quoted(text: string): string {
  const shown = clipped(text, MAX_QUOTED_CHARACTERS);
  return `"${shown.replace(/\s+/g, ' ').trim()}${shown === text ? '' : '…'}"`;
}

/** Runs a library's parser, whose errors on a damaged file are of any kind. */
export function parsing<Value>(kind: string, parse: () => Value): Value {
  try {
    return parse();
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const [reason = ''] = (error instanceof Error ? error.message : String(error)).split('\n');
    throw new Refusal('unreadable-file', `The file looks like ${kind}, but is damaged: ${reason}`);
  }
}

export function tooMuch(what: string, limit: number): Refusal {
  return new Refusal('limit-exceeded', `The file has more than ${limit} ${what}.`);
}
