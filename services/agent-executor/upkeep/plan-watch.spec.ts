import { EMPTY_SCHEDULE } from '#domain/schedule';
import { afterEvents } from '#domain/evolve';
import { defaultTerm } from '#domain/terms/default-term';
import { NO_MEMORY } from '#planning/upkeep/memory';
import { NO_REPAIR } from '#planning/upkeep/repair';
import { PlanWatch } from './plan-watch';

const now = new Date('2027-03-01T06:00:00Z');
const schedule = afterEvents(EMPTY_SCHEDULE, [
  { type: 'TermOpened', term: defaultTerm(now, 'UTC') },
]);

it("leaves the draft alone if another executor's look was kept while it planned", async () => {
  const first = { version: 0, from: 0, until: 0, memory: NO_MEMORY, nextConversationId: 'next' };
  const others = { ...first, version: 1, until: Infinity };
  let stored = { revision: 0, findings: first };
  const tasks = {
    troubles: () => [{ itemId: 1, cause: 'unplaced', text: '' }],
    repair() {
      stored = { revision: 1, findings: others };
      return { ...NO_REPAIR, changes: [{ itemId: 1, from: null, to: null }] };
    },
    reason: () => '',
  };
  const drafts = { make: jest.fn() };
  const watch = new PlanWatch(
    { latest: async () => ({ state: schedule, version: 1 }), between: async () => [] },
    { read: async () => stored, write: async (_userId, revision) => revision === stored.revision },
    drafts,
    { run: async (name) => tasks[name]() },
    {},
    { now: () => now },
  );

  expect((await watch.look({ userId: 1 })).findings).toBe(others);
  expect(drafts.make).not.toHaveBeenCalled();
});
