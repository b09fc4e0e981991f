import { setTimeout as sleep } from 'node:timers/promises';
import { eventually } from '#test/support/eventually';
import { gate } from '#test/support/chat';
import { startProduct } from '#test/support/product';
import { startReceiver } from '#test/support/receiver';
import { inboxWith, inSeconds, openFeed, remind } from '#test/support/reminders';

const STUDENTS = 6;
const SECONDS = [0, 1, 2, 3];
const TITLES = SECONDS.map((second) => `At ${second}`);

let product, receiver, secondSchedule;
beforeAll(async () => {
  receiver = await startReceiver();
  const settings = { OUTBOUND_ALLOWED_HOSTS: '127.0.0.1', LEASE_MS: '2000' };
  product = await startProduct(settings, { cluster: true });
  secondSchedule = await product.addReplica('schedule');
});
afterAll(async () => {
  receiver.stop();
  await product.stop();
});

async function studentWithWebhook(reply) {
  const [student, mailbox] = [await product.signUp(), receiver.mailbox(reply)];
  await student.ok('POST', '/reminders/channels', { kind: 'webhook', url: mailbox.url });
  return { student, mailbox };
}

async function titlesFiredFor({ id }) {
  const stream = 'SELECT envelope FROM schedule_events WHERE streamId = ?';
  const rows = await product.sql('schedule', stream, [`reminders-${id}`]);
  return rows.map(({ envelope }) => JSON.parse(envelope).data.reminder.title);
}

it('loses and doubles no reminder when schedule and gateway die as they fall due', async () => {
  const { hold, open } = gate();
  const everyone = await Promise.all(
    Array.from({ length: STUDENTS }, () => studentWithWebhook({ hold })),
  );
  const first = Date.parse(inSeconds(5));
  const dueAt = (second) => first + second * 1000;
  for (const second of SECONDS) {
    const start = new Date(dueAt(second)).toISOString();
    await Promise.all(everyone.map(({ student }) => remind(student, TITLES[second], start)));
  }

  // Both replicas race for the first. One dies amid the second, and the other before the last.
  const killAt = async (child, instant) => {
    await sleep(instant - Date.now());
    await child.kill();
  };
  await killAt(secondSchedule, dueAt(1) + 20);
  await killAt(product.processOf('schedule'), dueAt(2) + 20);
  await sleep(dueAt(3) - Date.now());
  await Promise.all([product.processOf('schedule').start(), secondSchedule.start()]);

  // The gateway dies with a request under way, whose reply it never sees.
  const { mailbox: interrupted } = everyone[0];
  await eventually(() => expect(interrupted.requests).not.toEqual([]));
  await product.processOf('gateway').kill();
  open();
  await product.processOf('gateway').start();

  for (const { student, mailbox } of everyone) {
    const inbox = await inboxWith(student, TITLES);
    expect(inbox.find(({ title }) => title === TITLES.at(-1)).late).toBe(true);

    const log = await eventually(async () => {
      const { deliveries } = await student.ok('GET', '/reminders/deliveries');
      expect(deliveries).toMatchObject(TITLES.map(() => ({ status: 'delivered' })));
      return deliveries;
    });
    const idsReceived = new Set(mailbox.requests.map(({ headers }) => headers['webhook-id']));
    expect(idsReceived).toEqual(new Set(log.map(({ id }) => id)));
    expect(await titlesFiredFor(student)).toEqual(TITLES);

    const feed = await openFeed(student);
    expect((await feed.through('ready')).flatMap(({ json }) => json.title ?? [])).toEqual(TITLES);
    feed.close();
  }
  expect(interrupted.requests.length).toBeGreaterThan(TITLES.length);
});
