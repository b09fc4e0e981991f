import { STUDENTS } from '#test/support/message-students';
import { choicesIn, resolveCopied } from './copied-requests';
import { clauseOf } from './reader/clause';

const read = (message) => clauseOf(message, STUDENTS.newcomer);
const outcomeOf = (message, ...requests) => {
  const understanding = resolveCopied(requests, read(message));
  return understanding.doubt ?? understanding.intents[0].action.input;
};
const essay = { kind: 'assignment', what: 'film essay', when: 'friday', length: '3h' };

it('resolves copied words, and drops a field that the message never gave', () => {
  expect(outcomeOf('film essay due friday, 3h', { ...essay, place: 'unknown' })).toMatchObject({
    work: [{ name: 'film essay', minutes: 180 }],
  });
});

it.each([
  ['an invented length', 'film essay due friday', essay, 'how-long'],
  ['an invented title', 'poster due friday, 3h', essay, 'unclear'],
  ['a time that was left out', 'film essay due friday at 5pm, 3h', essay, 'unclear'],
  [
    'time spent taken for done',
    'spent 45 min on it',
    { kind: 'done', what: 'it', length: '45 min' },
    'unclear',
  ],
  ['a supposition', 'what if I had a film essay due friday, 3h', essay, 'supposition'],
  ["someone else's work", 'my roommate has a film essay due friday, 3h', essay, 'unclear'],
])('does not act on %s', (_fault, message, request, doubt) => {
  expect(outcomeOf(message, request)).toBe(doubt);
});

it("offers a model the message's own times, and no change for a question", () => {
  const choices = choicesIn(read('film essay due friday, 3h'));
  expect(choices).toMatchObject({ times: ['friday'], lengths: ['3h'], places: [] });
  expect(choices.kinds).toContain('assignment');
  expect(choices.kinds).not.toContain('exam');
  expect(choicesIn(read('when is my shift?')).kinds).not.toContain('move');
});
