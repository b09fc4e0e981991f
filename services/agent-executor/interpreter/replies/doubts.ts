import type { Understanding } from '#language/intent';
import { plain } from './markdown';
import type { Words } from './words';

const MAX_QUOTED_WORDS = 4;

/** The first topic that a message touches chooses the example. */
const TOPICS: [keyof Words['examples'], RegExp][] = [
  ['reminder', /提醒|remind/i],
  ['note', /待办|记一?下|to-?do|note/i],
  ['done', /完了|没做|done|finished|missed/i],
  ['why', /为什么|为啥|why/i],
  ['limit', /每天|一天|最多|太多|a day|per day|at most|too many/i],
  ['deadline', /完|截止|考试|finish|deadline|exam/i],
  ['move', /挪|移|move/i],
  ['agenda', /什么|哪些|what|which/i],
  ['clear', /周|星期|午|晚|day|week|morning|noon|evening/i],
];

export function doubtReply(
  { doubt, words: quoted = [] }: Extract<Understanding, { doubt: unknown }>,
  request: string,
  words: Words,
): string {
  const [topic = 'plan'] = TOPICS.find(([, pattern]) => pattern.test(request)) ?? [];
  const why = words.doubts[doubt](plain(quoted.slice(0, MAX_QUOTED_WORDS).join(' … ')));
  return words.unchanged(why, words.examples[topic]);
}
