import type { PortableEvent } from '#contracts/schedule/calendar-exchange';
import { note } from '#contracts/words/import-notes';
import { occurrencesOf } from '#domain/recurrence/occurrences';
import { addDays } from '#time/dates';
import { minuteOfDay } from '#time/span';
import { DAY_MS, localDateTimeOf, wallTimeAt, wallTimeOf } from '#time/wall-time';
import { tooMuch } from '../../files/unreadable';
import { withHalfOfDay } from '../../grammar/clock';
import { scanPhrase } from '../../grammar/time-phrase';
import { isCalendar } from '../../icalendar/content-lines';
import { readCalendarText } from '../../icalendar/read-calendar';
import { asStored } from '../../icalendar/read-event';
import { labelledFields, linesOf } from '../course-block';
import type { Reader, Row } from '../reader';

const MAX_LESSONS = 10_000;
/** A series without an end is followed for a term of the usual length. */
const ENDLESS_WEEKS = 20;
/** Any other is followed for a year, since a file may hold all its terms. */
const MAX_WEEKS = 53;

/** WakeUp describes a lesson as sections, room and teacher. CQUPT's exporter titles it `name - room`. */
function courseOf({ title, location, description }: PortableEvent): Omit<Row, 'where'> {
  const [first = '', room = '', teacher] = description.split('\n');
  const { sections, leftovers } = scanPhrase(first);
  if (sections && leftovers.length === 0) {
    const isRoom = location.startsWith(room) && teacher !== undefined;
    return { name: title, sections, location: isRoom ? room : location, teacher };
  }
  const [, name = title, titledRoom] = location
    ? []
    : (/^(.+)(?: - |@)(.*\d.*)$/.exec(title) ?? []);
  return {
    name,
    location: titledRoom ?? location,
    teacher: labelledFields(linesOf(description)).teacher,
  };
}

function* rowsOf(event: PortableEvent, timeZone: string): Generator<Row> {
  const where = note('event-of', { date: event.start.slice(0, 10) });
  const length = wallTimeOf(event.end) - wallTimeOf(event.start);
  if (event.allDay || length === 0 || length >= DAY_MS) {
    yield { where, name: event.title, fault: note('no-lesson') };
    return;
  }
  const isEndless = event.rrule !== null && !/COUNT|UNTIL/i.test(event.rrule);
  const days = (isEndless ? ENDLESS_WEEKS : MAX_WEEKS) * 7;
  const from = wallTimeOf(event.start) - DAY_MS;
  const series = asStored(event);
  const course = courseOf(event);
  const local = (instant: number): string => localDateTimeOf(wallTimeAt(instant, timeZone));
  for (const { start, end } of occurrencesOf(series, timeZone, {
    from,
    to: from + days * DAY_MS,
  })) {
    const times = [start, end].map((instant) =>
      withHalfOfDay(minuteOfDay(local(instant).slice(11))),
    );
    yield { ...course, where, dates: local(start).slice(0, 10), times: times.join('-') };
  }
}

/** Exporters that number the weeks tell where the term starts, even if its first week is free. */
function termStartIn(events: PortableEvent[]): string | undefined {
  for (const { description, start, rrule } of events) {
    const week = /当前是第(\d\d?)周/.exec(description)?.[1];
    if (week && rrule === null) return addDays(start.slice(0, 10), (1 - Number(week)) * 7);
  }
  return undefined;
}

/** A timetable that an app has exported as a calendar. */
export const icalendar: Reader = {
  format: 'icalendar',
  read({ text }, timeZone) {
    if (!isCalendar(text)) return undefined;
    const { events, skipped, notes } = readCalendarText(text, timeZone);
    const rows: Row[] = skipped.map(({ where, reason }) => ({ where, name: '', fault: reason }));
    for (const event of events) {
      for (const row of rowsOf(event, timeZone)) {
        if (rows.push(row) > MAX_LESSONS) throw tooMuch('lessons', MAX_LESSONS);
      }
    }
    return {
      rows,
      notes,
      startDate: termStartIn(events),
    };
  },
};
