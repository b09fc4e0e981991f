import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import ICAL from 'ical.js';
import { SEMINAR } from '#formats/testing/calendar-files';
import { calendarOf, vevent } from '#formats/testing/reading';
import { eventually } from '#test/support/eventually';
import { startProduct } from '#test/support/product';
import {
  agendaOn,
  busyOn,
  eventsOf,
  importCalendar,
  importTimetable,
  latestStepOf,
  listOf,
  placeItem,
  studentInTerm,
} from '#test/support/timetables';

const meeting = (uid, start, ...lines) =>
  vevent(`UID:${uid}`, `SUMMARY:${uid}`, `DTSTART:${start}`, 'DURATION:PT1H', ...lines);
const DENTIST = meeting('Dentist', '20260309T010000Z');
const CHOIR = meeting('Choir', '20260310T110000Z');

/** A calendar server, which the product may reach as 127.0.0.1 and by no other name. */
async function startSite() {
  const site = { calendar: '', redirect: undefined, replies: [] };
  const server = createServer((request, response) => {
    const etag = `"${createHash('sha256').update(site.calendar).digest('hex')}"`;
    // As Microsoft 365 does.
    if (!/^Mozilla\/5\.0 .*Chrome\//.test(request.headers['user-agent']))
      response.writeHead(500).end();
    else if (site.redirect) response.writeHead(302, { location: site.redirect }).end();
    else if (request.headers['if-none-match'] === etag) response.writeHead(304).end();
    else response.writeHead(200, { etag }).end(site.calendar);
    site.replies.push(response.statusCode);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(site, {
    url: `http://127.0.0.1:${server.address().port}/mine.ics`,
    stop: () => server.close().closeAllConnections(),
  });
}

let product, student;
beforeAll(async () => {
  product = await startProduct({
    OUTBOUND_ALLOWED_HOSTS: '127.0.0.1',
    CALENDAR_REFRESH_SECONDS: '1',
  });
});
beforeEach(async () => (student = await studentInTerm(product)));
afterAll(() => product.stop());

describe('an import', () => {
  it('shows its counts in a dry run, and changes nothing the second time', async () => {
    expect(await importCalendar(student, SEMINAR, 'dry_run=true')).toMatchObject({ added: 3 });
    expect(await eventsOf(student)).toEqual([]);

    await importCalendar(student, SEMINAR);
    expect(await eventsOf(student)).toEqual([
      'Seminar 03-02T14:00',
      'Seminar 03-09T13:00',
      'Moved 03-17T19:00',
      'Seminar 04-04T10:00',
    ]);
    const step = await latestStepOf(student);
    expect(await importCalendar(student, SEMINAR)).toMatchObject({ added: 0, unchanged: 3 });
    expect(await latestStepOf(student)).toBe(step);
  });

  it('updates and cancels by UID, and leaves what the file does not mention', async () => {
    const gym = meeting('Gym', '20260311T110000Z');
    await importCalendar(student, calendarOf(DENTIST, CHOIR, gym));
    await placeItem(student, 'Essay', '2026-03-09', 5);

    const later = meeting('Dentist', '20260309T060000Z');
    const cancelled = meeting('Choir', '20260310T110000Z', 'STATUS:CANCELLED');
    expect(await importCalendar(student, calendarOf(later, cancelled))).toMatchObject({
      added: 0,
      updated: 1,
      removed: 1,
      displaced: [{ name: 'Essay' }],
    });
    expect(await eventsOf(student)).toEqual(['Dentist 03-09T06:00', 'Gym 03-11T11:00']);
  });

  it('is refused whole if its series would repeat without measure', async () => {
    const rule = 'RRULE:FREQ=HOURLY;BYMINUTE=0,15,30,45';
    const series = Array.from({ length: 30 }, (_, uid) => meeting(uid, '20260309T010000Z', rule));
    const file = Buffer.from(calendarOf(DENTIST, ...series));
    expect((await student.ask('POST', '/calendar/import', file)).status).toBe('40070');
    expect(await eventsOf(student)).toEqual([]);
  });

  it('blocks planning with busy, timed events only, and keeps those outside the term', async () => {
    const file = calendarOf(
      DENTIST,
      meeting('Maybe', '20260309T060000Z', 'TRANSP:TRANSPARENT'),
      vevent('UID:birthday', 'SUMMARY:Birthday', 'DTSTART;VALUE=DATE:20260309'),
      meeting('Flight', '20260801T090000'),
      meeting('Broken', 'soon'),
    );
    expect(await importCalendar(student, file)).toMatchObject({
      skipped: [{ where: 'entry 5, "Broken"', reason: '"soon" is not a date or time.' }],
      wordings: { skipped: [{ zh: '第 5 条，"Broken"："soon" 不是有效的日期或时间。' }] },
    });
    expect(await busyOn(student, '2026-03-09')).toEqual(['Dentist 2-2']);
    expect(await eventsOf(student)).toContain('Flight 08-01T01:00');
    await expect(placeItem(student, 'Essay', '2026-03-09', 1)).rejects.toThrow('40026');
  });
});

describe('a subscription', () => {
  let site;
  beforeEach(async () => {
    site = await startSite();
    site.calendar = calendarOf('X-WR-CALNAME:Home', DENTIST);
  });
  afterEach(() => site.stop());

  const subscribe = (url = site.url) => student.ask('POST', '/calendar/subscriptions', { url });
  const subscriptions = async () =>
    (await student.ok('GET', '/calendar/subscriptions')).subscriptions;

  it('takes a webcal address whose host has only http, and says so of an https one', async () => {
    const withScheme = (scheme) => subscribe(site.url.replace('http', scheme));
    expect((await withScheme('webcals')).info).toContain('has no https');
    expect((await withScheme('webcal')).data).toMatchObject({ url: site.url, name: 'Home' });
  });

  it('stays out of a feed without events', async () => {
    await subscribe();
    const { url } = await student.ok('POST', '/calendar/feed');
    const read = async (query) => (await fetch(url + query)).text();
    expect(await read('')).toContain('Dentist');
    expect(await read('?events=false')).not.toContain('Dentist');
    expect(await read('?subscribed=false')).not.toContain('Dentist');
  });

  it('mirrors its calendar on a timer, and takes its events along when it ends', async () => {
    const { data } = await subscribe();
    expect(data).toMatchObject({ name: 'Home', last_import: { added: 1 } });
    await eventually(() => expect(site.replies).toContain(304));

    site.calendar = calendarOf(CHOIR);
    await eventually(async () => expect(await eventsOf(student)).toEqual(['Choir 03-10T11:00']));

    await student.ok('DELETE', `/calendar/subscriptions?id=${data.id}`);
    expect(await eventsOf(student)).toEqual([]);
    expect(await subscriptions()).toEqual([]);
  });

  it('makes work of its deadlines once asked to, and moves that with them', async () => {
    const dueIn = (days) =>
      `${new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10)}T09:00:00Z`;
    const sheetDue = (time) =>
      calendarOf(
        vevent(
          'UID:event-assignment-4',
          'SUMMARY:Sheet 4 [MATH 2]',
          `DTSTART:${time.replace(/[-:]/g, '')}`,
        ),
      );
    const work = async () =>
      (await student.ok('GET', '/task-class/list')).task_classes?.map(({ name, due_at }) => [
        name,
        Date.parse(due_at),
      ]);
    site.calendar = sheetDue(dueIn(9));
    const { id } = (await subscribe()).data;
    expect(await work()).toBeUndefined();

    await student.ok('PUT', `/calendar/subscriptions?id=${id}`, { deadlines_as_work: true });
    expect(await subscriptions()).toMatchObject([{ deadlines_as_work: true }]);
    site.calendar = sheetDue(dueIn(6));
    await eventually(async () => expect(await work()).toEqual([['Sheet 4', Date.parse(dueIn(6))]]));
  });

  it('keeps its events and tells why while the address gives no calendar', async () => {
    const { id } = (await subscribe()).data;
    site.calendar = '<html>Please sign in.</html>';
    const { error } = await student.ok('POST', '/calendar/subscriptions/refresh', { id });
    expect(error).toContain('not an iCalendar file');
    expect(await eventsOf(student)).toEqual(['Dentist 03-09T01:00']);
  });

  it('may not lead to a private address, directly or by a redirect', async () => {
    const sameSiteByName = site.url.replace('127.0.0.1', 'localhost');
    expect((await subscribe(sameSiteByName)).status).toBe('40074');
    expect(site.replies).toEqual([]);

    site.redirect = sameSiteByName;
    expect((await subscribe()).status).toBe('40074');
    expect(site.replies).toEqual([302]);
    expect(await subscriptions()).toEqual([]);
  });
});

describe('the export', () => {
  beforeEach(() => importTimetable(student, listOf('光学,二,1-2,1-8周(单),理楼101')));

  const download = async (query = '') =>
    (await student.send('GET', `/calendar/export?${query}`)).text();
  const eventsIn = (text) =>
    new ICAL.Component(ICAL.parse(text)).getAllSubcomponents('vevent').map((event) => ({
      uid: event.getFirstPropertyValue('uid'),
      start: event.getFirstPropertyValue('dtstart').toJSDate().toISOString().slice(0, 16),
      alarm: event.getFirstSubcomponent('valarm')?.getFirstPropertyValue('trigger').toString(),
    }));

  it('holds each lesson with an alarm, under a UID that survives changes', async () => {
    const before = eventsIn(await download());
    expect(before).toMatchObject(
      ['03-03', '03-17', '03-31', '04-14'].map((day) => ({
        start: `2026-${day}T00:00`,
        alarm: '-PT15M',
      })),
    );

    await importTimetable(student, listOf('光学,二,5-6,1-8周(单),理楼202'), 'rewrite_past=true');
    const [{ event_id }] = (await agendaOn(student, '2026-03-03')).lessons;
    await student.ok('PUT', '/course/lesson', { event_id, date: '2026-03-04' });
    const after = eventsIn(await download('alarms=false'));
    expect(after.map(({ uid }) => uid)).toEqual(before.map(({ uid }) => uid));
    expect(after[0]).toMatchObject({ start: '2026-03-04T06:00', alarm: undefined });
  });

  it('doubles nothing when it is imported again', async () => {
    await importCalendar(student, SEMINAR);
    expect(await importCalendar(student, await download())).toMatchObject({ added: 0, updated: 0 });
  });

  it('is served under a secret URL, with an ETag that follows the plan', async () => {
    const { url } = await student.ok('POST', '/calendar/feed');
    const first = await fetch(url);
    expect(first.headers.get('content-type')).toBe('text/calendar; charset=utf-8');
    expect(await first.text()).toBe(await download());

    const headers = { 'if-none-match': first.headers.get('etag') };
    expect((await fetch(url, { headers })).status).toBe(304);
    await placeItem(student, 'Essay', '2026-03-09', 5);
    expect(await (await fetch(url, { headers })).text()).toContain('SUMMARY:Essay');
  });

  it('is no longer served under a URL that was replaced or revoked', async () => {
    const statusAt = async ({ url }) => (await fetch(url)).status;
    const first = await student.ok('POST', '/calendar/feed');
    const second = await student.ok('POST', '/calendar/feed');
    expect([await statusAt(first), await statusAt(second)]).toEqual([404, 200]);
    expect(product.logs()).not.toContain(second.url.slice(-40));

    await student.ok('DELETE', '/calendar/feed');
    expect(await statusAt(second)).toBe(404);
    expect((await student.ok('GET', '/calendar/feed')).url).toBeNull();
  });
});
