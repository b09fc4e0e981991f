import { NO_CONVERSATION } from '../conversations/conversation';
import { needsAccept } from './confirmation-policy';

const EFFECTS = ['read', 'web', 'draft', 'plan', 'write', 'destructive', 'save'];

function askedFor({ alwaysExecute = false, hasWebText = false }, tool = {}) {
  const conversation = { ...NO_CONVERSATION, hasWebText, run: { options: { alwaysExecute } } };
  return EFFECTS.filter((effect) => needsAccept({ tool, input: {}, effect }, { conversation }));
}

it.each([
  [{}, ['plan', 'destructive', 'save']],
  [{ alwaysExecute: true }, ['save']],
  [{ hasWebText: true }, ['plan', 'write', 'destructive', 'save']],
  [{ hasWebText: true, alwaysExecute: true }, ['write', 'destructive', 'save']],
])('with %j asks before %j', (circumstances, effects) => {
  expect(askedFor(circumstances)).toEqual(effects);
});

it("does not let always_execute lift a tool's own condition", () => {
  expect(askedFor({ alwaysExecute: true }, { needsAccept: () => true })).toEqual(EFFECTS);
});
