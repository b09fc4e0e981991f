// No model, and the clock stands at Sunday 7 February 2027, 22:30 in New York.
import { startProduct } from '#test/support/product';

const FEED = [
  'BEGIN:VCALENDAR',
  'VERSION:2.0',
  'BEGIN:VEVENT',
  'UID:event-assignment-1',
  'SUMMARY:Problem Set 1 [ECON 1110]',
  'DTSTART:20270212T045900Z',
  'DTEND:20270212T045900Z',
  'END:VEVENT',
  'END:VCALENDAR',
].join('\r\n');

let product, student;
beforeAll(async () => {
  product = await startProduct({
    DEFAULT_TIME_ZONE: 'America/New_York',
    NODE_OPTIONS: `--require "${require.resolve('#test/support/stopped-clock')}"`,
    STOPPED_CLOCK: '2027-02-07T22:30:00-05:00',
  });
  student = await product.signUp();
  await student.ok('PUT', '/term', { start_date: '2027-01-18', weeks: 16, has_sections: false });
  await student.ok('POST', '/calendar/import?deadlines_as_work=true', Buffer.from(FEED));
  await student.ok('POST', '/calendar/events', { title: 'Swim', start: '2027-02-08T12:00:00Z' });
});
afterAll(() => product.stop());

it.each([
  ['what is due this week?', 'Problem Set 1: Thursday 11 February'],
  ['what is next?', 'Swim'],
  ['problem set 1 will take 3 hours', 'Changed "Problem Set 1": 3 h'],
  ['no studying until 10', 'avoid before 10:00'],
])('answers "%s" with "%s"', async (message, reply) => {
  expect((await student.chat(message)).text).toContain(reply);
});
