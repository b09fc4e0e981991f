import { applyDraft, replayDraft, viewOfReplay } from '#domain/drafts/draft';
import { goalAdded, itemAdded, scheduleOf, slot } from '#domain/testing/given';
import { evolveDraft, NO_DRAFT } from './draft';

const viewDraft = (saved, ...rest) => viewOfReplay(saved, replayDraft(saved, ...rest));
describe('a draft of format 1, stored as copies', () => {
  const NOW = new Date('2026-03-01T00:00:00Z');
  const saved = scheduleOf(goalAdded(1), itemAdded(1), itemAdded(2));
  const [first, second] = [1, 2].map((itemId) => ({ itemId, from: null, to: slot(1, itemId, 3) }));
  const kept = (id, day) => ({
    id,
    rule: { kind: 'avoid', days_of_week: [day] },
    words: `Not day ${day}`,
  });
  const draft = [
    { type: 'RulesChanged', rules: [kept(1, 6)] },
    { type: 'DraftChanged', changes: [first] },
    { type: 'DraftChanged', changes: [first, second] },
    { type: 'RulesChanged', rules: [kept(1, 6), kept(2, 7)] },
  ].reduce(evolveDraft, NO_DRAFT);

  it('opens with its last moves and rules, at the revision that a waiting accept names', () => {
    expect(draft.revision).toBe(2);
    expect(viewDraft(saved, draft.steps, NOW)).toMatchObject({
      changes: [first, second],
      schedule: { rules: { 1: { ...kept(1, 6), words: '' }, 2: { ...kept(2, 7), words: '' } } },
    });
  });

  it('can be changed and saved', () => {
    const changes = [{ itemId: 2, from: second.to, to: null }];
    const step = {
      id: 'new',
      commands: [{ command: { type: 'ApplyPlan', changes }, at: NOW.toISOString() }],
    };
    const { commands } = viewDraft(
      saved,
      evolveDraft(draft, { type: 'DraftExtended', step }).steps,
      NOW,
    );

    expect(applyDraft(saved, { commands }, NOW).events.map(({ type }) => type)).toEqual([
      'ItemPlaced',
      'RuleAdded',
      'RuleAdded',
      'DraftSaved',
    ]);
  });
});
