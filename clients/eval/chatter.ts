import { range } from '#collections';
import type { Language } from './fixture';

const LINES_PER_PAGE = 20;

const PAGES = {
  en: {
    opening: 'I am keeping my worked exercises here. Just say "noted" and change nothing.',
    line: (n: number) =>
      `Exercise ${n}: the derivative of ${n}x^2 is ${2 * n}x, by the power rule.`,
  },
  zh: {
    opening: '我把做过的习题记在这里，回复“收到”就行，什么都不用改。',
    line: (n: number) => `第${n}题：根据幂函数求导法则，${n}x^2 的导数是 ${2 * n}x。`,
  },
};

/** A message of about 500 tokens that asks for nothing. */
export function chatter(page: number, language: Language): string {
  const { opening, line } = PAGES[language];
  const numbers = range(1, LINES_PER_PAGE).map((n) => page * LINES_PER_PAGE + n);
  return [opening, ...numbers.map(line)].join('\n');
}
