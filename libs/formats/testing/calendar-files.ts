import { occurrencesOf } from '#domain/recurrence/occurrences';
import { readCalendar } from '../icalendar/read-calendar';
import { calendarOf, vevent } from './reading';

export const readEvents = (file) =>
  readCalendar({ bytes: Buffer.from(file), timeZone: 'Asia/Shanghai' });

/** Each occurrence of 2026 as `title start/minutes`, in UTC. */
export function occurrencesIn(file) {
  const year = { from: Date.UTC(2026, 0), to: Date.UTC(2027, 0) };
  return readEvents(file)
    .events.flatMap((event) => [...occurrencesOf(event, 'Asia/Shanghai', year)])
    .sort((a, b) => a.start - b.start)
    .map(({ event, start, end }) => {
      const time = new Date(start).toISOString().slice(5, 16);
      return `${event.title} ${time}/${(end - start) / 60_000}`;
    });
}

const observance = (kind, from, to, rule) =>
  [
    `BEGIN:${kind}`,
    'DTSTART:16010101T020000',
    `TZOFFSETFROM:${from}`,
    `TZOFFSETTO:${to}`,
    `RRULE:FREQ=YEARLY;${rule}`,
    `END:${kind}`,
  ].join('\r\n');

/** New York's rules under a name that says nothing, as Outlook writes them. */
const CUSTOM_ZONE = [
  'BEGIN:VTIMEZONE',
  'TZID:Customized Time Zone',
  observance('STANDARD', '-0400', '-0500', 'BYDAY=1SU;BYMONTH=11'),
  observance('DAYLIGHT', '-0500', '-0400', 'BYDAY=2SU;BYMONTH=3'),
  'END:VTIMEZONE',
].join('\r\n');

/** Five Mondays across the start of summer time: one excluded, one moved, one cancelled, one more. */
export const SEMINAR = calendarOf(
  CUSTOM_ZONE,
  vevent(
    'UID:seminar',
    'RECURRENCE-ID:20260316T130000Z',
    'SUMMARY:Moved',
    'DTSTART;TZID=Customized Time Zone:20260317T150000',
    'DURATION:PT30M',
  ),
  vevent(
    'UID:seminar',
    'SUMMARY:Seminar',
    'DTSTART;TZID=Customized Time Zone:20260302T090000',
    'DTEND;TZID=Europe/London:20260302T150000',
    'RRULE:FREQ=WEEKLY;COUNT=5',
    'EXDATE;VALUE=DATE:20260323',
    'RDATE;VALUE=PERIOD:20260404T100000Z/PT2H',
    'BEGIN:VALARM\r\nSUMMARY:Alarm\r\nTRIGGER:-P1DT30M\r\nEND:VALARM',
  ),
  vevent('UID:seminar', 'RECURRENCE-ID;TZID=America/New_York:20260330T090000', 'STATUS:CANCELLED'),
);
