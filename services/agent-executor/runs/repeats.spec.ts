import { fingerprintOf, isGoingInCircles, resultText } from './repeats';

/** A word is a round and a letter is a call; a capital one changes something. */
function runOf(rounds) {
  const answeredCalls = rounds.split(' ').flatMap((calls, index) =>
    [...calls].map((fingerprint) => ({
      round: index + 1,
      fingerprint,
      changed: fingerprint < 'a',
    })),
  );
  return { rounds: rounds.split(' ').length, answeredCalls };
}

it.each([
  ['a a a', false],
  ['a a a a', true],
  ['a b a b a b a', true],
  ['aaaaa', false],
  ['a X a Y a Z a', false],
  ['X Y X Y X Y X Y', true],
])('takes the rounds "%s" for going in circles: %s', (rounds, verdict) => {
  expect(isGoingInCircles(runOf(rounds))).toBe(verdict);
});

it('corrects a repeat, and leaves JSON readable', () => {
  expect(resultText({ count: 0 }, 'b', runOf('a'))).toBe('{"count":0}');
  expect(JSON.parse(resultText({ count: 0 }, 'a', runOf('a')))).toEqual({
    count: 0,
    correction: expect.stringContaining('Do not repeat'),
  });
});

it('tells calls apart by meaning and result, not by spelling', () => {
  const print = (text, result) => fingerprintOf({ id: '', name: 'move', arguments: text }, result);

  expect(print('{"a":1,"b":2}', 'x')).toBe(print('{ "b": 2, "a": 1 }', 'x'));
  expect(print('{"a":1}', 'x')).not.toBe(print('{"a":1}', 'y'));
});
