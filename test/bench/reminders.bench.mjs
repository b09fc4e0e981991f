// The reminder timer under load: `npm run bench -- reminders [embedded|cluster] [USERS]`.
// Each user has 100 reminders pending, and one of each user's falls due in the same second.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { eventually } from '../support/eventually.js';
import { startProduct } from '../support/product.js';
import { startReceiver } from '../support/receiver.js';
import { inSeconds, remind } from '../support/reminders.js';
import startServers from '../support/start-servers.js';
import stopServers from '../support/stop-servers.js';
import { median, rounded, times } from './service/measure.mjs';

const [mode = 'embedded', userCount = 1000] = process.argv.slice(2);
assert(['embedded', 'cluster'].includes(mode), 'The modes are: embedded, cluster');
const USERS = Number(userCount);
const PENDING_PER_USER = 100;
const CLIENTS = 8;
const SETTLE_MS = 10_000;
const IDLE_SECONDS = 15;
/** Time to move a reminder of each user, and for the timer to take note. */
const LEAD_SECONDS = 15 + Math.ceil(USERS / 25);

function calendarFile() {
  const events = Array.from({ length: PENDING_PER_USER }, (_, index) => {
    const start = inSeconds((index + 1) * 86_400).replace(/[-:]|\.000/g, '');
    const alarm = ['BEGIN:VALARM', 'ACTION:DISPLAY', 'TRIGGER:PT0S', 'END:VALARM'];
    const fields = [`UID:${index}`, `SUMMARY:Event ${index}`, `DTSTART:${start}`];
    return ['BEGIN:VEVENT', ...fields, ...alarm, 'END:VEVENT'];
  });
  return Buffer.from(
    ['BEGIN:VCALENDAR', 'VERSION:2.0', ...events.flat(), 'END:VCALENDAR'].join('\r\n'),
  );
}

async function forEach(items, act) {
  const waiting = items.values();
  await times(CLIENTS, async () => {
    for (const item of waiting) await act(item);
  });
}

/** From Linux's scheduler, whose count is finer than the ticks in /proc/PID/stat. */
function cpuMsOf({ pid }) {
  const threads = readdirSync(`/proc/${pid}/task`);
  const nanosecondsOf = (thread) =>
    parseInt(readFileSync(`/proc/${pid}/task/${thread}/schedstat`, 'utf8'));
  return threads.reduce((sum, thread) => sum + nanosecondsOf(thread), 0) / 1e6;
}

const timersAreSet = (product) =>
  eventually(async () => {
    const unchecked = 'SELECT userId FROM schedule_reminder_timers WHERE checkAt <= ?';
    assert.deepEqual(await product.sql('schedule', unchecked, [Date.now()]), []);
  });

/** After a restart, so that both sizes are measured with the same heap and nothing cached. */
async function idleCost(product) {
  await timersAreSet(product);
  await product.crash('schedule');
  await sleep(SETTLE_MS);
  const processes = { timer: product.processOf('schedule') };
  if (mode === 'cluster') processes.mysql = globalThis.testServers.mysql;
  const measured = Object.entries(processes).map(async ([name, child]) => {
    const windows = [];
    // Five seconds hold about as many polls each time; the median leaves out a garbage collection.
    for (let window = 0; window < IDLE_SECONDS / 5; window++) {
      const before = cpuMsOf(child);
      await sleep(5000);
      windows.push((cpuMsOf(child) - before) / 5);
    }
    return [name, rounded(median(windows))];
  });
  return Object.fromEntries(await Promise.all(measured));
}

async function latenessOf(product, mailbox, count, start) {
  await sleep(Date.parse(start) - Date.now());
  await eventually(() => assert.equal(mailbox.requests.length, count), 300_000);
  const fired = await product.sql(
    'schedule',
    'SELECT envelope FROM schedule_events WHERE streamId LIKE ?',
    ['reminders-%'],
  );
  const firedAt = fired.map(({ envelope }) => Date.parse(JSON.parse(envelope).time));
  const spreadOf = (instants) => {
    const late = instants.map((at) => at - Date.parse(start)).filter((ms) => ms >= 0);
    assert.equal(late.length, count, 'A reminder was early, lost or doubled');
    late.sort((a, b) => a - b);
    return { median: median(late), p99: late[Math.floor(count * 0.99)], last: late.at(-1) };
  };
  return {
    inbox: spreadOf(firedAt),
    webhook: spreadOf(mailbox.requests.splice(0).map(({ at }) => at)),
  };
}

async function measure(product, mailbox) {
  const [students, file] = [[], calendarFile()];
  async function addStudent() {
    const student = await product.signUp();
    await student.ok('POST', '/calendar/import?alarms=true', file);
    await student.ok('POST', '/reminders/channels', { kind: 'webhook', url: mailbox.url });
    students.push(student);
  }

  await addStudent();
  const { events } = await students[0].ok('GET', '/calendar/events');
  assert.equal(events.flatMap(({ reminders }) => reminders).length, PENDING_PER_USER);
  const few = await idleCost(product);
  await forEach(Array.from({ length: USERS - 1 }), addStudent);
  const many = await idleCost(product);
  console.log('Idle CPU, in ms per second, by reminders pending');
  const ratios = Object.keys(few).map((name) => [name, rounded(many[name] / few[name])]);
  console.table({
    [PENDING_PER_USER]: few,
    [USERS * PENDING_PER_USER]: many,
    ratio: Object.fromEntries(ratios),
  });

  const [start, began] = [inSeconds(LEAD_SECONDS), performance.now()];
  await forEach(students, (student) => student.ok('PUT', '/calendar/events?id=1', { start }));
  const baselineMs = Math.round(performance.now() - began);
  await timersAreSet(product);
  assert(Date.now() < Date.parse(start), 'The reminders fell due before all were set');
  const burst = await latenessOf(product, mailbox, USERS, start);

  const next = inSeconds(3);
  await remind(students[0], 'Alone', next);
  const alone = await latenessOf(product, mailbox, 1, next);

  console.log('Lateness in ms');
  console.table({
    'one alone, in the inbox': alone.inbox,
    'one alone, at a webhook': alone.webhook,
    [`${USERS} at once, in the inbox`]: burst.inbox,
    [`${USERS} at once, at a webhook`]: burst.webhook,
  });
  const ratio = rounded(burst.inbox.last / baselineMs);
  console.log(
    `Moving those ${USERS} events over HTTP took ${baselineMs} ms; firing took ${ratio} of that.`,
  );
}

if (mode === 'cluster') await startServers();
const receiver = await startReceiver();
try {
  const product = await startProduct({ OUTBOUND_ALLOWED_HOSTS: '127.0.0.1' });
  await measure(product, receiver.mailbox()).finally(() => product.stop());
} finally {
  receiver.stop();
  if (mode === 'cluster') await stopServers();
}
