import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startModel } from '#test/support/test-model';
import { OVERFLOWS } from '#test/support/test-model-replies';
import { diagnose } from './diagnose';

let model, folder;
const fronts = [];

/** Reads at most `window` tokens of a prompt, and counts a word as one. */
const reading =
  (window) =>
  ({ messages }) => ({
    reasoning: 'Easy.',
    text: 'One, two',
    finish: 'length',
    usage: {
      prompt_tokens: Math.min(window, messages[0].content.split(' ').length),
      completion_tokens: 16,
    },
  });

beforeEach(async () => {
  folder = mkdtempSync(join(tmpdir(), 'termwise-doctor-'));
  model = await startModel();
  model.agent = () => ({ tool: 'confirm_connection' });
  model.aside = reading(Infinity);
});
afterEach(() => {
  model.stop();
  for (const front of fronts.splice(0)) front.close().closeAllConnections();
  rmSync(folder, { recursive: true });
});

async function behind(handler) {
  const front = createServer(handler);
  fronts.push(front);
  await once(front.listen(0, '127.0.0.1'), 'listening');
  return { OPENAI_BASE_URL: `http://127.0.0.1:${front.address().port}/v1` };
}

const answerJson = (response, body) =>
  response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(body));

const listing = (...data) =>
  behind((request, response) => {
    if (request.url === '/v1/models') return answerJson(response, { data });
    response.writeHead(307, { location: `${model.settings.OPENAI_BASE_URL}/chat/completions` });
    response.end();
  });

async function results(settings = {}, { isThorough = false } = {}) {
  const environment = { DATA_DIR: folder, ...model.settings, ...settings };
  const lines = [];
  for await (const { status, check, detail } of diagnose(environment, { isThorough })) {
    lines.push(`${status} ${check}: ${detail}`);
  }
  return lines;
}

const troubles = async (...args) =>
  (await results(...args)).filter((line) => /^(failed|warning)/.test(line)).join('\n');

it('passes a sound set-up', async () => {
  expect((await results()).map((line) => line.split(':')[0])).toEqual([
    'ok database',
    'ok broker',
    'skipped cache',
    'ok endpoint',
    'ok key',
    'ok model name',
    'ok streaming',
    'ok tool call',
    'ok context window',
  ]);
});

it('finds no fault in having no model', async () => {
  const lines = await results({ OPENAI_MODEL: '' });
  expect(lines.at(-1)).toMatch(/^skipped model: .*built-in interpreter/);
});

it('names a damaged file, and still checks the model', async () => {
  writeFileSync(join(folder, 'schedule.db'), 'no database '.repeat(1000));

  const lines = await results();

  expect(lines[0]).toMatch(/^failed database: .*schedule\.db is damaged.*restore/);
  expect(lines).toContainEqual(expect.stringMatching(/^ok tool call/));
});

describe('the connection', () => {
  it('blames a wrong path on the URL', async () => {
    const OPENAI_BASE_URL = model.settings.OPENAI_BASE_URL.replace('/v1', '');
    expect(await troubles({ OPENAI_BASE_URL })).toMatch(/^failed endpoint: .*ends in \/v1\.$/);
  });

  it('blames a refused key on the key, without showing it or vouching for the name', async () => {
    model.demands = { apiKey: 'sk-right' };

    const report = (await results({ OPENAI_API_KEY: 'sk-wrong' })).join('\n');

    expect(report).toMatch(/^ok endpoint.*\nfailed key: .*OPENAI_API_KEY.\nskipped model name/m);
    expect(report).not.toContain('sk-wrong');
  });

  it('offers the names that the server knows for one that it refuses', async () => {
    model.demands = { modelName: 'small' };
    expect(await troubles(await listing({ id: 'small' }, { id: 'large' }))).toMatch(
      /^failed model name: .*OPENAI_MODEL\. The server offers small, large\.$/,
    );
  });

  it('warns of a name that is answered but not listed', async () => {
    expect(await troubles(await listing({ id: 'other' }))).toMatch(/^warning model name: .*other/);
  });

  it('checks the strategist too', async () => {
    model.demands = { modelName: 'scripted' };
    expect(await troubles({ OPENAI_STRATEGIST_MODEL: 'typo' })).toMatch(
      /^failed strategist: .*"typo".*OPENAI_STRATEGIST_MODEL/,
    );
  });

  it('fails a server that does not stream', async () => {
    const whole = { choices: [{ message: { content: 'One, two' }, finish_reason: 'stop' }] };
    const settings = await behind((_request, response) => answerJson(response, whole));
    expect(await troubles(settings)).toMatch(/^failed streaming: .*in one piece/);
  });

  it('fails a model that talks instead of calling the tool', async () => {
    model.agent = () => ({ text: 'I have called it.' });
    expect(await troubles()).toMatch(/^failed tool call: .*--jinja/);
  });
});

describe('the context window', () => {
  it('is compared with the budget where the server states it', async () => {
    const settings = await listing({ id: 'scripted', meta: { n_ctx: 8192 } });

    expect(await troubles({ ...settings, CONTEXT_BUDGET_TOKENS: '8192' })).toBe('');
    // Prompts are kept within the window, whatever the budget.
    expect(await troubles({ ...settings, CONTEXT_BUDGET_TOKENS: '80000' })).toBe('');
    expect(await troubles(await listing({ id: 'scripted', meta: { n_ctx: 4096 } }))).toMatch(
      /^warning context window: .*4096 tokens.*OLLAMA_CONTEXT_LENGTH/,
    );
  });

  it('is too small if the server silently cuts the prompt', async () => {
    model.aside = reading(4096);
    expect(await troubles()).toMatch(/^failed context window: .* to 4096\..*OLLAMA_CONTEXT_LENGTH/);
  });

  it('is tried in full only on request', async () => {
    model.aside = (body) =>
      body.messages[0].content.length > 100_000 ? OVERFLOWS.openai : reading(Infinity)(body);

    expect(await troubles()).toBe('');
    expect(await troubles({}, { isThorough: true })).toMatch(
      /^failed context window: .*72000 tokens was refused.*Lower CONTEXT_BUDGET_TOKENS/,
    );
  });

  it('is not vouched for if the server reports no usage', async () => {
    model.aside = () => ({ reasoning: 'Easy.', text: 'One' });
    expect(await troubles()).toMatch(/^warning context window: .*does not say/);
  });
});
