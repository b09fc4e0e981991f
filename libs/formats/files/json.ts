import { parsing } from './unreadable';

const MAX_DEPTH = 6;
/** Comments and trailing commas. Strings are matched first, so that they stay as they are. */
const HAND_EDITS = /("[^"\\\n]*(?:\\.[^"\\\n]*)*"?)|\/\/.*|,(?=\s*[\]}])/g;

export type Fields = Record<string, unknown>;

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function tryParse(text: string): unknown[] {
  try {
    return [JSON.parse(text)];
  } catch {
    return [];
  }
}

/** One JSON value, or one on each line. Text that does not start like JSON gives none. */
export function jsonValuesIn(text: string, maxLines: number): unknown[] {
  if (!/^(\{|\[\s*[{[\]]|\/\/.*\n\s*[{[])/.test(text.trimStart())) return [];
  const strict = text.replace(HAND_EDITS, '$1');
  const whole = tryParse(strict);
  if (whole.length > 0) return whole;

  const lines = strict.split('\n', maxLines).filter((line) => line.trim() !== '');
  // The error then quotes the damaged line, and not the start of the second.
  const isLineByLine = tryParse(lines[0] ?? '').length > 0;
  return (isLineByLine ? lines : [text]).map((one) =>
    parsing<unknown>('JSON', () => JSON.parse(one)),
  );
}

/** Every value within, outermost first: apps wrap their lists in envelopes of all kinds. */
function* valuesWithin(root: unknown): Generator {
  let level = [root];
  for (let depth = 0; depth <= MAX_DEPTH; depth++) {
    yield* level;
    level = level.flatMap((value): unknown[] =>
      typeof value === 'object' && value !== null ? Object.values(value) : [],
    );
  }
}

export function findRecord(root: unknown, ...keys: string[]): Fields | undefined {
  for (const value of valuesWithin(root)) {
    if (isFields(value) && keys.every((key) => key in value)) return value;
  }
  return undefined;
}

export function recordsIn(list: unknown): Fields[] {
  return Array.isArray(list) ? list.map((item) => (isFields(item) ? item : {})) : [];
}

/** The first list that holds a record of the wanted kind. */
export function findList(
  root: unknown,
  isWanted: (record: Fields) => boolean,
): Fields[] | undefined {
  for (const value of valuesWithin(root)) {
    const holdsOne = Array.isArray(value) && value.some((item) => isFields(item) && isWanted(item));
    if (holdsOne) return recordsIn(value);
  }
  return undefined;
}

export function having(...keys: string[]): (record: Fields) => boolean {
  return (record) => keys.every((key) => key in record);
}

const scalarText = (value: unknown): string =>
  typeof value === 'string' || typeof value === 'number' ? String(value) : '';

/** A field as the text that a person would have typed; a list is joined by commas. */
export function asText(value: unknown): string {
  return Array.isArray(value) ? value.map(scalarText).join(',') : scalarText(value);
}
