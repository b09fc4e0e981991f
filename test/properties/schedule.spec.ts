// Random commands against the schedule service's own stream, history and checkpoints, on SQLite.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { memoize } from '#collections';
import { Refusal } from '#contracts/refusal';
import { decisionOf } from '#domain/decider';
import { scheduleFold } from '#domain/evolve';
import { currentTerm, todayOf } from '#domain/schedule';
import { eventStorage, StreamFactory } from '#platform/event-store/stream-factory';
import { ownCommand } from '#platform/event-store/streams';
import { Settings } from '#platform/settings';
import { SqliteDatabase } from '#platform/storage/sqlite-database';
import { lastDateOf } from '#time/weeks';
import { historyStorage } from '../../services/schedule/history/history-tables';
import { HistoryHandler } from '../../services/schedule/history/history.handler';
import { PastSchedules } from '../../services/schedule/history/past-schedules';
import { Steps } from '../../services/schedule/history/steps';
import { Schedules } from '../../services/schedule/stream/schedules';
import { TaskPool } from '../../services/schedule/stream/task-pool';
import { itemSpans, judgeOverlaps, lessonSpans } from './overlaps';
import { DECIDERS, randomCommand } from './random-commands';

const SEED = Number(process.env.SEED ?? 1);
const RUNS = Number(process.env.RUNS ?? 16);

const folder = mkdtempSync(join(tmpdir(), 'termwise-properties-'));
const database = new SqliteDatabase(join(folder, 'schedule.db'), '');
const START_MS = Date.parse('2026-03-01T00:00:00Z');
/** A long run of commands takes the clock through both weekends. */
const STEP_MS = 4 * 3_600_000;
let nowMs = START_MS;
const clock = { now: () => new Date(nowMs) };

function openSchedules() {
  const [outbox, erasedUsers] = [{ add: async () => {} }, { has: async () => false }];
  const factory = new StreamFactory({ service: 'schedule' }, database, outbox, clock, erasedUsers);
  return new Schedules(
    new TaskPool(),
    factory,
    new Settings({ DEFAULT_TIME_ZONE: 'America/New_York' }),
  );
}

const schedules = openSchedules();
const steps = new Steps(database, schedules);
const past = new PastSchedules(database, schedules, steps);
const history = new HistoryHandler(new TaskPool(), schedules, steps, past);

const asStored = (value) => JSON.parse(JSON.stringify(value));
const withKeysSorted = (_key, value) =>
  value && typeof value === 'object' && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;
/** All that an undo restores. Ids stay used. */
const contentOf = memoize(({ lastIds, ...content }) => JSON.stringify(content, withKeysSorted));

const refusalOr = (promise) =>
  promise.catch((error) => {
    if (error instanceof Refusal) return error;
    throw error;
  });

const seen = new Map();
const note = (what) => seen.set(what, (seen.get(what) ?? 0) + 1);

const SETTINGS = [
  'changeBells',
  'rewriteBells',
  'addOtherBells',
  'changeZone',
  'shiftTerm',
  'resizeTerm',
  'openTerm',
  'removeTerm',
  'editCourse',
  'addCourse',
  'addEvent',
  'importFile',
];

/** What is done stays as it was, what was given by the clock never shifts, and new bells spare the past. */
function expectRecordKept(kind, before, after) {
  const spans = new Map(itemSpans(after).map(({ id, span }) => [id, span]));
  for (const { id, span, isDone, isByClock } of itemSpans(before)) {
    if (isDone || (isByClock && spans.has(id))) expect(spans.get(id)).toEqual(span);
    if (!spans.has(id)) note('displaced');
    else if (spans.get(id)[0] !== span[0]) note('followed the bells');
  }
  const today = todayOf(before, clock.now());
  const isOver = lastDateOf(currentTerm(before)) < today;
  if (isOver || !['changeBells', 'addOtherBells'].includes(kind)) return;
  const pastOf = (schedule) => lessonSpans(schedule).filter(({ date }) => date < today);
  expect(pastOf(after)).toEqual(pastOf(before));
  if (pastOf(before).length > 0) note('past kept');
}

/** The model: an editor's two stacks, of steps that each hold the content before and after them. */
class Editor {
  done = [];
  undone = [];

  constructor(readonly userId) {}

  load() {
    return schedules.streams.load(this.userId);
  }

  async change(command) {
    const before = await this.load();
    const context = ownCommand(this.userId, command.kind, command.actor);
    const decide = (schedule, { now }) =>
      decisionOf(DECIDERS[command.kind](schedule, command, now));
    await refusalOr(schedules.execute(context, decide));

    const step = { id: before.version + 1, before: contentOf(before.state) };
    step.after = contentOf((await this.load()).state);
    if (step.before === step.after) return;
    note(command.kind);
    if (SETTINGS.includes(command.kind))
      expectRecordKept(command.kind, before.state, (await this.load()).state);
    if (command.actor !== 'subscription') [this.done, this.undone] = [[...this.done, step], []];
  }

  /** Where nothing has changed since, it must succeed and restore all. Elsewhere it may be refused. */
  async reverse(verb, step, input = {}) {
    const present = contentOf((await this.load()).state);
    const reply = await refusalOr(history[verb](input, ownCommand(this.userId, verb, 'user')));
    const outcome = contentOf((await this.load()).state);
    if (!step) return expect(reply.code).toBe('nothing-to-undo');

    const [from, to] = verb === 'undo' ? [step.after, step.before] : [step.before, step.after];
    if (present === from) expect(outcome).toBe(to);
    if (reply instanceof Refusal) {
      expect([reply.code, outcome]).toEqual(['conflict', present]);
      return note(`${verb} refused`);
    }
    expect(reply.step.id).toBe(step.id);
    note(present === from ? verb : `${verb} past a later change`);
    const [source, target] = verb === 'undo' ? [this.done, this.undone] : [this.undone, this.done];
    target.push(...source.splice(source.indexOf(step), 1));
  }

  run(command) {
    if (command.kind === 'undo') return this.reverse('undo', this.done.at(-1));
    if (command.kind === 'redo') return this.reverse('redo', this.undone.at(-1));
    if (command.kind !== 'undoChosen') return this.change(command);
    const step = this.done[command.pick % this.done.length];
    return this.reverse('undo', step, { step_id: step?.id });
  }
}

async function expectReplaysToEqualLive(userId, moments) {
  const { state: live, version } = await schedules.streams.load(userId);
  const { catalog, evolve, initial } = scheduleFold;
  const envelopes = await schedules.streams.read(userId, 0, version);
  const replayed = envelopes.map((envelope) => catalog.decode(envelope)).reduce(evolve, initial);
  expect(asStored(replayed)).toEqual(asStored(live));
  expect(asStored(await openSchedules().of({ userId }))).toEqual(asStored(live));

  for (const { time, content } of moments) {
    expect(contentOf(await past.atTime(userId, time))).toBe(content);
  }
  if (version > 500) note('checkpoint');
}

beforeAll(() => database.open([eventStorage, historyStorage]));
afterAll(async () => {
  await database.close();
  rmSync(folder, { recursive: true });
});

it('never lets an item overlap by a minute, replays to the live state, and undoes to the state before', async () => {
  let userId = 0;
  const property = fc.asyncProperty(
    fc.array(randomCommand, { maxLength: 120, size: 'max' }),
    async (commands) => {
      nowMs = START_MS;
      const editor = new Editor(++userId);
      await schedules.of({ userId });
      const moments = [];
      for (const [index, command] of commands.entries()) {
        nowMs += STEP_MS;
        await editor.run(command);
        const { state } = await editor.load();
        const { overlapping, hostedCount } = judgeOverlaps(state);
        expect(overlapping).toEqual([]);
        if (hostedCount > 0) note('hosted');
        if (index % 30 === 29) moments.push({ time: clock.now(), content: contentOf(state) });
      }
      await expectReplaysToEqualLive(userId, moments);
    },
  );
  await fc.assert(property, { seed: SEED, numRuns: RUNS });

  // The commands must have had effects, or all of the above would hold of a schedule that never changes.
  const situations = [
    'undo',
    'redo',
    'undo refused',
    'undo past a later change',
    'hosted',
    'displaced',
    'followed the bells',
    'past kept',
    'checkpoint',
  ];
  expect([...Object.keys(DECIDERS), ...situations].filter((what) => !seen.has(what))).toEqual([]);
});
