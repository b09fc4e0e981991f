import type { Change } from '#contracts/schedule/history';
import { groupBy } from '#collections';
import { currentTerm, type Schedule } from '../schedule';
import { type Difference, differences, PART_NAMES, type PartName, partOf, PARTS } from './parts';

const MAX_GROUPS_IN_SUMMARY = 4;

/** What happens to a placement or a mark is told as happening to its item. */
const VERBS: Partial<Record<string, Record<Change['action'], string>>> = {
  placement: { added: 'placed', changed: 'moved', removed: 'unplaced' },
  stopwatch: { added: 'started', changed: 'started', removed: 'stopped' },
  progress: { added: 'marked', changed: 'marked', removed: 'reopened' },
};

export function changeOf(
  name: PartName,
  { id, from, to }: Difference,
  before: Schedule,
  after: Schedule,
): Change {
  const { entity, nameOf, show } = partOf(name);
  const details = show && {
    ...(from !== undefined && { from: show(from) }),
    ...(to !== undefined && { to: show(to) }),
  };
  if (to === undefined) {
    return { entity, id, name: nameOf(from, id, before), action: 'removed', ...details };
  }
  const action = from === undefined ? 'added' : 'changed';
  return { entity, id, name: nameOf(to, id, after), action, ...details };
}

export function changesBetween(before: Schedule, after: Schedule): Change[] {
  const changes = PART_NAMES.flatMap((name) =>
    differences(name, before, after).map((one) => changeOf(name, one, before, after)),
  );
  if (changes.length > 0 || before.currentTermId === after.currentTermId) return changes;
  const term = currentTerm(after);
  const name = PARTS.terms.nameOf(term, term.id, after);
  return [{ entity: 'current_term', id: term.id, name, action: 'changed' }];
}

export const nounOf = ({ entity }: Change): string =>
  entity === 'task_class' ? 'goal' : entity.replaceAll('_', ' ');

function phraseOf(change: Change, count: number): string {
  const verb = VERBS[change.entity]?.[change.action];
  const noun = verb ? 'item' : nounOf(change);
  const object = count === 1 ? `${noun} "${change.name}"` : `${count} ${noun}s`;
  return `${verb ?? change.action} ${object}`;
}

/** Such as `Added goal "Calculus", added 8 items`. */
export function summaryOf(changes: Change[]): string {
  const groups = [...groupBy(changes, ({ entity, action }) => `${action} ${entity}`).values()];
  const phrases = groups
    .slice(0, MAX_GROUPS_IN_SUMMARY)
    .flatMap((group) => (group[0] ? phraseOf(group[0], group.length) : []));
  if (groups.length > MAX_GROUPS_IN_SUMMARY) phrases.push('and more');
  const text = phrases.join(', ') || 'changed nothing';
  return text.charAt(0).toUpperCase() + text.slice(1);
}
