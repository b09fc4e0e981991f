import { z } from 'zod';
import { range } from '#collections';
import { parseInput, Refusal } from '#contracts/refusal';
import type { PortableEvent } from '#contracts/schedule/calendar-exchange';
import { type Holiday, MAX_HOLIDAYS_PER_FILE } from '#contracts/schedule/term';
import { type LocalDate, MAX_NAME_LENGTH } from '#contracts/values';
import { occurrencesOf } from '#domain/recurrence/occurrences';
import { addDays } from '#time/dates';
import { DAY_MS, localDateTimeOf, wallTimeOf } from '#time/wall-time';
import { decodeText } from '../files/decode-text';
import { findList, having, jsonValuesIn } from '../files/json';
import { clipped, orElse, tooMuch } from '../files/unreadable';
import { parseDate } from '../grammar/dates';
import { collapsed } from '../grammar/spelling';
import { isCalendar, unfoldedText } from '../icalendar/content-lines';
import { readCalendarText } from '../icalendar/read-calendar';
import { asStored } from '../icalendar/read-event';

const MAX_DAYS_PER_HOLIDAY = 100;
const WORKDAY =
  /(?<!不)[补上]班|[(（「[]班[)）」\]]|调休工作|(?<!non[- ]?)work(ing)? ?day|make-?up(?! holiday)/i;
const MARKED_OFF = /[(（「[]休[)）」\]]/;
/** Google's calendars also list days that are marked but worked, and say so in the description. */
const OBSERVANCE = /^observance/i;

const spelledDate = z.string().transform((text, context) =>
  orElse(
    () => parseDate(text),
    (reason) => {
      context.addIssue(reason.en);
      return z.NEVER;
    },
  ),
);

const listedDays = z
  .array(z.object({ name: z.string().catch(''), date: spelledDate, isOffDay: z.boolean() }))
  .max(MAX_HOLIDAYS_PER_FILE);

export interface HolidayFile {
  bytes: Uint8Array;
  /** The dates that matter, since a holiday may repeat for ever. */
  from: LocalDate;
  to: LocalDate;
}

function* daysOf(event: PortableEvent, { from, to }: HolidayFile): Generator<Holiday> {
  const isWorkday = WORKDAY.test(event.title);
  if (!isWorkday && (!event.allDay || OBSERVANCE.test(event.description))) return;

  const series = asStored({ ...event, timeZone: null });
  const window = {
    from: wallTimeOf(addDays(from, -MAX_DAYS_PER_HOLIDAY)),
    to: wallTimeOf(to) + DAY_MS,
  };
  for (const { start, end } of occurrencesOf(series, 'UTC', window)) {
    const days = Math.min(Math.max(1, Math.ceil((end - start) / DAY_MS)), MAX_DAYS_PER_HOLIDAY);
    yield* range(0, days - 1).map((offset) => ({
      date: localDateTimeOf(start + offset * DAY_MS).slice(0, 10),
      name: clipped(event.title, MAX_NAME_LENGTH),
      is_off: !isWorkday,
    }));
  }
}

function holidaysInCalendar(file: HolidayFile): Holiday[] {
  const { events, skipped, unreadUids } = readCalendarText(unfoldedText(file.bytes), 'UTC');
  // The offer has no place for what was skipped, and a missing day off would go unnoticed.
  const unread = unreadUids.length > 0 ? skipped.at(-1) : undefined;
  if (unread) {
    const message = `A holiday cannot be read. At ${unread.where.en}: ${unread.reason.en}`;
    throw new Refusal('unreadable-file', message).because({ code: 'file-damaged' });
  }
  // Where days off are marked 休, as in Apple's calendar, the unmarked days are ordinary ones.
  const hasMarks = events.some(({ title }) => MARKED_OFF.test(title));
  const meant = events.filter(
    ({ title }) => !hasMarks || MARKED_OFF.test(title) || WORKDAY.test(title),
  );
  const holidays: Holiday[] = [];
  for (const event of meant) {
    for (const holiday of daysOf(event, file)) {
      if (holidays.push(holiday) > MAX_HOLIDAYS_PER_FILE)
        throw tooMuch('days', MAX_HOLIDAYS_PER_FILE);
    }
  }
  return holidays;
}

/** Reads a year's file of the holiday-cn project, or a holiday calendar. */
export function readHolidays(file: HolidayFile): Holiday[] {
  const text = decodeText(file.bytes);
  if (isCalendar(text)) return holidaysInCalendar(file);

  const days = findList(jsonValuesIn(text, 1), having('date', 'isOffDay'));
  if (!days) {
    throw new Refusal(
      'unreadable-file',
      'Holidays are read from an .ics file, or from JSON with a list of {name, date, isOffDay}.',
    ).because({ code: 'not-holidays' });
  }
  return parseInput(listedDays, days).map(({ name, date, isOffDay }) => ({
    name: clipped(collapsed(name), MAX_NAME_LENGTH),
    date,
    is_off: isOffDay,
  }));
}
