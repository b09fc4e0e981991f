import { sumOf } from '#collections';
import type { Item } from '#contracts/schedule/goal';
import type { GoalEntry, GoalChanges } from '#contracts/schedule/goal-commands';
import { isDone, spentMinutes } from '../items';
import { expandAssignment } from './assignment';
import { expandEntries } from './chapters';
import { storedEntries } from './entries';
import { withReviews } from './exam';
import type { Expansion } from './expansion';
import { expandHabit } from './habit';

export interface Expanded {
  items: Item[];
  /** The first sitting of each entry that was given, or else every item. */
  listed: Item[];
}

function entriesOf({ goal, stored }: Expansion, given: GoalEntry[] | undefined): GoalEntry[] {
  const present = storedEntries(stored);
  // An exam that is given only minutes is its own single topic.
  if (goal.minutes) return [{ itemId: present[0]?.itemId, name: goal.name, minutes: goal.minutes }];
  return given ?? present.map(({ itemId, order, name }) => ({ itemId, order, name }));
}

/** What was done for an exam before it was given topics stays, as a finished topic of its own. */
function doneWithoutTopics({ schedule, goal, previous, stored }: Expansion, kept: Item[]): Item[] {
  if (!previous?.minutes || goal.minutes) return [];
  const isKept = ({ topic }: Item): boolean => kept.some((one) => one.topic?.id === topic?.id);
  const done = stored.filter((item) => isDone(schedule, item) && !isKept(item));
  const minutes = sumOf(done, (item) => spentMinutes(schedule, item));
  if (minutes === 0) return [];
  return done.map((item) => ({ ...item, topic: item.topic && { ...item.topic, minutes } }));
}

/** The items that a goal should have. Those it has are kept wherever they still serve. */
export function expandGoal(expansion: Expansion, changes: GoalChanges = {}): Expanded {
  const { kind } = expansion.goal;
  if (kind === 'habit' || kind === 'assignment') {
    const items =
      kind === 'habit' ? expandHabit(expansion) : expandAssignment(expansion, changes.rounds);
    return { items, listed: items };
  }
  const sittings = expandEntries(expansion, entriesOf(expansion, changes.entries), changes.minutes);
  const [all, listed] = [sittings.flat(), sittings.flatMap((own) => own[0] ?? [])];
  if (kind !== 'exam') return { items: all, listed };
  return { items: [...doneWithoutTopics(expansion, all), ...withReviews(expansion, all)], listed };
}
