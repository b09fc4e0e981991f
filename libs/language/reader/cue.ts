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

/** The text with every match filled in, so that positions stay. */
export function without(pattern: RegExp, text: string): string {
  return text.replace(new RegExp(pattern, 'g'), (words) => '_'.repeat(words.length));
}
