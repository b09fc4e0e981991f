// Records an installation of this version, which every later version must open. Run it at a release.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { loadFinals } from '../test/support/finals.js';
import { startProduct } from '../test/support/product.js';
import { dumpDatabases } from '../test/support/sql-dump.js';

const { version } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'));
const folder = new URL(`../test/fixtures/releases/${version}/`, import.meta.url);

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
  return [
    '/schedule/week?week=14',
    '/schedule/history',
    '/course/list',
    `/task-class/get?task_class_id=${classes[0].id}`,
    `/agent/conversation-history?conversation_id=${id}`,
    '/task/get',
    '/calendar/events',
    '/user/api-tokens',
  ];
}

const product = await startProduct();
try {
  const student = await product.signUp();
  const replies = {};
  for (const path of await useEverything(student)) replies[path] = await student.ok('GET', path);
  await product.processOf('gateway').stop();

  mkdirSync(folder, { recursive: true });
  for (const [name, sql] of Object.entries(dumpDatabases(product.folder))) {
    writeFileSync(new URL(`${name}.sql`, folder), sql);
  }
  const seen = { account: student.account, replies };
  writeFileSync(new URL('seen.json', folder), `${JSON.stringify(seen, null, 2)}\n`);
} finally {
  await product.stop();
}
