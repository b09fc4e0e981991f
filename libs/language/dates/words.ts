import { matchesOf, type TextSpan } from '../patterns';
import { folded } from '../spelling';
import { CHINESE_DAYS } from './chinese/days';
import { CHINESE_LENGTHS } from './chinese/lengths';
import { CHINESE_JOINTS } from './chinese/patterns';
import { CHINESE_TIMES } from './chinese/times';
import { ENGLISH_DAYS } from './english/days';
import { ENGLISH_LENGTHS } from './english/lengths';
import { ENGLISH_JOINTS } from './english/patterns';
import { ENGLISH_TIMES } from './english/times';
import type { Phrase, Role, Scene, WordRule } from './phrase';
import { WRITTEN, ZONES } from './written';

const CHINESE = [...CHINESE_DAYS, ...CHINESE_TIMES, ...CHINESE_LENGTHS, ...CHINESE_JOINTS];
const ENGLISH = [...ENGLISH_DAYS, ...ENGLISH_TIMES, ...ENGLISH_LENGTHS, ...ENGLISH_JOINTS];

/** A language's rules are tried only on a text that has its script. */
const rulesFor = (text: string): WordRule[] => [
  ...(/\p{Script=Han}|\d:/u.test(text) ? CHINESE : []),
  ...(/[a-z\d]/.test(text) ? [...ENGLISH, ...WRITTEN] : WRITTEN),
  ...ZONES,
];

export interface Word extends TextSpan {
  role: Role;
  phrase: Phrase;
}

/** Chinese is often typed with spaces around its digits. Returns the positions that count. */
function positionsKept(text: string): number[] {
  const idle =
    /(?<= ) +|(?<=\d) (?!(?:周|星期)[一二三四五六日])(?=\p{Script=Han})|(?<=[第月年点差]) (?=\d)/gu;
  const marked = text.replace(idle, (spaces) => '\0'.repeat(spaces.length));
  return marked.split('').flatMap((character, index) => (character === '\0' ? [] : index));
}

/** The words that begin at each position, the longest first. Of equally long ones the first rule counts. */
export function wordsByStart(text: string, scene: Scene): Word[][] {
  const words = Array.from({ length: text.length }, (): Word[] => []);
  for (const rule of rulesFor(text))
    for (const { start, end, groups } of matchesOf(rule.pattern, text)) {
      const phrase = rule.read(scene, ...groups);
      if (phrase) words[start]?.push({ start, end, role: rule.role, phrase });
    }
  return words.map((all) => all.sort((a, b) => b.end - a.end));
}

/** Runs of words with nothing but spaces between them. */
export function runsOfWords(original: string, scene: Scene): Word[][] {
  // The title of a work names no time.
  const plain = folded(original).replace(/《[^》]*》/g, (title) => '#'.repeat(title.length));
  const positions = positionsKept(plain);
  const text = positions.map((position) => plain[position]).join('');
  const words = wordsByStart(text, scene);
  const runs: Word[][] = [[]];
  for (let at = 0; at < text.length;) {
    const [word] = words[at] ?? [];
    if (word) {
      const [start = 0, last = 0] = [positions[word.start], positions[word.end - 1]];
      runs.at(-1)?.push({ ...word, start, end: last + 1 });
    } else if (text[at] !== ' ') runs.push([]);
    at = word?.end ?? at + 1;
  }
  return runs;
}
