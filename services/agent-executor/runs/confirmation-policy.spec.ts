import { NO_CONVERSATION } from '../conversations/conversation';
import { needsAccept } from './confirmation-policy';

const EFFECTS = ['read', 'web', 'draft', 'plan', 'write', 'destructive', 'save'];

async function askedFor({ alwaysExecute = false, hasWebText = false }, tool = {}) {
  const conversation = { ...NO_CONVERSATION, hasWebText, run: { options: { alwaysExecute } } };
  const asks = await Promise.all(
    EFFECTS.map((effect) => needsAccept({ tool, input: {}, effect }, { conversation })),
  );
  return EFFECTS.filter((_, index) => asks[index]);
}

it.each([
  [{}, ['plan', 'destructive', 'save']],
  [{ alwaysExecute: true }, ['save']],
  [{ hasWebText: true }, ['plan', 'write', 'destructive', 'save']],
  [{ hasWebText: true, alwaysExecute: true }, ['write', 'destructive', 'save']],
])('with %j asks before %j', async (circumstances, effects) => {
  expect(await askedFor(circumstances)).toEqual(effects);
});

it("does not let always_execute lift a tool's own condition", async () => {
  expect(await askedFor({ alwaysExecute: true }, { needsAccept: () => true })).toEqual(EFFECTS);
});
