// Each prepares an account, and gives the function that does the heavy thing.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { MAX_EVENT_BYTES } from '../../../dist/contracts/envelope.js';
import { MAX_COURSES_PER_TERM } from '../../../dist/contracts/schedule/course.js';
import { MAX_GOALS_PER_LIST } from '../../../dist/contracts/schedule/goal-calls.js';
import { range } from '../../../dist/libs/collections.js';
import { addDays } from '../../../dist/libs/time/dates.js';
import { DAY_MS } from '../../../dist/libs/time/wall-time.js';
import { asFile, exportOf, todoAdded, withCommands } from '../../support/exports.js';
import { loadFinals } from '../../support/finals.js';
import { loadFourYears } from '../../support/four-years.js';

const MIB = 1024 * 1024;
const MAX_EVENTS_PER_FILE = 5000;
const HISTORY_STEPS = 5000;

const zeros = (bytes) => `[${'0,'.repeat(bytes / 2)}0]`;
const todosFile = (commands) =>
  asFile(exportOf({ schedule: [{ kind: 'todos', events: withCommands([], commands) }] }));

async function refused(student, path, body) {
  const { http } = await student.ask('POST', path, body);
  assert.equal(http, 400);
}

function hugeBodies(student) {
  const inEvents = String(todosFile([])).replace('"events":[]', `"events":${zeros(30 * MIB)}`);
  const bodies = [
    ['/user/import', Buffer.from(zeros(30 * MIB))],
    ['/user/import', Buffer.from(inEvents)],
    ['/course/import', Buffer.from(`{"courses":${zeros(MIB - 100)}}`)],
  ];
  return async () => {
    for (const [path, body] of bodies) await refused(student, path, body);
  };
}

function hugeEvent(student) {
  const file = todosFile([[todoAdded(1, 'x'.repeat(MAX_EVENT_BYTES - 1000))]]);
  return () => refused(student, '/user/import', file);
}

async function fullCalendar(student) {
  const { startDate } = await loadFourYears(student);
  const events = range(1, MAX_EVENTS_PER_FILE).map((number) => {
    const day = addDays(startDate, -(number % 1200)).replaceAll('-', '');
    return `BEGIN:VEVENT\r\nUID:${number}\r\nSUMMARY:Event ${number}\r\nDTSTART:${day}T140000Z\r\nDTEND:${day}T150000Z\r\nEND:VEVENT\r\n`;
  });
  const file = Buffer.from(`BEGIN:VCALENDAR\r\nVERSION:2.0\r\n${events.join('')}END:VCALENDAR\r\n`);
  return () => student.ok('POST', '/calendar/import', file);
}

async function fourYearImport(student, product) {
  await loadFourYears(student);
  const exported = await student.ok('GET', '/user/export');
  const schedule = exported.services.schedule.streams.find(({ kind }) => kind === 'schedule');
  const marks = range(1, HISTORY_STEPS).map((step) => [
    { type: 'ItemMarked', itemId: 1, progress: step % 2 ? 'done' : 'open' },
  ]);
  schedule.events = withCommands(schedule.events, marks);
  const [heir, file] = [await product.signUp(), asFile(exported)];
  return () => heir.ok('POST', '/user/import', file);
}

async function abandonedPlans(student) {
  const { startDate } = await loadFinals(student);
  const { id } = await student.ok('POST', '/task-class/add', {
    name: 'Everything',
    mode: 'auto',
    start_date: startDate,
    end_date: addDays(startDate, 100),
    config: { total_slots: 800, strategy: 'steady' },
    items: range(1, 400).map((number) => ({ content: `Part ${number}` })),
  });
  return async () => {
    const signal = AbortSignal.timeout(3000);
    const plan = (number) =>
      student.ask(
        'POST',
        '/agent/plan',
        { conversation_id: `plan-${number}`, task_class_ids: [id] },
        { signal },
      );
    const plans = [];
    for (const number of range(1, 215))
      plans.push(
        plan(number).catch(() => {}),
        await sleep(10),
      );
    await Promise.all(plans);
  };
}

async function seriesAndFeeds(student) {
  const { startDate } = await loadFinals(student, { placed: true });
  const series = {
    title: 'Stretch',
    start: `${startDate}T00:00:00Z`,
    rrule: 'FREQ=HOURLY;BYMINUTE=0,15,30,45',
  };
  const move = (number) => ({
    week: 14,
    day_of_week: 2,
    start_section: 9 + (number % 2),
    end_section: 10 + (number % 2),
  });
  return async () => {
    const closing = new AbortController();
    for (let sent = 0; sent < 100; sent++) await student.send('GET', '/events', undefined, closing);
    for (let sent = 0; sent < 100; sent++) await student.ask('POST', '/calendar/events', series);
    for (const number of range(1, 10))
      await student.ask('PUT', '/task-class/move-item?task_item_id=1', move(number));
    closing.abort();
  };
}

async function crowdedChat(student) {
  const rrule = 'FREQ=HOURLY;BYMINUTE=0,15,30,45';
  const series = { title: 'Stretch', start: new Date().toISOString(), rrule };
  for (let sent = 0; sent < 20; sent++) await student.ok('POST', '/calendar/events', series);
  const due = new Date(Date.now() + 1000 * DAY_MS).toISOString().slice(0, 10);
  return async () => {
    const { id } = await student.chat(`thesis due ${due}, 300 hours`);
    await student.ok('POST', '/agent/apply', { conversation_id: id });
    await student.ok('PUT', '/planning/settings', { max_session_minutes: 90 });
  };
}

function largestTimetable(student) {
  const rows = range(1, MAX_COURSES_PER_TERM).map((number) =>
    [`课${number}`, 1 + (number % 7), 1 + (number % 11), 2 + (number % 11), 'A1', '1-16'].join(),
  );
  const file = Buffer.from(['课程名称,星期,开始节数,结束节数,地点,周数', ...rows].join('\n'));
  return () => student.ok('POST', '/course/import-file', file);
}

function largestGoals(student) {
  const dueIn = (days) => new Date(Date.now() + days * DAY_MS).toISOString();
  const exam = (number, topics) => ({
    name: `Exam ${number}`,
    kind: 'exam',
    due_at: dueIn(1000 + number),
    items: range(1, topics).map((topic) => ({ content: `Topic ${topic}`, minutes: 60 })),
  });
  const assignments = range(1, MAX_GOALS_PER_LIST).map((number) => ({
    name: `Essay ${number}`,
    kind: 'assignment',
    minutes: 600,
    due_at: dueIn(20 + number),
  }));
  return async () => {
    await student.ok('POST', '/task-class/add', exam(0, 80));
    await student.ok('POST', '/task-class/add-batch', { task_classes: assignments });
    await student.ok('POST', '/task-class/add-batch', {
      task_classes: range(1, 20).map((number) => exam(number, 15)),
    });
  };
}

export const HEAVY_USES = {
  hugeBodies,
  hugeEvent,
  fullCalendar,
  fourYearImport,
  abandonedPlans,
  seriesAndFeeds,
  crowdedChat,
  largestTimetable,
  largestGoals,
};
