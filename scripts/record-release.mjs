// Records an installation of this version, which every later version must open. Run it at a release,
// once as it is and once with TEST_SERVERS, which records a MySQL database.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { loadFinals } from '../test/support/finals.js';
import { dumpMysql } from '../test/support/mysql-dump.js';
import { startProduct } from '../test/support/product.js';
import { dumpDatabases } from '../test/support/sql-dump.js';
import { isCluster } from '../test/support/stack.js';

const { version } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'));
const kind = isCluster() ? 'mysql-releases' : 'releases';
const folder = new URL(`../test/fixtures/${kind}/${version}/`, import.meta.url);

async function useEverything(student) {
  const { classes, extra } = await loadFinals(student, { placed: true });
  const { id } = await student.chat('No weekends, and stay in the same week', undefined, extra);
  await student.ok('POST', '/agent/apply', { conversation_id: id });
  await student.chat('I prefer to study in the library', id);
  await student.ok('POST', '/task/create', { title: '交实验报告 📎', priority_group: 2 });
  await student.ok('POST', '/calendar/events', {
    title: 'Graduation',
    start: '2099-06-01T09:00:00Z',
    reminder_offset_minutes: [60],
  });
  await student.ok('POST', '/user/api-tokens', { name: 'laptop' });
  await student.ok('POST', '/reminders/channels', { kind: 'ntfy', url: 'https://ntfy.example/me' });
  return [
    '/schedule/week?week=14',
    '/schedule/history',
    '/course/list',
    `/task-class/get?task_class_id=${classes[0].id}`,
    `/agent/conversation-history?conversation_id=${id}`,
    '/task/get',
    '/calendar/events',
    '/user/api-tokens',
    '/reminders/channels',
  ];
}

/** One rule is typed, and one comes from a conversation that is then deleted. */
async function keepRules(student) {
  const typed = { rules: [{ kind: 'daily_limit', max_items: 3 }], words: 'Three are enough' };
  await student.ok('POST', '/rules', typed);
  const { id } = await student.chat('From now on no weekends');
  await student.chat('yes', id);
  await student.ok('POST', '/schedule/undo');
  await student.ok('POST', '/schedule/redo');
  await student.ok('DELETE', `/agent/conversation?conversation_id=${id}`);
  return { account: student.account, exported: await student.ok('GET', '/user/export') };
}

const product = await startProduct();
try {
  const student = await product.signUp();
  const replies = {};
  for (const path of await useEverything(student)) replies[path] = await student.ok('GET', path);
  const withRules = await keepRules(await product.signUp());
  for (const child of Object.values(product.processes)) await child.stop();

  const { DATABASE_URL, INTERNAL_SECRET } = product.env;
  const dumps = isCluster()
    ? { all: await dumpMysql(DATABASE_URL) }
    : dumpDatabases(product.folder);
  mkdirSync(folder, { recursive: true });
  for (const [name, sql] of Object.entries(dumps))
    writeFileSync(new URL(`${name}.sql`, folder), sql);
  const seen = { account: student.account, replies, withRules, INTERNAL_SECRET };
  writeFileSync(new URL('seen.json', folder), `${JSON.stringify(seen, null, 2)}\n`);
} finally {
  await product.stop();
}
