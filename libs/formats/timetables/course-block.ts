import { saysWhen, scanPhrase, type TimePhrase } from '../grammar/time-phrase';
import type { Row } from './reader';

const ROOM_LABEL = /^(?:上课地点|上课教室|地点|教室|场地|room|location|venue) ?[:：]/i;
const TEACHER_LABEL = /^(?:(?:任课|授课|上课)?(?:教师|老师)|teacher|instructor|lecturer) ?[:：]/i;
const ROOM_WORDS = /\d|[楼馆室场厅房]|中心|线上|\b(room|hall|lab|building|gym|online)\b/i;

export const linesOf = (text: string): string[] =>
  text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);

export function looksLikeRoom(text: string): boolean {
  return ROOM_WORDS.test(text) && !/[班:：]/.test(text);
}

export function valueAfter(label: RegExp, lines: string[]): string | undefined {
  return lines
    .find((line) => label.test(line))
    ?.replace(label, '')
    .trim();
}

/** What the lines say about weeks, sections and clock times. The first to say each is believed. */
export function timeIn(lines: string[]): Pick<Row, 'weeks' | 'sections' | 'times'> {
  const phrases = lines.map(scanPhrase);
  const first = (part: keyof Omit<TimePhrase, 'leftovers' | 'hasLead'>): string | undefined =>
    phrases.find((phrase) => phrase[part] !== undefined)?.[part];
  return { weeks: first('weeks'), sections: first('sections'), times: first('times') };
}

export function labelledFields(lines: string[]): Pick<Row, 'location' | 'teacher'> {
  return { location: valueAfter(ROOM_LABEL, lines), teacher: valueAfter(TEACHER_LABEL, lines) };
}

/** A course in a few lines of no known order: the name first, and the rest told by its looks. */
export function guessCourse([first = '', ...rest]: string[]): Omit<Row, 'where'> {
  const opening = scanPhrase(first);
  const saysItAll = opening.hasLead && (opening.weeks ?? opening.sections ?? opening.times);
  const [name = '', ...sameLine] = saysItAll ? opening.leftovers : [first];
  const words = rest.flatMap((line) => {
    const phrase = scanPhrase(line);
    return saysWhen(phrase) ? phrase.leftovers : [line];
  });
  const others = [...sameLine, ...words].filter((line) => !/^[(（].*[)）]$/.test(line));
  const labelled = labelledFields(rest);
  return {
    name,
    ...timeIn(saysItAll ? [first, ...rest] : rest),
    location: labelled.location ?? others.findLast(looksLikeRoom),
    teacher: labelled.teacher ?? others.find((line) => !looksLikeRoom(line)),
  };
}
