import { CASES, selectCases } from './cases';

const idsOf = (selection) => selectCases({ names: [], ...selection }).map(({ id }) => id);

it('has over a hundred cases', () => {
  expect(new Set(CASES.map(({ id }) => id)).size).toBeGreaterThan(100);
});

it('selects by whole names, not by their beginnings', () => {
  expect(idsOf({ names: ['replanning/weekends', 'reminders/weekly/zh'] })).toEqual([
    'replanning/weekends/en',
    'replanning/weekends/zh',
    'reminders/weekly/zh',
  ]);
  expect(() => idsOf({ names: ['replan'] })).toThrow(/"replan".*replanning/);
});

it('spreads a sample over every group', () => {
  const sample = selectCases({ names: [], language: 'en', sample: 30 });

  expect(sample).toHaveLength(30);
  expect(new Set(sample.map(({ group }) => group))).toEqual(
    new Set(CASES.map(({ group }) => group)),
  );
  expect(idsOf({ names: ['long'], sample: 1000 })).toHaveLength(4);
});
