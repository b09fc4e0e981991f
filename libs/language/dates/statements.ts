import { CHINESE } from './chinese/rules';
import { ENGLISH } from './english/rules';
import { joined, namesDay, namesTime, type Phrase, type Role, type Scene } from './phrase';
import type { Span } from './spoken-date';
import { WRITTEN } from './written';
import { ZONES } from './zones';

const RULES = [...CHINESE, ...ENGLISH, ...WRITTEN, ...ZONES];
const VARIANTS = '週禮後點時號個這兩鐘節週聖誕國慶勞動師親婦兒萬裡間過從現頭〇’';
const STANDARD = "周礼后点时号个这两钟节周圣诞国庆劳动师亲妇儿万里间过从现头零'";

interface Word extends Span {
  role: Role;
  phrase: Phrase;
}

/** A time, or two that are the ends of a range. */
export interface Statement {
  from: Phrase;
  to?: Phrase;
  /** The last day of a series. */
  until?: Phrase;
  spans: Span[];
}

type Part = 'from' | 'to' | 'until';

/** One spelling of each character, at the same position. The title of a work is blanked out. */
function normalized(text: string): string {
  const plain = text.replace(/[^]/g, (character) => {
    const standard =
      STANDARD[VARIANTS.indexOf(character)] ?? character.normalize('NFKC').toLowerCase();
    return standard.length === 1 ? standard.replace(/\s/, ' ') : character;
  });
  return plain.replace(/《[^》]*》/g, (title) => '#'.repeat(title.length));
}

/** Chinese is often typed with spaces around its digits. Returns the positions that count. */
function positionsKept(text: string): number[] {
  const idle = /(?<= ) +|(?<=\d) (?=\p{Script=Han})|(?<=[第月年点周差]) (?=\d)/gu;
  const marked = text.replace(idle, (spaces) => '\0'.repeat(spaces.length));
  return marked.split('').flatMap((character, index) => (character === '\0' ? [] : index));
}

function longestWordAt(text: string, start: number, scene: Scene): Word | undefined {
  let longest: Word | undefined;
  for (const rule of RULES) {
    rule.pattern.lastIndex = start;
    const [matched = '', ...groups]: (string | undefined)[] = rule.pattern.exec(text) ?? [];
    const end = start + matched.length;
    if (end <= (longest?.end ?? start)) continue;
    const phrase = rule.read(
      groups.map((group) => group ?? ''),
      scene,
    );
    longest = { start, end, role: rule.role, phrase };
  }
  return longest;
}

/** Runs of words with nothing but spaces between them. */
function runsOfWords(original: string, scene: Scene): Word[][] {
  const plain = normalized(original);
  const positions = positionsKept(plain);
  const text = positions.map((position) => plain[position]).join('');
  const runs: Word[][] = [[]];
  for (let at = 0; at < text.length;) {
    const word = longestWordAt(text, at, scene);
    if (word) {
      const [start = 0, last = 0] = [positions[word.start], positions[word.end - 1]];
      runs.at(-1)?.push({ ...word, start, end: last + 1 });
    } else if (text[at] !== ' ') runs.push([]);
    at = word?.end ?? at + 1;
  }
  const isWholeText = runs.length === 1;
  return runs.filter((run) => {
    const weak = run.filter(({ role, phrase }) => role === 'weak' && !phrase.before);
    return run.some(({ role }) => role === 'word') || weak.length > (isWholeText ? 0 : 1);
  });
}

/** The part of a statement that the next word adds to. A `to` opens the next part. */
function openPart({ from, to, until }: Statement, phrase: Phrase, isAfterTo: boolean): Part {
  if (until ?? (isAfterTo && to && from.repeat)) return 'until';
  if (to) return 'to';
  // In "March 5 - 8pm" the dash is only a comma.
  const isTimeOfDay = namesDay(from) && !namesTime(from) && 'clock' in phrase;
  return isAfterTo && !isTimeOfDay ? 'to' : 'from';
}

/** Words add up to one phrase until one of them says again what has been said. */
function statementsOf(run: Word[]): Statement[] {
  const statements: Statement[] = [];
  let joints: Word[] = [];
  for (const word of run) {
    const current = statements.at(-1);
    if (word.role === 'since' && current) current.from = { since: current.from };
    if (word.role !== 'word' && word.role !== 'weak') {
      joints.push(word);
      continue;
    }
    const isAfterTo = joints.some(({ role }) => role === 'to');
    const part = current ? openPart(current, word.phrase, isAfterTo) : 'from';
    const grown = joined(current?.[part] ?? {}, word.phrase);
    if (current && grown) {
      current[part] = grown;
      current.spans = [{ start: current.spans[0]?.start ?? word.start, end: word.end }];
    } else {
      const { start } = joints.find(({ role }) => role === 'glue') ?? word;
      statements.push({ from: word.phrase, spans: [{ start, end: word.end }] });
    }
    joints = [];
  }
  return statements.filter(({ from }) => isTelling(from));
}

const isTelling = (phrase: Phrase): boolean =>
  namesDay(phrase) ||
  namesTime(phrase) ||
  Boolean(phrase.shift ?? phrase.repeat ?? phrase.unreadable);

/** A day and a time belong together even with other words between: 明天提醒我下午三点开会. */
function combined(a: Statement, b: Statement): Statement | undefined {
  const setsDay = ({ from }: Statement): boolean => namesDay(from) || 'shift' in from;
  const from = joined(a.from, b.from);
  if (!from || (setsDay(a) && setsDay(b)) || (a.to && b.to)) return undefined;
  return { from, to: a.to ?? b.to, until: a.until ?? b.until, spans: [...a.spans, ...b.spans] };
}

/** Every separate thing that a text says about when, in order. */
export function statementsIn(text: string, scene: Scene): Statement[] {
  const statements: Statement[] = [];
  for (const statement of runsOfWords(text, scene).flatMap(statementsOf)) {
    const last = statements.at(-1);
    const both = last && !statement.from.unreadable && combined(last, statement);
    if (both) statements.splice(-1, 1, both);
    else statements.push(statement);
  }
  return statements;
}
