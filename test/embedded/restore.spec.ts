import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readdirSync, rmSync, statSync, watch } from 'node:fs';
import { join } from 'node:path';
import { BIN, runCli, startProduct } from '#test/support/product';

let product, backup;
beforeAll(async () => {
  product = await startProduct();
  backup = join(product.folder, 'backup');
  // Large enough that a restore is still copying when it is killed.
  await product.sql('schedule', 'CREATE TABLE ballast AS SELECT zeroblob(40000000) AS bytes');
  await product.cli('backup', backup);
});
afterAll(() => product.stop());

const serve = (DATA_DIR) => runCli(['serve'], { env: { DATA_DIR, PORT: '0' } });

it('does not start on a restore that was killed, and can restore there again', async () => {
  const DATA_DIR = join(product.folder, 'killed');
  mkdirSync(DATA_DIR);
  const restoring = spawn(process.execPath, [BIN, 'restore', backup], { env: { DATA_DIR } });
  const watcher = watch(
    DATA_DIR,
    (_event, name) => name === 'gateway.db' && restoring.kill('SIGKILL'),
  );
  await once(restoring, 'exit').finally(() => watcher.close());

  expect(await serve(DATA_DIR)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('cut short'),
  });

  expect((await runCli(['restore', backup], { env: { DATA_DIR } })).code).toBe(0);
  expect(readdirSync(DATA_DIR)).toEqual(expect.arrayContaining(readdirSync(backup)));
  expect(readdirSync(DATA_DIR)).not.toContain('copy-unfinished');
});

it('does not start on a copy that lacks a database', async () => {
  const name = 'schedule.db';
  const DATA_DIR = join(product.folder, `without-${name}`);
  cpSync(backup, DATA_DIR, { recursive: true });
  rmSync(join(DATA_DIR, name));

  expect(await serve(DATA_DIR)).toMatchObject({ code: 1, stderr: expect.stringContaining(name) });
});

it('lets only its owner read a backup', () => {
  const modes = readdirSync(backup).map((name) => statSync(join(backup, name)).mode & 0o777);
  expect(new Set(modes)).toEqual(new Set([0o600]));
});
