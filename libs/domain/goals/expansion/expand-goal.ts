import type { Item } from '#contracts/schedule/goal';
import type { GoalEntry, GoalChanges } from '#contracts/schedule/goal-commands';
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

/** The items that a goal should have. Those it has are kept wherever they still serve. */
export function expandGoal(expansion: Expansion, changes: GoalChanges = {}): Expanded {
  const { kind } = expansion.goal;
  if (kind === 'habit' || kind === 'assignment') {
    const items =
      kind === 'habit' ? expandHabit(expansion) : expandAssignment(expansion, changes.rounds);
    return { items, listed: items };
  }
  const sittings = expandEntries(expansion, entriesOf(expansion, changes.entries), changes.minutes);
  return {
    items: kind === 'exam' ? withReviews(expansion, sittings.flat()) : sittings.flat(),
    listed: sittings.flatMap((own) => own[0] ?? []),
  };
}
