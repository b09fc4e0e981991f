import { mkdtempSync, readdirSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startProduct } from '#test/support/product';
import { layoutOf, restoreDatabases } from '#test/support/sql-dump';
import { Student } from '#test/support/student';

const RELEASES = join(__dirname, '../fixtures/releases');

describe.each(readdirSync(RELEASES))('data stored by release %s', (version) => {
  const seen = JSON.parse(readFileSync(join(RELEASES, version, 'seen.json'), 'utf8'));
  let product;
  let student;

  beforeAll(async () => {
    const DATA_DIR = mkdtempSync(join(tmpdir(), 'termwise-test-'));
    restoreDatabases(join(RELEASES, version), DATA_DIR);
    product = await startProduct({ DATA_DIR });
    student = new Student(product.origin);
    student.tokens = await student.ok('POST', '/user/login', seen.account);
  });
  afterAll(() => product?.stop());

  it.each(Object.keys(seen.replies))('still shows all that %s showed', async (path) => {
    expect(await student.ok('GET', path)).toMatchObject(seen.replies[path]);
  });

  it('can undo a step from before the upgrade', async () => {
    const week = () => student.ok('GET', '/schedule/week?week=14');
    await student.ok('POST', '/schedule/undo');
    await student.ok('POST', '/schedule/undo');
    expect(await week()).not.toMatchObject(seen.replies['/schedule/week?week=14']);
  });

  it('is migrated to the tables of a new installation', async () => {
    const fresh = await startProduct();
    try {
      expect(layoutOf(product.folder)).toEqual(layoutOf(fresh.folder));
    } finally {
      await fresh.stop();
    }
  });
});
