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
