import { range } from '#collections';
import { FeedSweep } from './feed-sweep';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

function sweepOf(count) {
  const [signals, read] = [{ interruptedAt: -Infinity }, []];
  const sweep = new FeedSweep(signals);
  for (const id of range(1, count))
    sweep.add({ wake: () => read.push(id) }, new AbortController().signal);
  sweep.onApplicationBootstrap();
  return { signals, read };
}

it('reads each of a few feeds every ten seconds', () => {
  const { read } = sweepOf(2);
  jest.advanceTimersByTime(20_000);
  expect(read).toEqual([1, 2, 1, 2]);
});

it('reads no more of 2,000 idle feeds than of 100', () => {
  const [few, many] = [sweepOf(100), sweepOf(2000)];
  jest.advanceTimersByTime(60_000);
  expect(many.read).toHaveLength(few.read.length);
});

it('reads every feed within ten seconds of an interruption', () => {
  const { signals, read } = sweepOf(2000);
  jest.advanceTimersByTime(60_000);
  read.length = 0;

  signals.interruptedAt = performance.now();
  jest.advanceTimersByTime(10_000);

  expect(new Set(read).size).toBe(2000);
});
