import { memoize } from '#collections';
import { CARDINAL, CHINESE_NUMBER, numberOf } from '../../dates/numbers';
import { likeness, type Wording, wordingOf } from '../../names';
import type { Setting } from '../../setting';
import { normalise } from './normalise';
import type { Names } from './token';

export interface NameMatch {
  length: number;
  names: Names;
}

const STUDY_WORDS =
  /期[末中]|复习|备考|考试|冲刺|学习(?=计划|$)|计划|\b(?:revis(?:e|ion)|review|finals?|midterms?|exams?|prep|study|for)\b/g;
const CHAPTER = `第(${CHINESE_NUMBER})(?:章|单元|讲|部分)|(?:chapter|ch|unit|part) ?(${CARDINAL})(?![a-z\\d])`;
const SHORTEST_WORD = 4;
const LONGEST_SHORT_FORM = 24;
const LONGEST_NAME = 60;

interface Goal {
  id: number;
  name: string;
  /** That of 复习概率论 is 概率论. */
  subject: Wording;
}

function chapterOf(text: string): number {
  const [, chinese, english] = new RegExp(CHAPTER).exec(text) ?? [];
  return numberOf(chinese ?? english);
}

/** Those that bear the name exactly, or else those that it is short for. */
function bearers(all: Goal[], said: string): Goal[] {
  const exact = all.filter(({ name, subject }) => name === said || subject.text === said);
  const wording = wordingOf(said);
  // Small words count for nothing in a likeness, and must not be swallowed by a name.
  if (
    exact.length > 0 ||
    /^(?:的|the |my |an? |of |for )|(?:的| the| my| an?| of| for)$|[,.;!?]/.test(said)
  )
    return exact;
  return all.filter(({ subject }) => likeness(wording, subject) > 0);
}

/** Gives a function that finds the names, whole or shortened, with which a text begins. */
export const nameFinder = memoize(({ schedule }: Setting): ((text: string) => NameMatch[]) => {
  const named = ({ id, name }: { id: number; name: string }): { id: number; name: string } => ({
    id,
    name: normalise(name),
  });
  const classes = Object.values(schedule.goals)
    .map(named)
    .map((goal) => ({
      ...goal,
      subject: wordingOf(goal.name.replace(STUDY_WORDS, '').trim() || goal.name),
    }));
  const items = Object.values(schedule.items).map(named);
  const courses = Object.values(schedule.courses).map(({ name }) => normalise(name));
  const longNames = [...courses, ...[...classes, ...items].map(({ name }) => name)];
  const wholeChapter = new RegExp(`^(?:${CHAPTER})$`);

  const namesOf = (said: string, itemsSoNamed: typeof items): Names => {
    // A course's full title, such as 概率论与数理统计, may stand for the goal that revises it.
    const found = bearers(classes, courses.includes(said) ? (said.split('与')[0] ?? said) : said);
    const foundItems = wholeChapter.test(said)
      ? items.filter(({ name }) => chapterOf(name) === chapterOf(said))
      : itemsSoNamed.filter(
          ({ name }) => name === said || (found.length === 0 && said.length >= SHORTEST_WORD),
        );
    return {
      goalIds: found.map(({ id }) => id),
      itemIds: found.length > 0 ? [] : foundItems.map(({ id }) => id),
    };
  };

  return (text) => {
    const matches: NameMatch[] = [];
    let candidates = items;
    for (let length = 1; length <= Math.min(text.length, LONGEST_NAME); length++) {
      const said = text.slice(0, length);
      candidates = candidates.filter(({ name }) => name.startsWith(said));
      if (length > LONGEST_SHORT_FORM && !longNames.some((name) => name.startsWith(said))) break;
      if (said.trim() !== said || /^[a-z\d]{2}$/.test(text.slice(length - 1, length + 1))) continue;
      const names = namesOf(said, candidates);
      if (names.goalIds.length + names.itemIds.length > 0) matches.push({ length, names });
    }
    return matches;
  };
});
