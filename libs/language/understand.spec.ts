import fc from 'fast-check';
import { rule } from '#contracts/planning/rule';
import { FINALS } from '#test/support/finals-setting';
import { BATCHES, readBatch } from '#test/support/sentences';
import { MAX_MESSAGE_LENGTH, rulesIn, understand, understandAfter } from './understand';

const sentence = fc.constantFrom(...BATCHES.flatMap(readBatch).map((one) => one.sentence));

it('gives only valid rules, however two sentences are spliced', () => {
  const spliced = fc
    .tuple(sentence, sentence, fc.nat(20), fc.nat(20))
    .map(([first, second, end, start]) => first.slice(0, end) + second.slice(start));

  fc.assert(
    fc.property(spliced, (message) => {
      for (const one of rulesIn(message, FINALS)) expect(rule.parse(one)).toEqual(one);
    }),
    { seed: 1, numRuns: 200 },
  );
});

it.each([
  ['No weekends, and sort them by difficulty', ['sort', 'difficulty']],
  ['周末别排，顺便订奶茶', ['订奶茶']],
])('does not act on a part of "%s", and names the rest', (message, words) => {
  expect(understand(message, FINALS)).toEqual({ doubt: 'unknown-words', words });
});

it('reports a clause that it took as a reason', () => {
  expect(understand('我最近在练吉他，周末别排', FINALS)).toMatchObject({
    intents: [{ rules: [{ kind: 'avoid', days_of_week: [6, 7] }] }],
    asides: ['我最近在练吉他'],
  });
});

it('reads a message of the greatest length, and no longer one', () => {
  const longest = 'No weekends'.padEnd(MAX_MESSAGE_LENGTH, '!');

  expect(rulesIn(longest, FINALS)).toHaveLength(1);
  expect(understand(`${longest}!`, FINALS)).toEqual({ doubt: 'too-long' });
});

it('reminds at most 30 days ahead', () => {
  const remind = (days) => understand(`9月1日开学，提前${days}天提醒我`, FINALS);

  expect(remind(30)).toMatchObject({ intents: [{ minutesBefore: [43_200] }] });
  expect(remind(31)).toEqual({ doubt: 'too-early' });
});

it('takes a bare time as the answer only to a reminder that lacked one', () => {
  expect(understandAfter('提醒我喝水', '下午三点', FINALS)).toMatchObject({
    intents: [{ kind: 'addEvent', title: '喝水', when: '下午三点' }],
  });
  expect(understandAfter('明天提醒我喝水', '下午三点', FINALS)).toHaveProperty('doubt');
});

it.each([
  ['有什么紧急的待办吗', { quadrant: 1 }],
  ['周五之前有哪些待办', { deadline_before: '周五之前' }],
  ['What is due next week?', { deadline_after: 'next week', deadline_before: 'next week' }],
  ['Show my top 3 most important to-dos', { sort_by: 'priority', limit: 3 }],
])('turns "%s" into a query', (message, query) => {
  expect(understand(message, FINALS)).toEqual({ intents: [{ kind: 'listTodos', query }] });
});
