import type { Passage } from '#contracts/conversation/context';
import type { TokenCounter } from '#llm/token-counter';

export const lineOf = ({ speaker, text }: Passage): string => `${speaker}: ${text}\n`;

function halves(passage: Passage): Passage[] {
  const { text } = passage;
  const middle = Math.floor(text.length / 2);
  const lineEnd = text.lastIndexOf('\n', middle);
  const isInPair = (text.codePointAt(middle - 1) ?? 0) > 0xffff;
  const cut = lineEnd > middle / 2 ? lineEnd + 1 : middle + Number(isInPair);
  return [text.slice(0, cut), text.slice(cut)].map((part) => ({ ...passage, text: part }));
}

export interface Chunk {
  passages: Passage[];
  tokens: number;
  rest: Passage[];
}

/** The first passages that fit in `maxTokens`. One that is too long by itself is halved until it fits. */
export async function firstChunk(
  passages: Passage[],
  maxTokens: number,
  counter: TokenCounter,
): Promise<Chunk> {
  const counts = await counter.count(passages.map(lineOf));
  let [taken, tokens] = [0, 0];
  for (const count of counts) {
    if (tokens + count > maxTokens) break;
    tokens += count;
    taken += 1;
  }
  const [first, ...others] = passages;
  if (taken > 0 || !first)
    return { passages: passages.slice(0, taken), tokens, rest: passages.slice(taken) };
  return firstChunk([...halves(first), ...others], maxTokens, counter);
}
