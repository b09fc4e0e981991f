import { saysWhen, scanPhrase, type TimePhrase } from '../grammar/time-phrase';
import type { Row } from './reader';

const ROOM_LABEL = /^(?:上课地点|上课教室|地点|教室|场地|room|location|venue) ?[:：]/i;
const TEACHER_LABEL = /^(?:(?:任课|授课|上课)?(?:教师|老师)|teacher|instructor|lecturer) ?[:：]/i;
const ROOM_WORDS = /\d|[楼馆室场厅房]|中心|校区|线上|\b(room|hall|lab|building|gym|online)\b/i;
/** A comma, or a space beside a Chinese word. English names and rooms hold spaces. */
const WORD_GAP = /[,，]|(?<=\p{sc=Han}|\d) (?=\p{sc=Han})|(?<=\p{sc=Han}) /u;

export const linesOf = (text: string): string[] =>
  text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);

export function indexesWhere(lines: string[], holds: (line: string) => boolean): number[] {
  return lines.flatMap((line, index) => (holds(line) ? [index] : []));
}

export function cutAt(lines: string[], cuts: number[]): string[][] {
  return [0, ...cuts].map((start, index) => lines.slice(start, cuts[index]));
}

export function looksLikeRoom(text: string): boolean {
  return ROOM_WORDS.test(text) && !/[班:：]/.test(text);
}

/** Sorts loose words such as `张三 南校区 A101` by their looks. */
export function roomAndTeacherIn(texts: string[]): Pick<Row, 'location' | 'teacher'> {
  const words = texts.flatMap((text) => text.split(WORD_GAP)).map((word) => word.trim());
  return {
    location: words.filter(looksLikeRoom).join(' ') || undefined,
    teacher: words.find((word) => !looksLikeRoom(word)),
  };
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
  const wordsIn = (lines: string[]): string[] =>
    lines
      .flatMap((line) => {
        const phrase = scanPhrase(line);
        return saysWhen(phrase) ? phrase.leftovers : [line];
      })
      .filter((words) => !/^[(（].*[)）]$/.test(words));
  // Course codes look like rooms too, but the room tends to follow the time.
  const timeAt = rest.findIndex((line) => saysWhen(scanPhrase(line)));
  const roomAfterTime = timeAt < 0 ? undefined : wordsIn(rest.slice(timeAt)).find(looksLikeRoom);
  const others = wordsIn(rest);
  const [labelled, beside] = [labelledFields(rest), roomAndTeacherIn(sameLine)];
  return {
    name,
    ...timeIn(saysItAll ? [first, ...rest] : rest),
    location:
      labelled.location ?? roomAfterTime ?? others.findLast(looksLikeRoom) ?? beside.location,
    teacher: labelled.teacher ?? beside.teacher ?? others.find((line) => !looksLikeRoom(line)),
  };
}
