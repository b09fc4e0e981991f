import { memoize } from '#collections';

/** Characters of a text, from `start` up to but without `end`. */
export interface TextSpan {
  start: number;
  end: number;
}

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

export const spansOf = (pattern: RegExp, text: string): TextSpan[] =>
  Array.from(text.matchAll(everywhere(pattern)), ({ 0: words, index }) => ({
    start: index,
    end: index + words.length,
  }));

export const wordsAt = (text: string, spans: TextSpan[]): string[] =>
  spans.map(({ start, end }) => text.slice(start, end));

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

/** What a global pattern matches at each position, also where matches overlap. */
export function matchesOf(pattern: RegExp, text: string): (TextSpan & { groups: string[] })[] {
  const matches = [];
  pattern.lastIndex = 0;
  for (let match; (match = pattern.exec(text)); pattern.lastIndex = match.index + 1) {
    const [words = '', ...groups]: (string | undefined)[] = match;
    const [start, end] = [match.index, match.index + words.length];
    if (words) matches.push({ start, end, groups: groups.map((group) => group ?? '') });
  }
  return matches;
}

/** The text with those spans filled in, so that positions stay. */
export function blanked(text: string, spans: TextSpan[], filler: string): string {
  return spans.reduce(
    (soFar, { start, end }) =>
      soFar.slice(0, start) + filler.repeat(end - start) + soFar.slice(end),
    text,
  );
}
