import { memoize } from '#collections';
import { CARDINAL, CHINESE_NUMBER, numberOf } from '../../dates/numbers';
import { likeness, wordingOf } from '../../names';
import type { Setting } from '../../setting';
import { idsOf, type Scope } from '../scope';
import { normalise } from './normalise';
import type { Token } from './token';

const STUDY_WORDS =
  /期[末中]|复习|备考|考试|冲刺|学习(?=计划|$)|计划|\b(?:revis(?:e|ion)|review|finals?|midterms?|exams?|prep|study|for)\b/g;
const CHAPTER = new RegExp(
  `第(${CHINESE_NUMBER})(?:章|单元|讲|部分)|(?:chapter|ch|unit|part) ?(${CARDINAL})(?![a-z\\d])`,
);
/** Small words count for nothing in a likeness, and must not be swallowed by a name. */
const LOOSE_END = /^(?:的|(?:the|my|an?|of|for) )|(?:的| (?:the|my|an?|of|for))$|[,.;!?]/;
const SHORTEST_ITEM_PREFIX = 4;
const LONGEST_SHORT_FORM = 24;

function chapterOf(text: string): number {
  const [, chinese, english] = CHAPTER.exec(text) ?? [];
  return numberOf(chinese ?? english);
}

/** Gives a function that finds the names, whole or shortened, with which a text begins. */
export const nameFinder = memoize(({ schedule }: Setting): ((text: string) => Token[]) => {
  const items = Object.values(schedule.items).map(({ id, name }) => ({
    id,
    name: normalise(name),
  }));
  const courses = Object.values(schedule.courses).map(({ name }) => normalise(name));
  const goals = Object.values(schedule.goals).map(({ id, name: written }) => {
    const name = normalise(written);
    return {
      id,
      name,
      whole: wordingOf(name),
      subject: wordingOf(name.replace(STUDY_WORDS, '').trim() || name),
    };
  });
  const names = [...courses, ...[...goals, ...items].map(({ name }) => name)];

  const scopeOf = (words: string, near: typeof items): Scope | undefined => {
    // A course's full title, such as 概率论与数理统计, may stand for the goal that revises it.
    const said = courses.includes(words) ? words.replace(/与.*/, '') : words;
    const wording = wordingOf(said);
    const named = [
      goals.filter(({ name }) => name === said),
      goals.filter(
        ({ whole }) =>
          /^\w+ (?:midterm|final|exam)$/.test(said) &&
          !LOOSE_END.test(said) &&
          likeness(wording, whole) > 0,
      ),
      goals.filter(({ subject }) => !LOOSE_END.test(said) && likeness(wording, subject) > 0),
    ].find((some) => some.length > 0);
    if (named) return { goalIds: idsOf(named) };
    const isChapter = CHAPTER.exec(said)?.[0] === said;
    const meant = isChapter
      ? items.filter(({ name }) => chapterOf(name) === chapterOf(said))
      : near.filter(({ name }) => name === said || said.length >= SHORTEST_ITEM_PREFIX);
    return meant.length > 0 ? { itemIds: idsOf(meant) } : undefined;
  };

  return (rest) => {
    const found: Token[] = [];
    let near = items;
    for (let length = 1; length <= rest.length; length++) {
      const text = rest.slice(0, length);
      near = near.filter(({ name }) => name.startsWith(text));
      if (length > LONGEST_SHORT_FORM && !names.some((name) => name.startsWith(text))) break;
      const endsInWord = /^[a-z\d]{2}$/.test(rest.slice(length - 1, length + 1));
      const scope = text.trim() === text && !endsInWord && scopeOf(text, near);
      if (scope) found.push({ kind: 'name', text, scope });
    }
    return found;
  };
});
