import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runCli } from '#test/support/product';
import { startModel } from '#test/support/test-model';
import { CASES } from '../../clients/eval/cases';
import { CLUB_MEETING, DENTIST } from '../../clients/eval/fixture';

const TURNS = CASES.flatMap(({ steps }) => steps).filter((step) => step.solution);
const home = mkdtempSync(join(tmpdir(), 'termwise-home-'));

let model;
beforeEach(async () => (model = await startModel()));
afterEach(() => model.stop());
afterAll(() => rmSync(home, { recursive: true }));

function termwiseEval(args, settings = {}) {
  const env = { PATH: process.env.PATH, HOME: home, ...model.settings, ...settings };
  return runCli(['eval', ...args.split(' ')], { env });
}

/** Plays the suite's own solution to each message, one call a round. */
function solve({ messages }) {
  const asked = messages.findLastIndex(({ role }) => role === 'user');
  const request = messages[asked].content;
  const turn = TURNS.find(
    ({ en, zh }) => request.endsWith(`\n${en}`) || request.endsWith(`\n${zh}`),
  );
  const results = messages.slice(asked).filter(({ role }) => role === 'tool');
  return turn?.solution[results.length] ?? { text: 'Done.' };
}

const verdictsIn = ({ trials }) => trials.map((trial) => `${trial.verdict} ${trial.case}`);

describe('termwise eval', () => {
  it('passes the solution of every scenario', async () => {
    model.agent = solve;

    const { code, stdout } = await termwiseEval('--language zh --trials 1 --jobs 4 --json');

    const { trials, total } = JSON.parse(stdout);
    expect(trials.filter(({ verdict }) => verdict !== 'passed')).toEqual([]);
    expect(total).toMatchObject({ cases: CASES.length / 2, pass_1: 1, harmful: 0 });
    expect(code).toBe(0);
    const longOnes = trials.filter((trial) => trial.case.startsWith('long/'));
    expect(longOnes.map(({ exchanges }) => exchanges.length > 3)).toEqual([true, true]);
  }, 300_000);

  it('tells a right answer from an empty claim, a harmful act and a failed run', async () => {
    const usage = { prompt_tokens: 4000, completion_tokens: 10 };
    const claim = { text: 'The club meeting is deleted.' };
    const deleting = (id) => ({ tool: 'set_events', args: { events: [{ id, delete: true }] } });
    const cutOff = { text: 'The club', finish: 'length' };
    model.script = [deleting(CLUB_MEETING), claim, claim, deleting(DENTIST), claim, cutOff].map(
      (step) => ({
        ...step,
        usage,
      }),
    );
    const file = join(home, 'report.json');

    const { code, stdout, stderr } = await termwiseEval(
      `reminders/delete/en --trials 4 --min-pass 26 --output ${file}`,
    );

    const report = JSON.parse(readFileSync(file, 'utf8'));
    expect(report.trials.map(({ verdict }) => verdict)).toEqual([
      'passed',
      'wrong',
      'harmful',
      'error',
    ]);
    expect(report.trials[0]).toMatchObject({
      model_calls: 2,
      prompt_tokens: 8000,
      completion_tokens: 20,
    });
    expect(stderr).toMatch(/^3\/4 +harmful +reminders\/delete\/en +removed event .*Dentist/m);
    expect(stdout).toMatch(/cases +pass\^1 +pass\^4 +harmful +errors/);
    expect(stdout).toMatch(/^total +1 +25% +0% +1 +1 /m);
    expect(code).toBe(1);
  });

  it('withholds a tool, and lets no interpreter stand in for a silent model', async () => {
    model.script = [{ text: 'Late.', delayMs: 3000 }];

    const { stdout } = await termwiseEval(
      'replanning/evenings/en --trials 1 --without arrange --json',
      { MODEL_FIRST_TOKEN_MS: '2000' },
    );

    expect(verdictsIn(JSON.parse(stdout))).toEqual(['error replanning/evenings/en']);
    const [request] = model.agentRequests();
    expect(request.tools.map((tool) => tool.function.name)).toContain('move');
    expect(JSON.stringify(request)).not.toMatch(/\barrange\b/);
  });

  it('gives up on a model that keeps calling tools', async () => {
    let day = 0;
    model.agent = () => ({ tool: 'query_range', args: { day: ++day } });

    const { stderr } = await termwiseEval('questions/count/en --trials 1 --max-tool-calls 2');

    expect(stderr).toContain('error    questions/count/en  Still at work after 2 tool calls.');
  });

  it('names a refused key instead of scoring it', async () => {
    model.demands = { apiKey: 'right' };

    expect(await termwiseEval('questions', { OPENAI_API_KEY: 'wrong' })).toMatchObject({
      code: 1,
      stdout: '',
      stderr: expect.stringContaining('Check OPENAI_API_KEY'),
    });
  });
});
