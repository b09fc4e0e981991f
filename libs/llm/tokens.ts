import { get_encoding, type Tiktoken } from 'tiktoken';

/** tiktoken's time grows with the square of an unbroken run, so text is counted in slices. */
const SLICE_LENGTH = 1000;

let encoding: Tiktoken | undefined;

/** Blocks while the encoding loads, and keeps it in memory. Servers count through `TokenCounter`. */
export function countTokens(text: string): number {
  encoding ??= get_encoding('o200k_base');
  let count = 0;
  for (let start = 0; start < text.length; start += SLICE_LENGTH) {
    count += encoding.encode_ordinary(text.slice(start, start + SLICE_LENGTH)).length;
  }
  return count;
}
