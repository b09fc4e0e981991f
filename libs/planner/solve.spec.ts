import { readFileSync } from 'node:fs';
import { refusalOf } from '#domain/testing/given';
import { check } from '#test/support/plan-checker';
import { problemOfFile, readProblemFile } from './problem-file';
import { slackOf } from './slack/slack';
import { at, day, item, problemWith, goal, solveFile } from './testing/problems';

const FIXTURES = `${__dirname}/../../test/fixtures/planner`;
const caseNamed = (name) =>
  readProblemFile(JSON.parse(readFileSync(`${FIXTURES}/${name}.json`, 'utf8')));
const smallCases = readFileSync(`${FIXTURES}/best.tsv`, 'utf8')
  .split('\n')
  .map((line) => line.split('\t'))
  .filter(([name]) => /small|finals/.test(name) && !name.startsWith('tight'))
  .map(([name, ...columns]) => [name, columns.slice(0, 3).map(Number)]);

const items = (count, firstId = 1) =>
  Array.from({ length: count }, (_, index) => item(firstId + index));
const waysOutOf = (problem) => solveFile(problem).unplaced[0].ways_out.map(({ text }) => text);
const NO_WEEKENDS = { kind: 'avoid', days_of_week: [6, 7] };
const ONE_A_DAY = { kind: 'daily_limit', max_items: 1 };

describe('the search', () => {
  it.each(smallCases)('reaches the proved unplaced, soft and moved of %s', (name, best) => {
    const problem = caseNamed(name);
    const { faults, score } = check(problem, solveFile(problem));

    expect([faults, score.slice(0, 3)]).toEqual([[], best]);
  });

  it('gives the same plan for the same input', () => {
    const problem = caseNamed('mixed-small-1');

    expect(solveFile(problem, { effort: 0.2 })).toEqual(solveFile(problem, { effort: 0.2 }));
  });

  it('prefers daytime, and places earlier chapters before later ones', () => {
    const plan = solveFile(problemWith([goal(1, items(3), { end_date: day(1) })], [ONE_A_DAY]));

    expect(plan.unplaced.map(({ task_id }) => task_id)).toEqual([3]);
    expect(plan.placements.filter(({ start_section }) => start_section > 8)).toEqual([]);
  });

  it('leaves out the last chapters, even where skipping a long one would place more', () => {
    const chapters = [2, 4, 1, 1, 1].map((duration, index) => item(index + 1, { duration }));
    const term = { start_date: day(0), weeks: 1, day_parts: [[1, 4]] };
    const plan = solveFile(problemWith([goal(1, chapters, { end_date: day(1) })], [], { term }));

    expect(plan.placements.map(({ task_id }) => task_id)).toEqual([1, 2]);
  });

  it('is not held back by a chapter that has no legal place at all', () => {
    const nowhere = { kind: 'between', from: day(10), task_ids: [2] };

    expect(solveFile(problemWith([goal(1, items(3))], [nowhere])).unplaced).toMatchObject([
      { task_id: 2 },
    ]);
  });

  it('uses what is left of today, and nothing before it', () => {
    const rapid = goal(1, items(1), { strategy: 'rapid' });
    const from = (start_section) =>
      solveFile(problemWith([rapid], [], { open_from: { date: day(2), start_section } }))
        .placements[0];

    expect(from(10)).toMatchObject({ date: day(2), start_section: 11 });
    expect(from(12)).toMatchObject({ date: day(3) });
  });

  it('counts fixed items towards a limit', () => {
    const others = goal(2, [item(9, { ...at(0, 1), fixed: true })]);
    const plan = solveFile(
      problemWith([goal(1, items(1), { strategy: 'rapid' }), others], [ONE_A_DAY]),
    );

    expect(plan.placements.map(({ date }) => date)).toEqual([day(1), day(0)]);
  });
});

describe('an item that does not fit', () => {
  const sixInAWeek = problemWith([goal(1, items(6))], [NO_WEEKENDS, ONE_A_DAY]);

  it('gets the rules in its way and the three smallest ways out', () => {
    const [misfit] = solveFile(sixInAWeek).unplaced;

    expect(misfit.verdict).toBe('impossible');
    expect(misfit.reason).toContain('"avoid Saturday and Sunday"');
    expect(misfit.reason).toContain('"at most 1 item a day"');
    expect(waysOutOf(sixInAWeek)).toEqual([
      'extend Class 1 to 9 March',
      'allow Saturday morning',
      'raise the daily limit to 2',
    ]);
  });

  it('gets the courses in its way', () => {
    const lab = {
      name: 'Lab',
      weeks: [1],
      day_of_week: 1,
      start_section: 1,
      end_section: 12,
      embeddable: true,
    };
    const problem = problemWith([goal(1, items(1), { end_date: day(0) })], [], {
      busy: [lab],
    });

    expect(solveFile(problem).unplaced[0].in_the_way).toEqual([{ kind: 'course', text: '"Lab"' }]);
    expect(waysOutOf(problem)).toContain('let Class 1 use the courses that allow study');
  });

  it('gets two concessions together where neither helps alone', () => {
    const rules = [
      { kind: 'avoid', days_of_week: [7] },
      { kind: 'only', days_of_week: [1] },
    ];
    const lastDay = goal(1, items(1), { start_date: day(13), end_date: day(13) });

    expect(waysOutOf(problemWith([lastDay], rules))).toEqual(['allow Sunday morning']);
  });

  it('is "impossible" where only the classes together rule it out', () => {
    // The two days have seats for all three, and each class fits alone; only together they do not.
    const long = (id) => item(id, { duration: 4 });
    const term = { start_date: day(0), weeks: 1, day_parts: [[1, 4]] };
    const classes = [
      goal(1, [long(1)], { end_date: day(0) }),
      goal(2, items(2, 2), { end_date: day(1) }),
    ];
    const rules = [{ kind: 'min_gap', days: 1 }];

    expect(solveFile(problemWith(classes, rules, { term })).unplaced).toMatchObject([
      { verdict: 'impossible' },
    ]);
  });

  it('is only "not found" where the search stopped short of a proof', () => {
    const { unplaced } = solveFile(caseNamed('tight-medium-1'), { effort: 0.001 });

    expect(unplaced[0]).toMatchObject({
      verdict: 'not_found',
      reason: expect.stringContaining('not found'),
    });
  });
});

describe('slack', () => {
  const mornings = { kind: 'only', sections: [1, 2, 3, 4] };
  const slackIn = (classes, rules) =>
    slackOf(problemOfFile(problemWith(classes, rules))).map(
      ({ neededMinutes, usableMinutes, status }) => [
        neededMinutes / 45,
        usableMinutes / 45,
        status,
      ],
    );

  it("counts the other classes' needs, but only those that cannot go elsewhere", () => {
    const early = goal(1, items(10));

    expect(slackIn([early, goal(2, items(6, 11))], [mornings])).toEqual([
      [20, 16, 'short'],
      [12, 8, 'short'],
    ]);
    expect(slackIn([early, goal(2, items(6, 11), { end_date: day(13) })], [mornings])).toEqual([
      [20, 28, 'ok'],
      [12, 36, 'ok'],
    ]);
  });

  it('is held down by limits and gaps', () => {
    expect(slackIn([goal(1, items(6))], [ONE_A_DAY])).toEqual([[12, 14, 'tight']]);
    expect(slackIn([goal(1, items(6))], [{ kind: 'min_gap', days: 3 }])).toEqual([
      [12, 6, 'short'],
    ]);
  });
});

describe('a bad problem', () => {
  const withClass = (...args) => problemWith([goal(1, ...args)]);
  const withRule = (rule) => problemWith([goal(1, items(1))], [rule]);

  it.each([
    ['rules.0.kind', withRule({ kind: 'never' })],
    ['rules.0.task_ids', withRule({ kind: 'pin', task_ids: [9] })],
    ['rules.0.task_class_ids', withRule({ kind: 'pin', task_class_ids: [9] })],
    ['rules.0.to', withRule({ kind: 'between', from: day(3), to: day(2) })],
    ['rules.0.soft', withRule({ kind: 'min_gap', days: 2, soft: true })],
    ['rules.0', withRule({ kind: 'avoid', start_time: '20:00' })],
    ['classes.0.end_date', withClass(items(1), { end_date: day(-1) })],
    ['classes.0.items.0.duration', withClass([item(1, { duration: 5 })])],
    ['classes.0.items.1.id', withClass([item(1), item(1)])],
    ['classes.0.items.0.at.date', withClass([item(1, at(14, 1))])],
    ['classes', problemWith([goal(1, items(5000)), goal(2, items(1, 5001))])],
  ])('is refused with %s named', (field, problem) => {
    expect(refusalOf(() => solveFile(readProblemFile(problem))).message).toContain(`${field}:`);
  });
});
