import type { Setting } from '../setting';
import { normalise } from './normalise';
import { EN_NUMBER, numberOf, ZH_NUMBER } from './numbers';
import { SUBJECTS } from './subjects';
import type { Names } from './token';

export interface NameMatch {
  length: number;
  names: Names;
}

const STUDY_WORDS =
  /期[末中]|复习|备考|考试|冲刺|学习(?=计划|$)|计划|\b(?:revis(?:e|ion)|review|finals?|midterms?|exams?|prep|study|for)\b/g;
const CHAPTER = `第(${ZH_NUMBER})(?:章|单元|讲|部分)|(?:chapter|ch|unit|part) ?(${EN_NUMBER})(?![a-z\\d])`;
const SHORTEST_WORD = 4;
const LONGEST_CONTRACTION = 4;
const LONGEST_NAME = 60;

const TRANSLATIONS = new Map(SUBJECTS.flatMap((names) => names.map((name) => [name, names])));

/** The subject of 复习概率论 is 概率论. */
function withSubject<Named extends { name: string }>(named: Named): Named & { subject: string } {
  return { ...named, subject: named.name.replace(STUDY_WORDS, '').trim() || named.name };
}

const isChinese = (text: string): boolean => /^\p{Script=Han}+$/u.test(text);

/** 数电 for 数字电路: the first character, then some of the others in order. */
function isContraction(said: string, subject: string): boolean {
  if (said.length > LONGEST_CONTRACTION || !subject.startsWith(said.charAt(0))) return false;
  return new RegExp(Array.from(said).join('.*')).test(subject);
}

function isShortFor(said: string, subject: string): boolean {
  const translations = TRANSLATIONS.get(said);
  if (
    translations?.some(
      (name) =>
        name.length > 1 &&
        (isChinese(name) ? subject : ` ${subject} `).includes(isChinese(name) ? name : ` ${name} `),
    )
  )
    return true;
  if (isChinese(said))
    return said.length > 1 && (subject.includes(said) || isContraction(said, subject));
  const words = subject.split(' ');
  const initials = words.map((word) => word.charAt(0)).join('');
  if (words.length > 1 && said === initials) return true;
  return said.length >= SHORTEST_WORD && ` ${subject}`.includes(` ${said}`);
}

function chapterOf(text: string): number {
  const [, chinese, english] = new RegExp(CHAPTER).exec(text) ?? [];
  return numberOf(chinese ?? english);
}

/** Those that bear the name exactly, or else those that it is short for. */
function bearers<Named extends { name: string; subject: string }>(
  all: Named[],
  said: string,
): Named[] {
  const exact = all.filter(({ name, subject }) => name === said || subject === said);
  return exact.length > 0 ? exact : all.filter(({ subject }) => isShortFor(said, subject));
}

/** Gives a function that finds the names, whole or shortened, with which a text begins. */
export function nameFinder({ schedule, term }: Setting): (text: string) => NameMatch[] {
  const named = ({ id, name }: { id: number; name: string }): { id: number; name: string } => ({
    id,
    name: normalise(name),
  });
  const classes = Object.values(schedule.goals).map(named).map(withSubject);
  const items = Object.values(schedule.items).map(named);
  const courses = Object.values(schedule.courses)
    .filter(({ termId }) => termId === term.id)
    .map(({ name }) => ({ title: name, name: normalise(name) }))
    .map(withSubject);
  const wholeChapter = new RegExp(`^(?:${CHAPTER})$`);

  const namesOf = (said: string, itemsSoNamed: typeof items): Names => {
    const course = courses.find(({ name }) => name === said);
    const direct = bearers(classes, said);
    // The course's full title may stand for the class that revises it.
    const found =
      direct.length > 0
        ? direct
        : classes.filter(({ subject }) => course?.name.startsWith(`${subject}与`));
    const foundItems = wholeChapter.test(said)
      ? items.filter(({ name }) => chapterOf(name) === chapterOf(said))
      : itemsSoNamed.filter(
          ({ name }) => name === said || (found.length === 0 && said.length >= SHORTEST_WORD),
        );
    return {
      goalIds: found.map(({ id }) => id),
      itemIds: found.length > 0 ? [] : foundItems.map(({ id }) => id),
      courses: [...new Set(bearers(courses, said).map(({ title }) => title))],
    };
  };

  return (text) => {
    const matches: NameMatch[] = [];
    let candidates = items;
    for (let length = 1; length <= Math.min(text.length, LONGEST_NAME); length++) {
      const said = text.slice(0, length);
      candidates = candidates.filter(({ name }) => name.startsWith(said));
      if (said.endsWith(' ') || /^[a-z\d]{2}$/.test(text.slice(length - 1, length + 1))) continue;
      const names = namesOf(said, candidates);
      if (names.goalIds.length + names.itemIds.length + names.courses.length > 0)
        matches.push({ length, names });
    }
    return matches;
  };
}
