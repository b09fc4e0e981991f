import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { eventually } from '#test/support/eventually';
import { asFile } from '#test/support/exports';
import { dumpMysql, mysqlLayoutOf, restoreMysql } from '#test/support/mysql-dump';
import { runCli, startProduct } from '#test/support/product';
import { newInstallation } from '#test/support/stack';
import { Student } from '#test/support/student';

const RELEASES = join(__dirname, '../fixtures/mysql-releases');
const CHAT_MESSAGE = 'From now on no weekends';

describe.each(readdirSync(RELEASES))('a MySQL database of release %s', (version) => {
  const fileOf = (name) => readFileSync(join(RELEASES, version, name), 'utf8');
  const seen = JSON.parse(fileOf('seen.json'));
  let product, student;
  async function signIn(account) {
    const stranger = new Student(product.origin);
    return new Student(product.origin, await stranger.ok('POST', '/user/login', account));
  }

  beforeAll(async () => {
    const installation = await newInstallation();
    await restoreMysql(installation.DATABASE_URL, fileOf('all.sql'));
    product = await startProduct({ ...installation, INTERNAL_SECRET: seen.INTERNAL_SECRET });
    student = await signIn(seen.account);
  });
  afterAll(() => product?.stop());

  it.each(Object.keys(seen.replies))('still shows all that %s showed', async (path) => {
    expect(await student.ok('GET', path)).toMatchObject(seen.replies[path]);
  });

  it('goes on with its history and its conversation', async () => {
    const [{ conversation_id }] = (await student.ok('GET', '/agent/conversation-list')).list;
    await student.ok('POST', '/schedule/undo');

    expect((await student.chat('What is on tomorrow?', conversation_id)).text).not.toBe('');
  });

  it('keeps the rules of a deleted conversation and none of its words, also from an export', async () => {
    const [owner, heir] = [await signIn(seen.withRules.account), await product.signUp()];
    await heir.ok('POST', '/user/import', asFile(seen.withRules.exported));

    for (const one of [owner, heir]) {
      expect((await one.ok('GET', '/rules')).rules).toMatchObject([
        { words: 'Three are enough' },
        { rule: { days_of_week: [6, 7] }, words: '' },
      ]);
      await one.ok('POST', '/schedule/undo');
      expect((await one.ok('GET', '/rules')).rules).toHaveLength(1);
    }
    await eventually(async () =>
      expect((await dumpMysql(product.env.DATABASE_URL)).includes(CHAT_MESSAGE)).toBe(false),
    );
  });

  it('is migrated to the tables of a new installation', async () => {
    const fresh = await newInstallation();
    expect(await runCli(['migrate'], { env: fresh })).toMatchObject({ code: 0 });

    expect(await mysqlLayoutOf(product.env.DATABASE_URL)).toEqual(
      await mysqlLayoutOf(fresh.DATABASE_URL),
    );
  });
});
