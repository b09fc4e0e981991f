import { setTimeout as sleep } from 'node:timers/promises';
import { eventually } from '#test/support/eventually';
import { startProductAt } from '#test/support/product-in-time';
import { inboxWith, inSeconds, remind } from '#test/support/reminders';
import { isCluster } from '#test/support/stack';

const DAY = 86_400;

let product;
beforeAll(async () => {
  product = await startProductAt(
    inSeconds(0),
    { ACCESS_TOKEN_SECONDS: String(90 * DAY) },
    { preload: 'shifted-machine-clock.js' },
  );
});
afterAll(() => product.stop());

async function ahead(meanwhile) {
  await product.setClock(inSeconds(30 * DAY));
  await meanwhile().finally(() => product.setClock(inSeconds(0)));
}

it('fires nothing early and mutes nothing when the clock is a month ahead for three seconds', async () => {
  const student = await product.signUp();
  await remind(student, 'In three weeks', inSeconds(21 * DAY));

  await ahead(() => sleep(3000));
  await remind(student, 'Now');

  await inboxWith(student, ['Now']);
});

it('goes on publishing, and reminds at the true time, after a clock that stayed ahead', async () => {
  const student = await product.signUp();
  await remind(student, 'In three weeks', inSeconds(21 * DAY));

  await ahead(async () => {
    await student.ok('POST', '/task/create', { title: 'Written ahead', priority_group: 1 });
    await eventually(async () =>
      expect(await product.sql('schedule', 'SELECT id FROM schedule_outbox')).toEqual([]),
    );
    // A cluster goes by MySQL's clock, which is not moved here.
    await inboxWith(student, isCluster() ? [] : ['In three weeks']);
  });

  await inboxWith(student, []);
  await remind(student, 'Now');
  await inboxWith(student, ['Now']);
});

it('neither takes back nor repeats a reminder while the clock stays behind, nor mutes a new one', async () => {
  const student = await product.signUp();
  for (const title of ['Kept', 'Dismissed']) await remind(student, title);
  const fired = await inboxWith(student, ['Kept', 'Dismissed']);
  const { id } = fired.find(({ title }) => title === 'Dismissed');
  await student.ok('POST', '/reminders/dismiss', { id });

  // A cluster goes by MySQL's clock, which is not moved here.
  const lag = isCluster() ? 0 : DAY;
  await product.setClock(inSeconds(-DAY));
  await remind(student, 'While behind', inSeconds(-lag));
  await inboxWith(student, ['Kept', 'While behind']).finally(() => product.setClock(inSeconds(0)));

  await remind(student, 'Now');
  await inboxWith(student, ['Kept', 'While behind', 'Now']);
});

it('runs a job on time that was scheduled while the clock was ahead', async () => {
  const student = await product.signUp();
  const dueInSeconds = async () => {
    const sql = "SELECT availableAt FROM gateway_jobs WHERE queue = 'erasures'";
    return ((await product.sql('gateway', sql))[0].availableAt - Date.now()) / 1000;
  };

  await ahead(() => student.ok('DELETE', '/user/me', { password: student.account.password }));

  await eventually(async () => expect(await dueInSeconds()).toBeLessThan(121));
  expect(await dueInSeconds()).toBeGreaterThan(60);
});
