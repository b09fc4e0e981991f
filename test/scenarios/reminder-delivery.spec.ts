import { createHmac } from 'node:crypto';
import { importJWK, jwtVerify } from 'jose';
import { Topics } from '#contracts/topics';
import { gate } from '#test/support/chat';
import { eventually } from '#test/support/eventually';
import { startProduct } from '#test/support/product';
import { pushSubscriber, startReceiver } from '#test/support/receiver';
import { inSeconds, remind } from '#test/support/reminders';
import { withBus } from '../../services/standalone/operator';

const BACKOFF_MS = 200;
const CONTACT = 'mailto:operator@example.org';

let product, receiver;
beforeAll(async () => {
  receiver = await startReceiver();
  product = await startProduct({
    OUTBOUND_ALLOWED_HOSTS: '127.0.0.1',
    DELIVERY_BACKOFF_MS: String(BACKOFF_MS),
    PUSH_CONTACT: CONTACT,
  });
});
afterAll(async () => {
  receiver.stop();
  await product.stop();
});

const addChannel = (student, channel) => student.ok('POST', '/reminders/channels', channel);
const sendTest = (student, { id }) => student.ok('POST', '/reminders/channels/test', { id });
const hmac = (key, text) => createHmac('sha256', key).update(text).digest('base64');
const jsonOf = ({ body }) => JSON.parse(body);

function logWith(student, entries) {
  return eventually(async () => {
    const { deliveries } = await student.ok('GET', '/reminders/deliveries');
    expect(deliveries).toMatchObject(entries);
    return deliveries;
  });
}

async function studentWithWebhook(fields, ...replies) {
  const [student, mailbox] = [await product.signUp(), receiver.mailbox(...replies)];
  const channel = await addChannel(student, { kind: 'webhook', url: mailbox.url, ...fields });
  return { student, mailbox, channel };
}

function publicKeyOf(text) {
  const point = Buffer.from(text, 'base64url');
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((n) => n.toString('base64url'));
  return importJWK({ kty: 'EC', crv: 'P-256', x, y }, 'ES256');
}

describe('a reminder', () => {
  it.concurrent('arrives by Web Push, encrypted for the browser and signed', async () => {
    const [student, mailbox] = [await product.signUp(), receiver.mailbox({ status: 201 })];
    const { subscription, decrypt } = pushSubscriber(mailbox.url);
    await addChannel(student, { kind: 'push', subscription });

    await remind(student, '交作业 📝', inSeconds(0), { location: '三教 101' });

    const [{ headers, body }] = await mailbox.received(1);
    expect(decrypt(body)).toEqual({
      title: '交作业 📝',
      body: expect.stringMatching(/^\d{4}年\d+月\d+日（周.）\d\d:\d\d · 三教 101/),
      tag: expect.stringMatching(/^reminder-1-\d+$/),
    });
    expect(headers).toMatchObject({ 'content-encoding': 'aes128gcm', ttl: '86400' });
    const [, token, key] = /^vapid t=(.+), k=(.+)$/.exec(headers.authorization);
    expect(await student.ok('GET', '/reminders/push-key')).toEqual({ public_key: key });
    await jwtVerify(token, await publicKeyOf(key), { audience: receiver.origin, subject: CONTACT });
    await logWith(student, [{ reminder_id: 1, status: 'delivered', attempts: 1, error: null }]);
  });

  it.concurrent('arrives by ntfy, with its title as text', async () => {
    const [student, mailbox] = [await product.signUp(), receiver.mailbox()];
    await addChannel(student, { kind: 'ntfy', url: `${mailbox.url}/exams`, token: 'tk_1' });

    await remind(student, 'Exam\r\nPriority: 5');

    const [request] = await mailbox.received(1);
    expect(request.url.href).toBe(`${mailbox.url}/`);
    expect(request.headers.authorization).toBe('Bearer tk_1');
    expect(jsonOf(request)).toMatchObject({ topic: 'exams', title: 'Exam\r\nPriority: 5' });
  });

  it.concurrent('arrives at a webhook with a signature, and again after a snooze', async () => {
    const { student, mailbox, channel } = await studentWithWebhook({});

    await remind(student, 'Exam');

    const [{ headers, body }] = await mailbox.received(1);
    const key = Buffer.from(channel.secret.replace('whsec_', ''), 'base64');
    const signed = `${headers['webhook-id']}.${headers['webhook-timestamp']}.${body}`;
    expect(headers['webhook-signature']).toBe(`v1,${hmac(key, signed)}`);
    const [reminder] = (await student.ok('GET', '/reminders/inbox')).reminders;
    expect(JSON.parse(body)).toMatchObject({ type: 'reminder.due', title: 'Exam', reminder });

    await student.ok('POST', '/reminders/snooze', { id: 1, until: inSeconds(3) });
    const [, again] = await mailbox.received(2);
    expect(again.headers['webhook-id']).not.toBe(headers['webhook-id']);
  });

  it.concurrent('arrives at Feishu, DingTalk and WeCom bots, and calls nobody', async () => {
    const student = await product.signUp();
    const feishu = receiver.mailbox({ json: { code: 0, msg: 'success' } });
    const dingtalk = receiver.mailbox({ json: { errcode: 0, errmsg: 'ok' } });
    const wecom = receiver.mailbox({ json: { errcode: 0, errmsg: 'ok' } });
    for (const bot of [
      { format: 'feishu', url: feishu.url, secret: 'one' },
      { format: 'dingtalk', url: `${dingtalk.url}?access_token=a`, secret: 'SECtwo' },
      { format: 'wecom', url: wecom.url },
    ]) {
      await addChannel(student, { kind: 'webhook', ...bot });
    }

    await remind(student, '1 < 2 <at user_id="all">');

    await logWith(student, Array(3).fill({ status: 'delivered' }));
    const text = expect.stringMatching(/^\[Termwise\] 1 < 2 ＜at user_id="all">\n\w+day \d/);
    expect(jsonOf(wecom.requests[0])).toEqual({ msgtype: 'text', text: { content: text } });

    const toFeishu = jsonOf(feishu.requests[0]);
    expect(toFeishu).toEqual({
      timestamp: expect.stringMatching(/^\d{10}$/),
      sign: hmac(`${toFeishu.timestamp}\none`, ''),
      msg_type: 'text',
      content: { text },
    });

    const query = Object.fromEntries(dingtalk.requests[0].url.searchParams);
    expect(query).toEqual({
      access_token: 'a',
      timestamp: expect.stringMatching(/^\d{13}$/),
      sign: hmac('SECtwo', `${query.timestamp}\nSECtwo`),
    });
    expect(jsonOf(dingtalk.requests[0])).toEqual({ msgtype: 'text', text: { content: text } });
  });

  // Jest refuses the Kafka client's lazy imports in a concurrent test.
  it('is sent once if the bus gives it twice', async () => {
    const { student, mailbox } = await studentWithWebhook({});
    await remind(student, 'First');
    await logWith(student, [{ status: 'delivered' }]);
    const [{ envelope: value }] = await product.sql(
      'schedule',
      "SELECT envelope FROM schedule_events WHERE userId = ? AND envelope LIKE '%ReminderDue%'",
      [student.id],
    );

    const repeat = { topic: Topics.reminders, key: String(student.id), value };
    await withBus(product.env, (bus) => bus.publish([repeat]));
    await remind(student, 'Second');

    await logWith(student, [{ title: 'Second', status: 'delivered' }, { title: 'First' }]);
    expect(mailbox.requests.map((request) => jsonOf(request).title)).toEqual(['First', 'Second']);
  });
});

describe('a failed delivery', () => {
  it.concurrent('is tried again under one id, after ever longer waits', async () => {
    const replies = [{ status: 503 }, { hangUp: true }, { status: 429 }, { status: 204 }];
    const { student, mailbox } = await studentWithWebhook({}, ...replies);

    await remind(student, 'Exam');

    const [{ id }] = await logWith(student, [{ status: 'delivered', attempts: 4, error: null }]);
    const { requests } = mailbox;
    expect(requests.map(({ headers }) => headers['webhook-id'])).toEqual([id, id, id, id]);
    for (const [index, { at }] of requests.slice(1).entries()) {
      expect(at - requests[index].at).toBeGreaterThanOrEqual(BACKOFF_MS * 2 ** index);
    }
  });

  it.concurrent('ends with the twelfth attempt', async () => {
    const { hold, open } = gate();
    const replies = [{ status: 500, hold }, { status: 500 }];
    const { student, mailbox } = await studentWithWebhook({}, ...replies);
    await remind(student, 'Exam');
    await mailbox.received(1);

    const skipAhead = 'UPDATE gateway_jobs SET attempts = 11 WHERE userId = ?';
    await product.sql('gateway', skipAhead, [student.id]);
    open();

    const error = expect.stringContaining('HTTP 500');
    await logWith(student, [{ status: 'failed', attempts: 12, error }]);
  });

  it.concurrent("is read from a bot's reply, and repeated only if the bot was busy", async () => {
    const replies = [{ errcode: 130101 }, { errcode: 310000, errmsg: 'sign not match' }];
    const asJson = replies.map((json) => ({ json }));
    const { student } = await studentWithWebhook({ format: 'dingtalk' }, ...asJson);

    await remind(student, 'Exam');

    const error = 'DingTalk answered with error 310000: sign not match';
    await logWith(student, [{ status: 'failed', attempts: 2, error }]);
  });

  it.concurrent.each([
    ['feishu', { status: 400, json: { code: 9499, msg: 'too many request' } }],
    ['dingtalk', { json: { errcode: 660026, errmsg: 'sending too many messages per minute' } }],
  ])('is repeated after the rate limit of %s', async (format, limited) => {
    const { student } = await studentWithWebhook({ format }, limited, { json: { code: 0 } });
    await remind(student, 'Exam');
    await logWith(student, [{ status: 'delivered', attempts: 2 }]);
  });

  it.concurrent.each([
    ['dismiss', {}, 'It was dismissed.'],
    ['snooze', { minutes: 10 }, 'It was snoozed.'],
  ])('ends when the student chooses to %s the reminder', async (action, fields, error) => {
    const { student } = await studentWithWebhook({}, { status: 503 });
    await remind(student, 'Exam');
    await logWith(student, [{ status: 'pending', error: expect.stringContaining('503') }]);

    await student.ok('POST', `/reminders/${action}`, { id: 1, ...fields });

    await logWith(student, [{ status: 'failed', error }]);
  });

  it.concurrent('turns off the channel of a browser that has unsubscribed', async () => {
    const [student, gone, other] = [
      await product.signUp(),
      receiver.mailbox({ status: 404 }),
      receiver.mailbox(),
    ];
    await addChannel(student, {
      kind: 'push',
      subscription: pushSubscriber(gone.url).subscription,
    });
    await remind(student, 'First');
    await logWith(student, [{ status: 'failed', attempts: 1 }]);

    await addChannel(student, { kind: 'webhook', url: other.url });
    await remind(student, 'Second');

    await logWith(student, [{ channel_id: 2, status: 'delivered' }, { channel_id: 1 }]);
    const { channels } = await student.ok('GET', '/reminders/channels');
    expect(channels).toMatchObject([{ enabled: false }, { enabled: true }]);
  });

  it.concurrent('ends when its channel is deleted', async () => {
    const { student, channel } = await studentWithWebhook({}, { status: 503 });
    await remind(student, 'Exam');
    await logWith(student, [{ status: 'pending', error: expect.stringContaining('503') }]);

    await student.ok('DELETE', `/reminders/channels?id=${channel.id}`);

    await logWith(student, [{ status: 'failed', error: 'The channel was deleted.' }]);
  });
});

describe('a channel', () => {
  it.concurrent('can be tested, and follows no redirect', async () => {
    const elsewhere = receiver.mailbox();
    const moved = { status: 307, headers: { location: elsewhere.url } };
    const { student, channel } = await studentWithWebhook({ name: 'Home' }, moved, {});

    const failed = await sendTest(student, channel);
    const delivered = await sendTest(student, channel);

    expect(failed).toMatchObject({ status: 'failed', error: expect.stringContaining('307') });
    expect(delivered).toMatchObject({
      status: 'delivered',
      channel_name: 'Home',
      reminder_id: null,
    });
    expect(elsewhere.requests).toEqual([]);
    await logWith(student, [delivered, failed]);
  });

  it.concurrent('is refused with the cause named if it could never work', async () => {
    const [student, { url }] = [await product.signUp(), receiver.mailbox()];
    const { subscription } = pushSubscriber(url);
    const offCurve = { ...subscription.keys, p256dh: Buffer.alloc(65, 4).toString('base64url') };
    const notAllowed = url.replace('127.0.0.1', 'localhost');

    for (const [channel, cause] of [
      [{ kind: 'webhook', url: notAllowed }, 'OUTBOUND_ALLOWED_HOSTS'],
      [{ kind: 'push', subscription: { ...subscription, endpoint: notAllowed } }, 'private'],
      [{ kind: 'webhook', url: url.replace('http', 'ftp') }, 'only http'],
      [{ kind: 'webhook', url, format: 'wecom', secret: 'a' }, 'secret'],
      [{ kind: 'ntfy', url: receiver.origin }, 'topic'],
      [{ kind: 'ntfy', url, token: 'a\r\nb' }, 'token'],
      [{ kind: 'push', subscription: { ...subscription, keys: offCurve } }, 'p256dh'],
    ]) {
      const reply = await student.ask('POST', '/reminders/channels', channel);
      expect(reply).toMatchObject({ http: 400, info: expect.stringContaining(cause as string) });
    }
    expect(await student.ok('GET', '/reminders/channels')).toEqual({ channels: [] });
  });

  it.concurrent('is one per address, and one of at most twenty', async () => {
    const { student, mailbox, channel } = await studentWithWebhook({});
    const add = (url) => student.ask('POST', '/reminders/channels', { kind: 'webhook', url });

    const more = await Promise.all([...Array(20).keys()].map((n) => add(`${mailbox.url}/${n}`)));

    expect(more.filter(({ http }) => http !== 200)).toMatchObject([{ status: '40070' }]);
    expect((await add(mailbox.url)).data.id).toBe(channel.id);
  });

  it.concurrent('is exported without its secrets, and erased with the account', async () => {
    const { student, mailbox, channel } = await studentWithWebhook(
      { name: 'Home' },
      {},
      { status: 503 },
    );
    const test = await sendTest(student, channel);
    await remind(student, 'Exam');
    await logWith(student, [{ status: 'pending' }, test]);

    const exported = JSON.stringify(await student.ok('GET', '/user/export'));
    expect(exported).toContain('"name":"Home"');
    expect(exported).not.toContain(mailbox.url);
    expect(exported).not.toContain(channel.secret);
    const heir = await product.signUp();
    await heir.ok('POST', '/user/import', Buffer.from(exported));
    await logWith(heir, [{ title: 'Exam', status: 'failed' }, test]);

    await student.ok('DELETE', '/user/me', { password: student.account.password });
    for (const table of ['reminder_channels', 'reminder_deliveries', 'jobs']) {
      const rows = `SELECT * FROM gateway_${table} WHERE userId = ?`;
      expect(await product.sql('gateway', rows, [student.id])).toEqual([]);
    }
  });
});
