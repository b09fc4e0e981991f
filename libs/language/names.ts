import { distance } from 'fastest-levenshtein';
import type { CalendarEvent } from '#contracts/schedule/calendar-event';
import type { Item } from '#contracts/schedule/goal';
import { memoize } from '#collections';
import { numberOf } from './dates/numbers';
import type { Setting } from './setting';
import { folded, swapsIn } from './spelling';

/** Something of the student's that has a name. */
export interface Thing {
  kind: 'goal' | 'item' | 'course' | 'event' | 'todo';
  id: number;
  name: string;
}

export const ANY_THING: Thing['kind'][] = ['goal', 'course', 'event', 'todo'];

const SHORTEST_ABBREVIATION = 3;
const SHORTEST_MISSPELT = 6;
const WORD = /[a-z]+|\d+|\p{Script=Han}+/gu;

/** Words that say what sort of thing is meant, whether or not its name has them. */
const SORT_WORDS: Record<string, RegExp> = {
  assignment: /作业|\b(?:hw|homework|assignment)\b/g,
  habit: /\bhabit\b/g,
  exam: /考试|\b(?:exam|test)\b/g,
  course: /课程?(?= |$)|\b(?:class|lecture|course|lesson)(?:e?s)?\b/g,
  event: /提醒|日程|\b(?:reminder|event|appointment|appt|meeting|practice|rehearsal|session)\b/g,
  todo: /待办|\bto-?do\b/g,
};

/** 数电 for 数字电路: the first character, then some of the others in order. */
function isContraction(said: string, name: string): boolean {
  const isTelling = said.length > 3 || !/.(?:作业|报告|论文|考试)$/.test(said);
  let at = -1;
  const isInOrder = Array.from(said).every(
    (character) => (at = name.indexOf(character, at + 1)) >= 0,
  );
  return isInOrder && isTelling && (said.length > 2 || name.startsWith(said.charAt(0)));
}

function isShortFor(said: string, word: string): boolean {
  if (/^\d/.test(said)) return said === word;
  if (!/^[a-z]/.test(said))
    return said.length > 1 && (word.includes(said) || isContraction(said, word));
  const [shorter = '', longer = ''] = [said, word].sort((a, b) => a.length - b.length);
  const isSwap =
    shorter.length > SHORTEST_ABBREVIATION && said[0] === word[0] && swapsIn(said).includes(word);
  if (isSwap || (shorter.length >= SHORTEST_MISSPELT && distance(said, word) === 1)) return true;
  return (
    said === word ||
    (shorter.length >= SHORTEST_ABBREVIATION &&
      longer.startsWith(shorter.replace(/(?<=...)s$/, '')))
  );
}

function wordsOf(text: string): string[] {
  const numbered = text.replace(
    /第([一二三四五六七八九十]+)/g,
    (_, number: string) => `第${numberOf(number)}`,
  );
  return numbered.replace(/'s\b|的|\b(?:the|my|an?|of|for)\b/g, '').match(WORD) ?? [];
}

function shareCovered(said: string[], name: string[]): number {
  if (said.length === 0) return 0;
  if (said.length === 1 && name.length > 1 && said[0] === name.map((word) => word[0]).join(''))
    return 1;
  const covers = (one: string, word: string): boolean => one === word || isShortFor(one, word);
  if (!said.every((one) => name.some((word) => covers(one, word)))) return 0;
  const shares = name.map((word) => {
    const letters = said.filter((one) => covers(one, word)).join('').length;
    return /^[a-z]/.test(word) ? Math.sign(letters) : Math.min(1, letters / word.length);
  });
  return shares.reduce((sum, share) => sum + share, 0) / Math.max(1, name.length);
}

/** Each line names one thing, so that a student's name for it can be said in another way. */
const SYNONYMS: string[][] = `
  概率, probability, prob
  统计, statistics, stats
  离散数学, discrete mathematics, discrete maths, discrete math, discrete
  数字电路, digital circuits, digital logic, digital electronics, circuits
  模拟电路, analog circuits, analogue circuits
  线性代数, 线代, linear algebra, linalg
  高等数学, 高数, 微积分, calculus
  数学, mathematics, maths, math
  数据结构, data structures
  算法, algorithms
  操作系统, operating systems, os
  计算机网络, computer networks, networks
  数据库, databases, db
  编译原理, compilers
  英语, english
  物理, physics
  化学, chemistry
  生物, biology
  经济, economics
  历史, history
  心理, psychology
  problem set, pset, psets, p set, ps
  essay, paper
  homework, hw
  report, writeup, write up
  meeting, mtg
  appointment, appt
  flashcards, flash cards, cards
  shift, work, working
  单词, 词汇, vocabulary
  马克思主义基本原理, 马原
  毛泽东思想, 毛概
  思想道德, 思修`
  .trim()
  .split(/\n\s*/)
  .map((line) => line.split(', '));

/** Words, ready to be compared. */
export interface Wording {
  text: string;
  words: string[];
  /** Its words that have synonyms, each with all of them. */
  synonyms: { own: string; line: string[] }[];
}

const LINES = new Map(SYNONYMS.flatMap((line) => line.map((words) => [words, line])));
const SYNONYM = new RegExp(
  `(?<![a-z])(?:${[...LINES.keys()].sort((a, b) => b.length - a.length).join('|')})(?![a-z])`,
  'g',
);

export function wordingOf(words: string): Wording {
  const text = folded(words).trim();
  const synonyms = (text.match(SYNONYM) ?? []).map((own) => ({ own, line: LINES.get(own) ?? [] }));
  return { text, words: wordsOf(text), synonyms };
}

/** How much of a name some words say, from 0 to 1; 0 if they say anything that it does not. */
export function likeness(said: Wording, name: Wording): number {
  const rewordings = said.synonyms.flatMap(({ own, line }) =>
    line.flatMap((other) =>
      other !== own && name.text.includes(other) ? [wordsOf(said.text.replace(own, other))] : [],
    ),
  );
  return Math.max(...[said.words, ...rewordings].map((words) => shareCovered(words, name.words)));
}

export const isWholeName = (words: string, { name }: Thing): boolean =>
  likeness(wordingOf(words), wordingOf(name)) === 1;

export const isHabit = (thing: Thing | undefined, { schedule }: Setting): boolean =>
  thing?.kind === 'goal' && schedule.goals[thing.id]?.kind === 'habit';

type Known = Thing & { wording: Wording; sort: string };

export const thingsOf = memoize(({ schedule, todos, term }: Setting): Known[] => {
  const goals = Object.values(schedule.goals);
  // An exam's event, and the deadline that work was made from, go by their goal's name.
  const isOfGoal = ({ id, uid }: CalendarEvent): boolean =>
    goals.some(({ exam, source }) => exam?.eventId === id || source?.uid === uid);
  const known = (kind: Thing['kind'], id: number, name: string, sort: string = kind): Known => ({
    ...{ kind, id, name, sort },
    wording: wordingOf(name),
  });
  const isListed = ({ topic, round, date, review }: Item): boolean =>
    !review && (topic !== undefined || !(round ?? date));
  return [
    ...goals.map(({ id, name, kind }) => known('goal', id, name, kind)),
    ...Object.values(schedule.courses)
      .filter(({ termId }) => termId === term.id)
      .map(({ id, name }) => known('course', id, name)),
    ...Object.values(schedule.calendarEvents)
      .filter((event) => !isOfGoal(event))
      .map(({ id, title }) => known('event', id, title)),
    ...todos
      .filter(({ completedAt }) => !completedAt)
      .map(({ id, title }) => known('todo', id, title)),
    ...Object.values(schedule.items)
      .filter(
        (item) => isListed(item) && !item.name.startsWith(schedule.goals[item.classId]?.name ?? ''),
      )
      .map(({ id, name, topic }) => known('item', id, topic?.name ?? name)),
  ];
});

export const isSortAlone = (words: string): boolean =>
  Object.values(SORT_WORDS).some((sort) => words.replace(sort, '').trim() === '');

/** A sort alone, as in "the exam", fits every thing of that sort a little. */
const SORT_ALONE = 0.01;
/** But not every event is "the meeting". */
const NARROW_SORT = /^(?:appointment|appt|meeting|practice|rehearsal|session|reminder|提醒)$/;

function fitter(words: string): (thing: Known) => number {
  const said = wordingOf(words);
  const withoutSort = new Map(
    Object.entries(SORT_WORDS).map(([sort, pattern]) => [
      sort,
      wordingOf(said.text.replace(pattern, '')),
    ]),
  );
  return ({ sort, wording }) => {
    const rest = withoutSort.get(sort) ?? said;
    if (rest.text === said.text || NARROW_SORT.test(said.text)) return likeness(said, wording);
    return Math.max(likeness(said, wording), rest.text ? likeness(rest, wording) : SORT_ALONE);
  };
}

/** The things of these kinds that the words name best; several if they fit equally well. */
export function thingsNamed(words: string, kinds: Thing['kind'][], setting: Setting): Known[] {
  const fit = fitter(words);
  const fits = thingsOf(setting)
    .filter(({ kind }) => kinds.includes(kind))
    .map((thing) => ({ thing, score: fit(thing) }))
    .filter(({ score }) => score > 0);
  // "The essay" fits "History essay" no better than "Essay on the French revolution".
  const whole = fits.filter(({ score }) => score === 1);
  const named = fits.filter(({ score }) => score > SORT_ALONE);
  return ([whole, named].find((some) => some.length > 0) ?? fits).map(({ thing }) => thing);
}

/** The course that a title such as "chem lab report" or 大物作业 speaks of. */
export function courseIn(title: string, setting: Setting): Thing | undefined {
  const parts = (folded(title).match(WORD) ?? []).flatMap((word) =>
    /^[a-z\d]/.test(word)
      ? word
      : [0, 1, 2].flatMap((start) => [4, 3, 2].map((length) => word.slice(start, start + length))),
  );
  const courses = thingsOf(setting).filter(({ kind }) => kind === 'course');
  return parts
    .filter((part) => !/^\d/.test(part))
    .map(wordingOf)
    .map((part) => courses.filter(({ wording }) => likeness(part, wording) > 0))
    .find((named) => named.length === 1)?.[0];
}
