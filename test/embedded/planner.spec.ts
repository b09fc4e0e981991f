import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { check } from '#test/support/plan-checker';
import { runCli } from '#test/support/product';
// A worker thread runs compiled code.
import { WorkerPool } from '../../dist/libs/platform/workers/worker-pool.js';
import finals from '../fixtures/planner/finals-weekend.json';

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

it('cancels a task in its thread, and goes on with the next', async () => {
  const script = join(folder, 'tasks.js');
  writeFileSync(
    script,
    'module.exports = ({ input }) => { while (!input); return { output: input }; };',
  );
  const pool = new WorkerPool({ script, threads: 1, maxHeapMb: 64, deadlineMs: 60_000 });

  const endless = pool.run('echo', '', { userId: 1, signal: AbortSignal.timeout(300) });

  await expect(endless).rejects.toMatchObject({ name: 'TimeoutError' });
  expect(await pool.run('echo', 'next', { userId: 1 })).toBe('next');
});
