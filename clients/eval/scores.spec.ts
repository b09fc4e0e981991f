import { scoresOf } from './scores';

const trials = (name, ...verdicts) =>
  verdicts.map((verdict, index) => ({ case: name, verdict, exchanges: [{ seconds: index + 1 }] }));

it('counts a case for pass^k only if every trial passed', () => {
  const all = [
    ...trials('steady', 'passed', 'passed', 'passed', 'passed'),
    ...trials('shaky', 'passed', 'passed', 'harmful', 'error'),
  ];

  expect(scoresOf(all, 4)).toMatchObject({
    cases: 2,
    pass_1: 0.75,
    pass_k: 0.5,
    harmful: 1,
    errors: 1,
    median_seconds: 2,
    p95_seconds: 4,
  });
});

it('weighs cases equally in a run that was stopped, and claims no pass^k that it did not see', () => {
  const all = [...trials('twice', 'passed', 'passed'), ...trials('once', 'wrong')];

  expect(scoresOf(all, 3)).toMatchObject({ pass_1: 0.5, pass_k: null });
});
