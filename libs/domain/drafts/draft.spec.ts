import { afterEvents } from '../evolve';
import {
  courseAdded,
  goalAdded,
  itemAdded,
  placed,
  refusalOf,
  scheduleOf,
  slot,
} from '../testing/given';
import { applyDraft, replayDraft, viewOfReplay } from './draft';
import { withMoves } from './moves';
import { combineReceipts, receiptBetween } from './receipt';
import { droppingRule } from './wish';

const viewDraft = (saved, ...rest) => viewOfReplay(saved, replayDraft(saved, ...rest));
const NOW = new Date('2026-03-01T00:00:00Z');
const [MONDAY, TUESDAY, FRIDAY, SUNDAY] = [1, 2, 5, 7].map((day) => slot(1, day, 3));
const NO_SUNDAYS = { kind: 'avoid', days_of_week: [7] };
const ONE_A_DAY = { kind: 'daily_limit', max_items: 1 };

const calendar = (...events) => scheduleOf(goalAdded(1), itemAdded(1), itemAdded(2), ...events);
const ruleAdded = (id, rule) => ({ type: 'RuleAdded', rule: { id, rule, words: '' } });
const change = (itemId, from, to) => ({ itemId, from, to });
const drafted = (command, fields) => ({ command, at: NOW.toISOString(), ...fields });
const moving = (...changes) => drafted({ type: 'ApplyPlan', changes });
const wishing = (rule, fields) =>
  drafted({ type: 'ReviseConstraints', rules: [rule], words: '', ruleEdits: [] }, fields);
const view = (saved, ...commands) => viewDraft(saved, [{ commands }], NOW);
const clashesOf = (...draft) => view(...draft).overtaken.map(({ reason }) => reason);
const rulesOf = ({ rules }) => Object.values(rules).map(({ rule }) => rule);

describe('a draft on a calendar that has changed', () => {
  it('names the course that took its place', () => {
    const saved = calendar(courseAdded(9, [1, 1, 4, 5]));

    expect(clashesOf(saved, moving(change(1, null, MONDAY), change(2, null, FRIDAY)))).toEqual([
      expect.stringMatching(/"Item 1" cannot go to .*taken by "Course 9"/),
    ]);
  });

  it('does not mind a place that it only passed through', () => {
    const saved = calendar(courseAdded(9, [1, 1, 4, 5]));
    const pin = wishing({ kind: 'pin', task_ids: [2], held: [] });
    const [there, on] = [change(1, null, MONDAY), change(1, MONDAY, FRIDAY)];

    expect(view(saved, moving(there), pin, moving(on))).toMatchObject({
      changes: [change(1, null, FRIDAY)],
      overtaken: [],
    });
  });

  it('gives way to a move by hand, and to an item that is done', () => {
    const saved = { ...calendar(placed(1, TUESDAY), placed(2, FRIDAY)), progress: { 2: 'done' } };

    expect(clashesOf(saved, moving(change(1, null, MONDAY), change(2, FRIDAY, SUNDAY)))).toEqual([
      expect.stringContaining('has since been put at'),
      expect.stringContaining('marked done'),
    ]);
  });

  it('can move an item on from where the calendar has since put it', () => {
    const [overtaken, later] = [change(1, null, MONDAY), change(1, TUESDAY, FRIDAY)];

    expect(view(calendar(placed(1, TUESDAY)), moving(overtaken), moving(later))).toMatchObject({
      changes: [later],
      overtaken: [],
    });
  });

  it('has no clash with a deleted item, or with one that is already where it wants it', () => {
    const moves = moving(change(1, null, MONDAY), change(3, null, FRIDAY));

    expect(view(calendar(placed(1, MONDAY)), moves)).toMatchObject({ changes: [], overtaken: [] });
  });

  it('puts nothing in a time that has passed since', () => {
    const steps = [{ commands: [moving(change(1, null, MONDAY), change(2, null, FRIDAY))] }];

    expect(viewDraft(calendar(), steps, new Date('2026-03-04T00:00:00Z'))).toMatchObject({
      changes: [change(2, null, FRIDAY)],
      overtaken: [{ itemId: 1, reason: expect.stringContaining('that time has passed') }],
    });
  });

  it('still places its own goal when the calendar has taken those ids', () => {
    const adding = drafted({
      type: 'AddGoal',
      goal: { name: 'Essay', entries: [{ name: 'Outline', duration: 2 }] },
    });
    const draftIds = { goal: { after: 1, count: 1 }, item: { after: 2, count: 1 } };
    const saved = calendar(goalAdded(2), itemAdded(3, { classId: 2 }));

    const { schedule, changes } = view(saved, adding, {
      ...moving(change(3, null, MONDAY)),
      draftIds,
    });

    expect(changes.map(({ itemId }) => schedule.items[itemId].name)).toEqual(['Outline']);
  });

  it('still means its own rule when the calendar has taken that id', () => {
    const dropping = drafted(droppingRule(1), { draftIds: { rule: { after: 0, count: 1 } } });
    const saved = calendar(ruleAdded(1, ONE_A_DAY));

    expect(rulesOf(view(saved, wishing(NO_SUNDAYS), dropping).schedule)).toEqual([ONE_A_DAY]);
  });
});

describe('saving a draft', () => {
  const save = (saved, ...commands) => applyDraft(saved, { id: 'last', commands }, NOW).events;

  it('records only the net change', () => {
    const drags = [moving(change(1, null, MONDAY)), moving(change(1, MONDAY, FRIDAY))];

    expect(save(calendar(), ...drags)).toEqual([
      placed(1, FRIDAY),
      { type: 'DraftSaved', lastDraftStep: 'last' },
    ]);
  });

  it('refuses all of it if one part is overtaken', () => {
    const act = () =>
      save(calendar(placed(2, MONDAY)), wishing(NO_SUNDAYS), moving(change(1, null, MONDAY)));

    expect(refusalOf(act).code).toBe('draft-outdated');
  });

  it('leaves out a rule for this draft only, and keeps the standing one that it lifted', () => {
    const saved = calendar(ruleAdded(1, NO_SUNDAYS));
    const onlySundays = { kind: 'only', days_of_week: [7] };
    const commands = [wishing(onlySundays, { draftOnly: true }), moving(change(1, null, SUNDAY))];

    expect(rulesOf(view(saved, ...commands).schedule)).toEqual([onlySundays]);
    expect(afterEvents(saved, save(saved, ...commands))).toMatchObject({
      rules: saved.rules,
      placements: { 1: SUNDAY },
    });
  });

  it('has no second effect if the conversation never heard that it was saved', () => {
    const start = `${MONDAY.date}T18:00:00+08:00`;
    const adding = drafted({ type: 'AddEvent', fields: { title: 'Shift', start } });
    const saved = afterEvents(calendar(), save(calendar(), adding));
    const steps = [{ id: 'last', commands: [adding] }, { commands: [wishing(NO_SUNDAYS)] }];

    expect(Object.keys(saved.calendarEvents)).toHaveLength(1);
    expect(save(saved, adding)).toEqual([]);
    expect(viewDraft(saved, steps, NOW).commands).toEqual([wishing(NO_SUNDAYS)]);
  });
});

describe("a run's receipt", () => {
  const receiptOf = (isSaved) => (move) => {
    const before = withMoves(calendar(), [{ ...move, to: move.from }]);
    return receiptBetween(before, withMoves(before, [move]), isSaved);
  };
  const [drafted, saved] = [false, true].map(receiptOf);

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
