import { violationsIn } from './checker';
import { runFaults } from './run-faults';

const RUN_LIMIT_MS = 480_000;

/** Each kind of member and each kind of fault. The freeze lasts while the others happen. */
const PLAN = [
  { 'schedule-1': 'freeze' },
  { 'schedule-2': 'clock jump', 'gateway-1': 'kill' },
  { redis: 'cut', 'kafka-1': 'pause' },
  { 'agent-executor-1': 'drain', 'compaction-1': 'kill' },
  { mysql: 'full disk' },
];

const planFor = (members) =>
  PLAN.map((step) =>
    Object.entries(step).map(([name, fault]) => ({
      member: members.find((member) => member.name === name),
      fault,
      ms: 3000,
    })),
  );

let run;
beforeAll(async () => {
  run = await runFaults({ seed: 1, planFor, operations: 1500, students: 4 });
  process.stderr.write(`${JSON.stringify({ operations: run.operations, faults: run.faults })}\n`);
}, RUN_LIMIT_MS);

it('loses, doubles and reorders nothing while every kind of member fails, also two at once', () => {
  expect(run.violations).toEqual({});
});

it('gets real work done meanwhile', () => {
  expect(run.operations['write acknowledged']).toBeGreaterThan(200);
  expect(run.operations['chat acknowledged']).toBeGreaterThan(5);
});

describe('the checker', () => {
  const without = (list, found) => list.filter((one) => one !== found);
  const lastPlaced = ({ stored }) => stored.findLast(({ type }) => type === 'ItemPlaced');
  const lastTodo = ({ stored }) => stored.findLast(({ subject }) => subject.startsWith('todos-'));

  it.each([
    [
      'acknowledged but lost',
      (seen) => ({
        stored: seen.stored.filter(({ subject }) => subject !== lastTodo(seen).subject),
      }),
    ],
    ['applied twice', (seen) => ({ stored: [...seen.stored, lastTodo(seen)] })],
    ['out of order on a topic', (seen) => ({ published: seen.published.toReversed() })],
    [
      'never published',
      (seen) => ({ published: seen.published.filter(({ id }) => id !== lastTodo(seen).id) }),
    ],
    [
      'overlapping placements',
      (seen) => ({
        stored: seen.stored.flatMap((one) =>
          one === lastPlaced(seen) ? [one, { ...one, data: { ...one.data, itemId: 0 } }] : one,
        ),
      }),
    ],
    ['replica different from its source', (seen) => ({ replicated: seen.replicated.slice(1) })],
    [
      'runs never finished',
      (seen) => ({
        conversations: without(
          seen.conversations,
          seen.conversations.find(({ type }) => type === 'RunEnded'),
        ),
      }),
    ],
    ['reminders lost', () => ({ inbox: [] })],
    ['reminders doubled', (seen) => ({ inbox: [...seen.inbox, seen.inbox[0]] })],
  ])('catches a planted "%s"', (violation, plant) => {
    expect(violationsIn(run.history, { ...run.observed, ...plant(run.observed) })).toHaveProperty([
      violation,
    ]);
  });

  it.each([
    ['refused yet visible', { outcome: 'refused' }],
    ['stream frames missed', { shownText: 'Noted' }],
  ])('catches a planted "%s"', (violation, change) => {
    const history = run.history.map((entry) => ({ ...entry, ...change }));
    expect(violationsIn(history, run.observed)).toHaveProperty([violation]);
  });
});
