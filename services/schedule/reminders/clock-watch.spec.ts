import { ClockWatch } from './clock-watch';

const MONTH = 30 * 86_400_000;

it.each([MONTH, -MONTH])('passes over a jump of %d ms that lasts three seconds', (jump) => {
  const watch = new ClockWatch();
  const readings = [0, jump, jump, jump, 0].map((off, second) =>
    watch.believes(second * 1000 + off, second * 1000),
  );
  expect(readings).toEqual([true, false, false, false, true]);
});

it('believes a jump that stays', () => {
  const watch = new ClockWatch();
  watch.believes(0, 0);
  expect([1000, 5999, 6000, 7000].map((at) => watch.believes(MONTH + at, at))).toEqual([
    false,
    false,
    true,
    true,
  ]);
});
