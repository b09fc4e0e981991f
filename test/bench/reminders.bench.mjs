// The reminder timer under load: `npm run bench -- reminders [embedded|cluster] [USERS]`.
// Each user has 100 reminders pending, and one of each user's falls due in the same second.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from '../../dist/deploy/local/ports.js';
import { eventually } from '../support/eventually.js';
import { startProduct } from '../support/product.js';
import { startReceiver } from '../support/receiver.js';
import { inSeconds, remind } from '../support/reminders.js';
import startServers from '../support/start-servers.js';
import stopServers from '../support/stop-servers.js';
import { median, rounded } from './numbers.mjs';
import { times } from './service/measure.mjs';

const [mode = 'embedded', userCount = 1000] = process.argv.slice(2);
assert(['embedded', 'cluster'].includes(mode), 'The modes are: embedded, cluster');
const USERS = Number(userCount);
const PENDING_PER_USER = 100;
const HOURS_BEFORE = [0, 1, 3, 12, 24];
const CLIENTS = 8;
const SETTLE_MS = 10_000;
const IDLE_SECONDS = 15;
const PATIENCE_MS = 900_000;

function calendarFile() {
  const alarms = HOURS_BEFORE.flatMap((hours) => [
    'BEGIN:VALARM',
    'ACTION:DISPLAY',
    `TRIGGER:-PT${hours}H`,
    'END:VALARM',
  ]);
  const events = Array.from({ length: PENDING_PER_USER / HOURS_BEFORE.length }, (_, index) => {
    const start = inSeconds((index + 3) * 86_400).replace(/[-:]|\.000/g, '');
    const fields = [`UID:${index}`, `SUMMARY:Event ${index}`, `DTSTART:${start}`];
    return ['BEGIN:VEVENT', ...fields, ...alarms, 'END:VEVENT'];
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

async function costOf(product, work) {
  const [began, cpuBefore] = [performance.now(), cpuMsOf(product.processOf('schedule'))];
  const result = await work();
  return {
    result,
    ms: performance.now() - began,
    cpuMs: cpuMsOf(product.processOf('schedule')) - cpuBefore,
  };
}

const beside = (firing, moving) => ({
  firing: rounded(firing),
  moving: rounded(moving),
  ratio: rounded(firing / moving),
});

async function metricsOf(product, service) {
  const { INTERNAL_PORT } = product.processOf(service).options.env;
  return (await fetch(`http://127.0.0.1:${INTERNAL_PORT}/metrics`)).text();
}

/** Every timer is set, and the agent's replica has taken in every change. */
async function untilAtRest(product) {
  const unchecked = 'SELECT userId FROM schedule_reminder_timers WHERE checkAt <= ?';
  await eventually(async () => {
    await sleep(1000);
    assert.deepEqual(await product.sql('schedule', unchecked, [Date.now()]), []);
    assert.match(
      await metricsOf(product, 'schedule'),
      /outbox_age_seconds\{service="schedule"\} 0\n/,
    );
    assert.match(
      await metricsOf(product, 'agent-executor'),
      /consumer_lag\{service="agent-executor"\} 0\n/,
    );
  }, PATIENCE_MS);
}

/** After a restart, so that both sizes are measured with the same heap and nothing cached. */
async function idleCost(product) {
  await untilAtRest(product);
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

/** When each reminder that was due at `start` first arrived. A request that timed out comes again. */
function arrivalsOf({ requests }, start) {
  const isDue = ({ body }) => Date.parse(JSON.parse(body).reminder.due_at) === Date.parse(start);
  const latestFirst = requests.filter(isDue).reverse();
  return [...new Map(latestFirst.map(({ headers, at }) => [headers['webhook-id'], at])).values()];
}

async function latenessOf(product, mailbox, count, start) {
  await sleep(Date.parse(start) - Date.now());
  await eventually(() => assert.equal(arrivalsOf(mailbox, start).length, count), PATIENCE_MS);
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
    webhook: spreadOf(arrivalsOf(mailbox, start)),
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

  const moveAllTo = (start) =>
    forEach(students, (student) => student.ok('PUT', '/calendar/events?id=1', { start }));
  const baseline = await costOf(product, () => moveAllTo(inSeconds(2 * 86_400)));
  const start = inSeconds(10 + Math.ceil((2 * baseline.ms) / 1000));
  await moveAllTo(start);
  await untilAtRest(product);
  assert(Date.now() < Date.parse(start), 'The reminders fell due before all were set');
  await sleep(Date.parse(start) - Date.now());
  const { result: burst, cpuMs } = await costOf(product, () =>
    latenessOf(product, mailbox, USERS, start),
  );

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
  console.log(`Firing them, beside moving the same ${USERS} events over HTTP`);
  console.table({
    'time until the last is in the inbox, ms': beside(burst.inbox.last, baseline.ms),
    "CPU of the timer's process, ms": beside(cpuMs, baseline.cpuMs),
  });
}

if (mode === 'cluster') await startServers();
const receiver = await startReceiver();
try {
  const product = await startProduct({
    OUTBOUND_ALLOWED_HOSTS: '127.0.0.1',
    ACCESS_TOKEN_SECONDS: '86400',
    INTERNAL_PORT: String(await freePort()),
  });
  await measure(product, receiver.mailbox()).finally(() => product.stop());
} finally {
  receiver.stop();
  if (mode === 'cluster') await stopServers();
}
