import { memoize } from '#collections';
import type { Span } from '../dates/phrase';

/** Joins phrases into one choice. A separator inside brackets is part of its phrase. */
function choiceOf(phrases: string, separator: string): string {
  let depth = 0;
  const marks = new RegExp(`\\\\.|\\[.*?\\]|[()]|${separator}`, 'g');
  const choice = phrases.trim().replace(marks, (mark) => {
    depth += Number(mark === '(') - Number(mark === ')');
    return depth === 0 && /^[,\s]/.test(mark) ? '|' : mark;
  });
  return choice || '(?!)';
}

/**
 * The words that signal something, in both languages. Each is a regular expression over a clause's
 * shape: Chinese ones are parted by white space, and English ones, which are whole words, by commas.
 */
export function cue(chinese: string, english: string): RegExp {
  const whole = `(?<![a-z\\d'])(?:${choiceOf(english, ',\\s+')})(?![a-z\\d]|'[a-z])`;
  return new RegExp(`(?:${choiceOf(chinese, '\\s+')}|${whole})`);
}

const everywhere = memoize(
  ({ source, unicode }: RegExp) => new RegExp(source, unicode ? 'gu' : 'g'),
);

export const spansOf = (pattern: RegExp, text: string): Span[] =>
  [...text.matchAll(everywhere(pattern))].map(({ 0: words, index }) => ({
    start: index,
    end: index + words.length,
  }));

/** The text with every match filled in, one pattern after the other, so that positions stay. */
export const without = (patterns: RegExp | RegExp[], text: string): string =>
  [patterns]
    .flat()
    .reduce(
      (rest, one) => rest.replace(everywhere(one), (words) => '_'.repeat(words.length)),
      text,
    );

/** The name of the first of these cues that a text has. */
export function firstOf<Name extends string>(
  cues: Record<Name, RegExp>,
  text: string,
): Name | undefined {
  return (Object.keys(cues) as Name[]).find((name) => cues[name].test(text));
}
