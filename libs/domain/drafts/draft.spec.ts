import { classAdded, courseAdded, itemAdded, placed, scheduleOf, slot } from '../testing/given';
import { breachesOf } from '#planning/breaches';
import { describeClashes, remainderAfter, stepsBetween, viewDraft } from './draft';
import { combineReceipts, receiptFor } from './receipt';

const [MONDAY, TUESDAY, FRIDAY, SUNDAY] = [1, 2, 5, 7].map((day) => slot(1, day, 3));
const calendar = (...events) => scheduleOf(classAdded(1), itemAdded(1), itemAdded(2), ...events);
const change = (itemId, from, to) => ({ itemId, from, to });
const clashesOf = (saved, ...drafted) => describeClashes(saved, viewDraft(saved, drafted));

describe('a draft on a calendar that has changed', () => {
  it('names the course that took its place', () => {
    const saved = calendar(courseAdded(9, [1, 1, 4, 5]));

    expect(clashesOf(saved, change(1, null, MONDAY), change(2, null, FRIDAY))).toEqual([
      expect.stringMatching(/"Item 1" cannot go to .*taken by "Course 9"/),
    ]);
  });

  it('gives way to a move by hand, and to an item that is done', () => {
    const saved = calendar(placed(1, TUESDAY), placed(2, FRIDAY));
    const withDone = { ...saved, progress: { 2: 'done' } };

    expect(clashesOf(withDone, change(1, null, MONDAY), change(2, FRIDAY, SUNDAY))).toEqual([
      expect.stringContaining('has since been put at'),
      expect.stringContaining('marked done'),
    ]);
  });

  it('has no clash with a deleted item, or with one that is already where it wants it', () => {
    const drafted = [change(1, null, MONDAY), change(3, null, FRIDAY)];

    expect(viewDraft(calendar(placed(1, MONDAY)), drafted)).toMatchObject({
      changes: [],
      overtaken: [],
    });
  });

  it('is held to standing rules, unless its conversation lifts them', () => {
    const kept = (rule) => ({ id: 1, rule, words: '' });
    const noSundays = kept({ kind: 'avoid', days_of_week: [7] });
    const saved = { ...calendar(), rules: { 1: noSundays } };
    const breaches = (schedule, ...rules) =>
      breachesOf(schedule, [change(1, null, SUNDAY)], { rules, now: new Date('2026-03-01') });

    expect(breaches(saved)).toEqual([expect.stringContaining('"Item 1" would go against')]);
    expect(breaches(saved, kept({ kind: 'only', days_of_week: [7] }))).toEqual([]);
    expect(breaches(calendar(), noSundays)).toEqual([]);
  });
});

it('keeps only the later edits of a draft that was saved meanwhile', () => {
  const savedChanges = [change(1, null, MONDAY), change(2, null, TUESDAY)];
  const drafted = [change(1, null, MONDAY), change(2, null, FRIDAY)];

  expect(remainderAfter(drafted, savedChanges)).toEqual([change(2, TUESDAY, FRIDAY)]);
});

it('counts a change that was dropped as a step back to the calendar', () => {
  const steps = stepsBetween(calendar(placed(1, MONDAY)), [change(1, MONDAY, FRIDAY)], []);

  expect(steps).toEqual([change(1, FRIDAY, MONDAY)]);
});

describe("a run's receipt", () => {
  const drafted = (...changes) => receiptFor(calendar(), changes, false);
  const saved = (...changes) => receiptFor(calendar(), changes, true);

  it('holds the net change', () => {
    const steps = [drafted(change(1, null, MONDAY)), drafted(change(1, MONDAY, FRIDAY))];

    expect(combineReceipts(steps)).toMatchObject(drafted(change(1, null, FRIDAY)));
  });

  it('is absent where everything came back', () => {
    const steps = [drafted(change(1, MONDAY, FRIDAY)), drafted(change(1, FRIDAY, MONDAY))];

    expect(combineReceipts(steps)).toBeUndefined();
  });

  it('says saved only if nothing is left in the draft', () => {
    const steps = [drafted(change(1, null, MONDAY)), saved(change(1, null, MONDAY))];

    expect(combineReceipts(steps)).toMatchObject(saved(change(1, null, MONDAY)));
    expect(combineReceipts([...steps, drafted(change(2, null, FRIDAY))])).toMatchObject({
      saved: false,
      summary: '1 placed. Saved to the calendar.\n1 placed. Not saved yet.',
    });
  });
});
