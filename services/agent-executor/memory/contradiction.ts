import { CONCEPTS, DAYS, PARTS_OF_DAY } from '../search/concepts';
import { normalised, wordsOf } from '../search/terms';

/** The share of the wordier statement's subject that the other must have too. */
const SAME_SUBJECT = 0.6;

const NEGATION = /不|没|别|讨厌|辞|\b(?:not|never|no|hate|dislike|cannot|quit|stopped)\b|n't/;
const CHANGE = /现在|改[到成为在]|换[到成]|\b(?:now|instead|moved|changed|switched|these days)\b/;
const ADDITION = /也|还|\b(?:also|too|as well)\b/;
/** Only one thing can be preferred or best. */
const EXCLUSIVE = /更|最|只|偏好|习惯|\b(?:prefer|best|better|rather|most|only)\b/;
const AMOUNT =
  /\d+(?::\d+)?|[一二两三四五六七八九十]+(?=[个点节门小])|\b(?:one|two|three|four|five|six)\b/g;

/** Words for attitude, change and studying, which say nothing of what a statement is about. */
const FILLER = new RegExp(
  '喜欢|讨厌|偏好|习惯|其实|现在|以后|已经|改[到成为在]|换[到成]|学习|复习|不再|不用|每[天周个]?|[更最想能去爱再]|' +
    "\\b(?:like|love|prefer|hate|dislike|enjoy|really|actually|now|instead|any ?more|longer|never|always|usually|every|quit|stopped|moved|changed|want|best|better|study|studying|can't|cannot|don't)\\b",
  'g',
);

/** Things of which a person has one. The last two take the thing's name from the sentence. */
const ATTRIBUTES: [string | undefined, RegExp][] = [
  ['name', /我叫|叫我|我的名字|\bmy name\b|\bcall me\b/],
  ['major', /我的?专业|我(?:现在)?(?:是|转到).{1,10}专业|主修|\bmy major\b|\bmajor(?:ing)? in\b/],
  ['home', /我(?:现在|已经)?(?:住|搬)|\bi(?: now|'ve| have)? (?:live|moved to)\b/],
  [
    'year',
    /我(?:现在|已经)?是?[大研][一二三四]|\bi(?:'m| am)\b.*\b(?:freshman|sophomore|\w+.year)\b/,
  ],
  [undefined, /^我的?(?!是)(.{2,10}?)(?:现在)?(?:是|改成|改到|换成)/],
  [undefined, /^my ([\w' -]{2,30}?) (?:is|are|has moved|moved|changed)\b/],
];

interface Claim {
  text: string;
  attribute: string | undefined;
  subject: Set<unknown>;
  days: RegExp[];
  partsOfDay: RegExp[];
  amounts: string;
}

const everywhere = (pattern: RegExp): RegExp => new RegExp(pattern, 'gi');

function subjectOf(text: string): Set<unknown> {
  const times = [...DAYS, ...PARTS_OF_DAY];
  const topics = CONCEPTS.filter((concept) => !times.includes(concept) && concept.test(text));
  const known = [...times, ...topics, AMOUNT, FILLER];
  const rest = known.reduce((left, pattern) => left.replaceAll(everywhere(pattern), ' '), text);
  const words = [...wordsOf(rest)].filter(([, weight]) => weight >= 1).map(([word]) => word);
  return new Set([...topics, ...words]);
}

function claimOf(statement: string): Claim {
  const text = normalised(statement);
  const [name, pattern] = ATTRIBUTES.find(([, one]) => one.test(text)) ?? [];
  return {
    text,
    attribute: name ?? pattern?.exec(text)?.[1],
    subject: subjectOf(text),
    days: DAYS.filter((day) => day.test(text)),
    partsOfDay: PARTS_OF_DAY.filter((part) => part.test(text)),
    amounts: text.match(AMOUNT)?.join() ?? '',
  };
}

function hasSameSubject({ subject: a }: Claim, { subject: b }: Claim): boolean {
  const shared = [...a].filter((word) => b.has(word)).length;
  return shared >= Math.max(a.size, b.size) * SAME_SUBJECT;
}

const isSame = (a: RegExp[], b: RegExp[]): boolean => a.join() === b.join();

/** A statement that names no time holds at all times. */
const covers = (a: RegExp[], b: RegExp[]): boolean => a.length === 0 || isSame(a, b);

function movesInTime(next: Claim, last: Claim): boolean {
  if (EXCLUSIVE.test(next.text) && isSame(next.days, last.days)) return true;
  // With no subject in common, only a day can replace a day.
  const isComparable = next.subject.size > 0 || next.days.length > 0 === last.days.length > 0;
  return isComparable && CHANGE.test(next.text);
}

const wordingOf = (text: string): string => normalised(text).replaceAll(/[\p{P}\s]/gu, '');

export const isSameWording = (a: string, b: string): boolean => wordingOf(a) === wordingOf(b);

/** Whether the newer statement leaves no room for the older. In doubt, both are kept. */
export function contradicts(newer: string, older: string): boolean {
  const [next, last] = [claimOf(newer), claimOf(older)];
  if (next.attribute !== undefined && next.attribute === last.attribute) return true;
  if (!hasSameSubject(next, last)) return false;

  const isSameTime = isSame(next.days, last.days) && isSame(next.partsOfDay, last.partsOfDay);
  const [denies, denied] = [NEGATION.test(next.text), NEGATION.test(last.text)];
  if (denies !== denied) {
    const isCovered = covers(next.days, last.days) && covers(next.partsOfDay, last.partsOfDay);
    return isSameTime || (denies && isCovered && next.subject.size > 0);
  }
  if (ADDITION.test(next.text)) return false;
  if (isSameTime) return next.amounts !== last.amounts && next.amounts !== '';
  return !denies && movesInTime(next, last);
}
