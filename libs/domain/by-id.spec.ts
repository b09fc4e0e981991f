import fc from 'fast-check';
import { range } from '#collections';
import { differingIds, foldEvents, indexBy, withEntry, withoutEntry } from './by-id';

const evolve = (entries, id) => (id > 0 ? withEntry(entries, id, id) : withoutEntry(entries, -id));

it('folds to what single steps give, and leaves every state that it was given as it is', () => {
  const start = Object.freeze({ 1: 1, 2: 2 });
  const events = [3, -1, 4, -3, -9];

  const folded = Object.freeze(foldEvents(evolve, start, events));

  expect(folded).toEqual({ 2: 2, 4: 4 });
  expect(events.reduce(evolve, start)).toEqual(folded);
  expect(foldEvents(evolve, folded, [5, -2])).toEqual({ 4: 4, 5: 5 });
  expect(evolve(folded, 6)).toEqual({ 2: 2, 4: 4, 6: 6 });
});

it('copies a collection once, however many events change it', () => {
  const seen = new Set();
  const watched = (entries, id) => {
    const next = evolve(entries, id);
    seen.add(next);
    return next;
  };
  foldEvents(watched, {}, range(1, 1000));
  expect(seen.size).toBe(1);
});

it('copies again after a fold that threw', () => {
  let copy;
  const failing = (entries) => {
    copy = evolve(entries, 1);
    throw new Error('Damaged');
  };
  expect(() => foldEvents(failing, {}, [1])).toThrow('Damaged');
  expect(evolve(copy, 2)).not.toBe(copy);
});

it('diffs and indexes a copy as it does an equal collection of unknown origin', () => {
  const byGroup = indexBy(({ group }) => group);
  const edit = fc.tuple(fc.integer({ min: 1, max: 8 }), fc.option(fc.constantFrom('a', 'b', 'c')));
  const edited = (entries, [id, group]) =>
    group ? withEntry(entries, id, { group }) : withoutEntry(entries, id);
  const groupsOf = (entries) => ['a', 'b', 'c'].map((group) => byGroup(entries).get(group) ?? []);

  fc.assert(
    fc.property(fc.array(fc.array(edit)), (folds) => {
      let before = {};
      for (const edits of folds) {
        const after = foldEvents(edited, before, edits);
        const expected = differingIds({ ...before }, { ...after });
        expect(differingIds(before, after)).toEqual(expected);
        expect(differingIds(after, before)).toEqual(expected);
        expect(groupsOf(after)).toEqual(groupsOf({ ...after }));
        expect(groupsOf(before)).toEqual(groupsOf({ ...before }));
        before = after;
      }
    }),
    { seed: 1 },
  );
});
