import { type TokenCounter, tokensIn } from './token-counter';

const HEAD_SHARE = 0.7;
/** Ordinary text is shorter than this per token, so the rest of a huge one is never counted. */
const MAX_CHARACTERS_PER_TOKEN = 8;
/** Each attempt aims this far under the limit, as density varies within a text. */
const AIM = 0.9;
const MAX_ATTEMPTS = 8;

/** Words the notice that stands where characters `from` to `to` were. */
export type Omission = (from: number, to: number) => string;

/** The start and the end of a text, `length` characters in all. */
export function excerpt(text: string, length: number, omission: Omission): string {
  if (text.length <= length) return text;
  const from = Math.ceil(length * HEAD_SHARE);
  const to = text.length - (length - from);
  return `${text.slice(0, from)}${omission(from, to)}${text.slice(to)}`.toWellFormed();
}

/** The text itself if it is within `maxTokens`; at the least, the notice alone. */
export async function excerptWithin(
  text: string,
  maxTokens: number,
  { counter, omission }: { counter: TokenCounter; omission: Omission },
): Promise<string> {
  if (counter.upperBound(text) <= maxTokens) return text;

  let length = Math.min(text.length, maxTokens * MAX_CHARACTERS_PER_TOKEN);
  for (let attempt = 0; attempt < MAX_ATTEMPTS && length > 0; attempt++) {
    const candidate = excerpt(text, length, omission);
    const tokens = await tokensIn(candidate, counter);
    if (tokens <= maxTokens) return candidate;
    length = Math.floor((length * AIM * maxTokens) / tokens);
  }
  return excerpt(text, 0, omission);
}

/** Wraps text that a model should read as data. Nothing in it can close the tag or open another. */
export function taggedAsData(tag: string, text: string): string {
  return `<${tag}>\n${text.replaceAll('<', '‹')}\n</${tag}>`;
}

/** After Chinese sentence marks and line breaks, and after English ones that a space follows. */
const SENTENCE_END =
  /(?<=[。！？；\n])|(?<=[.!?;])(?<!\b(?:[ap]\.m|e\.g|i\.e|Mrs?|Ms|Dr|Prof)\.)\s/u;

export function sentencesOf(text: string): string[] {
  return text
    .split(SENTENCE_END)
    .map((sentence) => sentence.trim())
    .filter(Boolean);
}
