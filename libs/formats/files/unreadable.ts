import type { Wording } from '#contracts/language';
import { Refusal } from '#contracts/refusal';

const MAX_QUOTED_CHARACTERS = 60;

/** One row, cell or event cannot be read. The rest of the file still can. */
export class Unreadable extends Error {
  override readonly name = 'Unreadable';

  constructor(readonly reason: Wording) {
    super(reason.en);
  }
}

/** Runs `read`, and hands the reason to `onFault` if it meets something unreadable. */
export function orElse<Value>(read: () => Value, onFault: (reason: Wording) => Value): Value {
  try {
    return read();
  } catch (error) {
    if (error instanceof Unreadable) return onFault(error.reason);
    throw error;
  }
}

export function ifReadable<Value>(read: () => Value): Value | undefined {
  return orElse<Value | undefined>(read, () => undefined);
}

export function canRead(read: () => unknown): boolean {
  return ifReadable(read) !== undefined;
}

/** Cuts text to a length without leaving half an emoji. */
export function clipped(text: string, length: number): string {
  return text.length > length ? text.slice(0, length).replace(/[\ud800-\udbff]$/, '') : text;
}

export function quoted(text: string): string {
  const shown = clipped(text, MAX_QUOTED_CHARACTERS);
  return `"${shown.replace(/\s+/g, ' ').trim()}${shown === text ? '' : '…'}"`;
}

/** A library's errors on a damaged file are of any kind. */
export function damagedFile(kind: string, error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  const [reason = ''] = (error instanceof Error ? error.message : String(error)).split('\n');
  const message = `The file looks like ${kind}, but is damaged: ${reason}`;
  return new Refusal('unreadable-file', message).because({ code: 'file-damaged' });
}

export function parsing<Value>(kind: string, parse: () => Value): Value {
  try {
    return parse();
  } catch (error) {
    throw damagedFile(kind, error);
  }
}

export function tooMuch(what: string, limit: number): Refusal {
  return new Refusal('limit-exceeded', `The file has more than ${limit} ${what}.`).because({
    code: 'file-too-full',
  });
}

/** A timetable has a few thousand. The readers' work grows with each one. */
const MAX_WRITTEN_CHARACTERS = 100_000;

/** Refuses more text than a timetable holds. Spaces and separators, which only pad it, are free. */
export function checkAmountOfText(texts: string[]): void {
  let count = 0;
  for (const text of texts) {
    for (const [word] of text.matchAll(/[^\s,;|"]+/g)) {
      count += word.length;
      if (count > MAX_WRITTEN_CHARACTERS)
        throw tooMuch('characters of text', MAX_WRITTEN_CHARACTERS);
    }
  }
}
