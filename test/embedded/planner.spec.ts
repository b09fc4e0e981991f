import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { problemOfFile } from '#planner';
import { check } from '#test/support/plan-checker';
import { runCli } from '#test/support/product';
// A worker thread runs compiled code.
import { PlannerPool } from '../../dist/libs/platform/workers/planner-pool.js';
import finals from '../fixtures/planner/finals-weekend.json';
import crowded from '../fixtures/planner/tight-large-1.json';

const folder = mkdtempSync(join(tmpdir(), 'termwise-plan-'));
afterAll(() => rmSync(folder, { recursive: true }));

function planFile(content, ...options) {
  const file = join(folder, 'problem.json');
  writeFileSync(file, content);
  return runCli(['plan', file, ...options], { env: { PATH: process.env.PATH } });
}

describe('termwise plan', () => {
  it('gives the same best plan for a file saved as UTF-8 or as UTF-16', async () => {
    const text = JSON.stringify(finals);
    const plan = JSON.parse((await planFile(text, '--effort', '2')).stdout);
    const fromWindows = await planFile(Buffer.from(`\ufeff${text}`, 'utf16le'), '--effort', '2');

    expect(check(finals, plan)).toEqual({ faults: [], score: [0, 0, 6, 17] });
    expect(JSON.parse(fromWindows.stdout).placements).toEqual(plan.placements);
  });

  it('refuses a malformed problem with the field named', async () => {
    const refused = await planFile(JSON.stringify({ ...finals, rules: [{ kind: 'never' }] }));

    expect(refused).toMatchObject({ code: 1, stdout: '' });
    expect(refused.stderr).toContain('rules.0.kind');
  });
});

it('cancels a search in its thread, and goes on planning', async () => {
  const pool = new PlannerPool();
  // No plan of this problem meets the planner's bounds, so the search cannot stop early.
  const endless = { problem: problemOfFile(crowded), effort: 1e9 };

  const cancelled = pool.run('solve', endless, { userId: 1, signal: AbortSignal.timeout(300) });

  await expect(cancelled).rejects.toMatchObject({ name: 'TimeoutError' });
  expect(
    (await pool.run('solve', { problem: problemOfFile(finals) }, { userId: 1 })).score,
  ).toEqual([0, 0, 6, 17]);
});
