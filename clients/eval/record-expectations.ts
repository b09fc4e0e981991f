// What is expected outside the plan: events, to-dos, lessons, classes, progress and rules.
import type { Expectation } from './grade';
import { type Change, changesBetween, type Part, type State } from './state';

type Entry<Name extends Part> = State[Name] extends Map<number, infer Value> ? Value : never;
type Test<Name extends Part> = (entry: Entry<Name>) => boolean;

function entryOf<Name extends Part>(state: State, part: Name, id: number): Entry<Name> | undefined {
  return state[part].get(id) as Entry<Name> | undefined;
}

/** Exactly one entry is added. A second is harmful; one with the wrong content is merely wrong. */
export function adds<Name extends Part>(part: Name, isRight: Test<Name> = () => true): Expectation {
  const isAddition = (change: Change): boolean => change.part === part && change.verb === 'added';
  return {
    unmet({ before, after }) {
      const id = changesBetween(before, after).find(isAddition)?.id;
      const entry = id === undefined ? undefined : entryOf(after, part, id);
      if (entry === undefined) return [`no ${part} was added`];
      return isRight(entry) ? [] : [`the new ${part} is ${JSON.stringify(entry)}`];
    },
    allows: (change, { before, after }) =>
      isAddition(change) && change.id === changesBetween(before, after).find(isAddition)?.id,
  };
}

export function sets<Name extends Part>(part: Name, id: number, isRight: Test<Name>): Expectation {
  return {
    unmet({ after }) {
      const entry = entryOf(after, part, id);
      if (entry === undefined) return [`there is no ${part} ${id}`];
      return isRight(entry) ? [] : [`${part} ${id} is ${JSON.stringify(entry)}`];
    },
    allows: (change) => change.part === part && change.id === id && change.verb !== 'removed',
  };
}

/** Every entry that passes the test is removed. */
export function removes<Name extends Part>(
  part: Name,
  isMeant: (entry: Entry<Name>, id: number) => boolean,
): Expectation {
  const meantIn = (state: State): number[] =>
    [...(state[part] as Map<number, Entry<Name>>)]
      .filter(([id, entry]) => isMeant(entry, id))
      .map(([id]) => id);
  return {
    unmet: ({ before, after }) =>
      meantIn(before).length === 0
        ? [`there was no such ${part} to remove`]
        : meantIn(after).map((id) => `${part} ${id} is still there`),
    allows: (change, { before }) =>
      change.part === part && change.verb === 'removed' && meantIn(before).includes(change.id),
  };
}

/** An event starts at this local time, such as `2027-03-11T15:00`. */
export const startsAt =
  (time: string): Test<'event'> =>
  ({ start }) =>
    Date.parse(start) === Date.parse(`${time}+08:00`);

export const addsEvent = (
  title: RegExp,
  time: string,
  isRight: Test<'event'> = ({ rrule }) => !rrule,
): Expectation =>
  adds('event', (event) => title.test(event.title) && startsAt(time)(event) && isRight(event));

/** A new class with so many items, due on that day. */
export function addsClass(
  name: RegExp,
  { items, due }: { items: number; due: string },
): Expectation {
  const theClass = adds('class', (added) => name.test(added.name) && added.endDate === due);
  return {
    unmet(transition) {
      const count = transition.after.item.size - transition.before.item.size;
      return [
        ...theClass.unmet(transition),
        ...(count === items ? [] : [`${count} items were added`]),
      ];
    },
    allows: (change, transition) =>
      theClass.allows(change, transition) || (change.part === 'item' && change.verb === 'added'),
  };
}

/** Leave for a change that may come with the others, but need not. */
export function mayChange<Name extends Part>(
  part: Name,
  isMeant: (entry: Entry<Name>, id: number) => boolean,
): Expectation {
  return {
    unmet: () => [],
    allows({ part: changed, id }, { before, after }) {
      const entry = entryOf(before, part, id) ?? entryOf(after, part, id);
      return changed === part && entry !== undefined && isMeant(entry, id);
    },
  };
}
