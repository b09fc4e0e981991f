import type { Language } from '#contracts/language';
import { groupBy } from '#collections';
import { obstaclesTo } from '#domain/placements/occupancy';
import { goalOf, itemOf, type Schedule } from '#domain/schedule';
import { type Trouble, troublesOf } from '../troubles';
import type { UpkeepMemory } from './memory';
import type { Repair } from './repair';

const MAX_CAUSES_NAMED = 2;

/** The items that have one cause. `name` is the item's if there is one, and the goal's if they share it. */
interface Subject {
  count: number;
  name?: string;
}

const english = ({ count, name }: Subject): string => {
  if (count === 1) return `"${name}"`;
  return name ? `${count} items of "${name}"` : `${count} items`;
};
const chinese = ({ count, name }: Subject): string => {
  if (count === 1) return `“${name}”`;
  return name ? `“${name}”的 ${count} 项任务` : `${count} 项任务`;
};
const verb = ({ count }: Subject, one: string, several: string): string =>
  count === 1 ? one : several;

const ENGLISH = {
  taken: (subject: Subject, by: string) => `"${by}" took the place of ${english(subject)}`,
  unplaced: (subject: Subject) => `${english(subject)} ${verb(subject, 'has', 'have')} no place`,
  missed: (subject: Subject) => `${english(subject)} ${verb(subject, 'was', 'were')} missed`,
  unmarked: (subject: Subject) =>
    `${english(subject)} ${verb(subject, 'was', 'were')} not marked done`,
  class_dates: (subject: Subject) =>
    `${english(subject)} now ${verb(subject, 'lies outside its', 'lie outside their')} dates`,
  against: (subject: Subject, text: string) =>
    `${english(subject)} now ${verb(subject, 'goes', 'go')} against ${text}`,
  sentence: (causes: string[], hasMore: boolean) =>
    `${causes.join(', and ')}${hasMore ? ', among other things' : ''}.`,
};

const CHINESE: typeof ENGLISH = {
  taken: (subject, by) => `“${by}”占用了${chinese(subject)}的时间`,
  unplaced: (subject) => `${chinese(subject)}还没有安排`,
  missed: (subject) => `${chinese(subject)}错过了`,
  unmarked: (subject) => `${chinese(subject)}过了时间还没标记完成`,
  class_dates: (subject) => `${chinese(subject)}现在超出了起止日期`,
  against: (subject, text) => `${chinese(subject)}现在不符合${text}`,
  sentence: (causes, hasMore) => `${causes.join('，')}${hasMore ? '，另有其他变化' : ''}。`,
};

function subjectOf(schedule: Schedule, troubles: Trouble[]): Subject {
  const items = [...new Set(troubles.map(({ itemId }) => itemOf(schedule, itemId)))];
  const [first] = items;
  if (!first || items.length === 1) return { count: items.length, name: first?.name };
  const isOneGoal = items.every(({ classId }) => classId === first.classId);
  return {
    count: items.length,
    name: isOneGoal ? goalOf(schedule, first.classId).name : undefined,
  };
}

/** Why the plan needs this repair, in one sentence. */
export function reasonFor(
  schedule: Schedule,
  now: Date,
  { repair, memory }: { repair: Repair; memory: UpkeepMemory },
  language: Language,
): string {
  const words = language === 'zh' ? CHINESE : ENGLISH;
  const takerOf = ({ itemId }: Trouble): string | undefined => {
    const from = memory.displaced[itemId];
    return from && obstaclesTo(schedule, itemId, from).find(({ kind }) => kind !== 'item')?.name;
  };
  const clauseFor = (first: Trouble, subject: Subject): string => {
    const [{ cause, text }, taker] = [first, takerOf(first)];
    if (taker) return words.taken(subject, taker);
    const isWaiting = cause === 'unplaced' || cause === 'missed' || cause === 'unmarked';
    return isWaiting || cause === 'class_dates'
      ? words[cause](subject)
      : words.against(subject, text);
  };

  // What was known not to fit is a reason only if it now gets a place.
  const changedIds = new Set(repair.changes.map(({ itemId }) => itemId));
  const ids = new Set(repair.answered.map(({ itemId }) => itemId));
  for (const id of memory.unfitIds) if (!changedIds.has(id) && ids.size > 1) ids.delete(id);

  const troubles = troublesOf(schedule, now, language).filter(({ itemId }) => ids.has(itemId));
  const causeOf = (one: Trouble): string =>
    takerOf(one) ?? (one.cause === 'class_dates' ? one.cause : one.text);
  const groups = [...groupBy(troubles, causeOf).values()].sort((a, b) => b.length - a.length);
  const clauses = groups
    .slice(0, MAX_CAUSES_NAMED)
    .flatMap((group) => (group[0] ? clauseFor(group[0], subjectOf(schedule, group)) : []));
  return words.sentence(clauses, groups.length > MAX_CAUSES_NAMED);
}
