import { type PhrasePart, saysWhen, scanPhrase } from '../grammar/time-phrase';
import type { Row } from './reader';

const ROOM_LABEL = /^(?:上课地点|上课教室|地点|教室|场地|rooms?|locations?|venue|where) ?[:：]/i;
const TEACHER_LABEL =
  /^(?:(?:任课|授课|上课)?(?:教师|老师)|teachers?|instructors?|lecturers?|staff) ?[:：]/i;
const ROOM_WORDS =
  /\d|[楼馆室场厅房]|中心|校区|线上|\b(room|hall|lab|building|gym|online|theatre|studio)\b/i;
/** A comma, or a space beside a Chinese word. English names and rooms hold spaces. */
const WORD_GAP = /[,，]|(?<=\p{sc=Han}|\d) (?=\p{sc=Han})|(?<=\p{sc=Han}) /u;
/** What is left between the times of `Mon 9:00-10:00 and Wed at 14:00-15:00`. */
const CONNECTIVE = /^(?:and|at|in|on|from|[&和及])$/i;
export const PERSON =
  /^(?:dr|prof(?:essor)?|mrs?|ms|miss)\.? \p{L}|^\p{sc=Han}{1,3}(?:老师|教授)$/iu;
/** `Lecture`, `LEC 0101`, `(Tutorial)` */
export const KIND_OF_LESSON =
  /^\(?(?:lec(?:ture)?|tut(?:orial)?|pra(?:ctical)?|sem(?:inar)?|dis(?:cussion)?|laboratory|lab(?= ?0|$)|workshop|recitation|class|tst)(?:[- ]{0,3}\d{2,5})?\)?$/i;
/** `Geology (North 514)`, but not `陶艺(2)`. */
const NAME_AND_ROOM = /^(.+?) ?[(（]([^()（）]*\p{L}[^()（）]*)[)）]$/u;

export const linesOf = (text: string): string[] =>
  text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);

export function indexesWhere(lines: string[], holds: (line: string) => boolean): number[] {
  return lines.flatMap((line, index) => (holds(line) ? [index] : []));
}

export function splitLinesAt(lines: string[], cuts: number[]): string[][] {
  return [0, ...cuts].map((start, index) => lines.slice(start, cuts[index]));
}

export function looksLikeRoom(text: string): boolean {
  return ROOM_WORDS.test(text) && !/[班:：]/.test(text) && !KIND_OF_LESSON.test(text);
}

/** Sorts loose words such as `张三 南校区 A101` by their looks. */
export function roomAndTeacherIn(texts: string[]): Pick<Row, 'location' | 'teacher'> {
  const words = texts
    .flatMap((text) => text.split(WORD_GAP))
    .map((word) => word.trim())
    .filter((word) => !CONNECTIVE.test(word));
  return {
    location: words.filter(looksLikeRoom).join(' ') || undefined,
    teacher: words.find((word) => !looksLikeRoom(word) && !KIND_OF_LESSON.test(word)),
  };
}

/** A course that has no room beside its name may have it in brackets. */
export function withBracketedRoom<Course extends Pick<Row, 'name' | 'location'>>(
  course: Course,
): Course {
  const [, name, room = ''] = NAME_AND_ROOM.exec(course.name) ?? [];
  const isRoom = looksLikeRoom(room) && !/^(?:part|level|group|year)\b|^.{0,2}$/i.test(room);
  return name && isRoom && !course.location ? { ...course, name, location: room } : course;
}

export function valueAfter(label: RegExp, lines: string[]): string | undefined {
  return lines
    .find((line) => label.test(line))
    ?.replace(label, '')
    .trim();
}

/** What the lines say about when, but for the weekday. The first to say each is believed. */
export function timeIn(lines: string[]): Pick<Row, Exclude<PhrasePart, 'day'>> {
  const phrases = lines.map(scanPhrase);
  const first = (part: PhrasePart): string | undefined =>
    phrases.find((phrase) => phrase[part] !== undefined)?.[part];
  const [sections, times] = [first('sections'), first('times')];
  return {
    weeks: first('weeks'),
    dates: first('dates'),
    alternation: first('alternation'),
    // Beside a clock time, "Section 2" is a group of the course.
    sections: times && /section/i.test(sections ?? '') ? undefined : sections,
    times,
  };
}

export function labelledFields(lines: string[]): Pick<Row, 'location' | 'teacher'> {
  return { location: valueAfter(ROOM_LABEL, lines), teacher: valueAfter(TEACHER_LABEL, lines) };
}

/** The name is the first thing that is neither a time nor a kind of lesson. */
function nameAndRest(lines: string[]): { name: string; sameLine: string[]; rest: string[] } {
  const isName = (line: string): boolean =>
    scanPhrase(line).leftovers.some((words) => !KIND_OF_LESSON.test(words));
  const at = Math.max(0, lines.findIndex(isName));
  const first = lines[at] ?? '';
  const { leftovers, hasLead, day, ...when } = scanPhrase(first);
  const [name = '', ...sameLine] = Object.keys(when).length > 0 ? leftovers : [first];
  return { name, sameLine, rest: lines.toSpliced(at, 1) };
}

/** A course in a few lines of no known order: the name first, and the rest told by its looks. */
export function guessCourse(lines: string[]): Omit<Row, 'where'> {
  const { name, sameLine, rest } = nameAndRest(lines);
  const wordsIn = (own: string[]): string[] =>
    own
      .flatMap((line) => {
        const phrase = scanPhrase(line);
        return saysWhen(phrase) ? phrase.leftovers : [line];
      })
      .filter((words) => !/^[(（].*[)）]$/.test(words) && !KIND_OF_LESSON.test(words));
  // Course codes look like rooms too, but the room tends to follow the time.
  const timeAt = rest.findIndex((line) => saysWhen(scanPhrase(line)));
  const roomAfterTime = timeAt < 0 ? undefined : wordsIn(rest.slice(timeAt)).find(looksLikeRoom);
  const others = wordsIn(rest);
  const [labelled, beside] = [labelledFields(rest), roomAndTeacherIn(sameLine)];
  return withBracketedRoom({
    name,
    ...timeIn(lines),
    location:
      labelled.location ?? roomAfterTime ?? others.findLast(looksLikeRoom) ?? beside.location,
    teacher: labelled.teacher ?? beside.teacher ?? others.find((line) => !looksLikeRoom(line)),
    source: lines,
  });
}
