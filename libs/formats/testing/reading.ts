import { utils, write } from '@e965/xlsx';
import { encode } from 'iconv-lite';
import { viewOfTerm } from '#domain/terms/term-views';
import { TERM } from '#domain/testing/given';
import { readTimetable } from '../timetables/read-timetable';

const term = viewOfTerm({ ...TERM, weeks: 16 });

/** Reads a file for a student with a term of 16 weeks from 2 March 2026. */
export const read = (file, context = {}) =>
  readTimetable({ bytes: Buffer.from(file), term, language: 'en', ...context });

function shortWeeks(weeks) {
  const isRun = weeks.length > 2 && weeks.at(-1) - weeks[0] === weeks.length - 1;
  return isRun ? `${weeks[0]}..${weeks.at(-1)}` : weeks.join();
}

/** As `name|day|sections or times|weeks or dates|room`. */
export const inShort = (entry) =>
  [
    entry.name,
    entry.day_of_week,
    entry.start_section
      ? `${entry.start_section}-${entry.end_section}`
      : `${entry.start_time}-${entry.end_time}`,
    entry.dates?.map((date) => date.slice(5)).join() ?? shortWeeks(entry.weeks),
    entry.location,
  ].join('|');

/** Each course in short, followed by each question about them. */
export async function coursesIn(file, context?) {
  const { timetable, questions } = await read(file, context);
  return [...timetable.courses.map(inShort), ...questions.map(({ reason }) => reason)];
}

export function workbook(rows, { bookType = 'xlsx', merges = [] } = {}) {
  const sheet = utils.aoa_to_sheet(rows);
  sheet['!merges'] = merges.map((range) => utils.decode_range(range));
  return write(utils.book_new(sheet, '课表'), { type: 'buffer', bookType, compression: true });
}

export const htmlTable = (rows) =>
  `<table>${rows.map((cells) => `<tr><td>${cells.join('</td><td>')}</td></tr>`).join('')}</table>`;

export const inGbk = (text) => encode(text, 'gbk');

export const calendarOf = (...components) =>
  ['BEGIN:VCALENDAR', 'VERSION:2.0', ...components, 'END:VCALENDAR', ''].join('\r\n');

export const vevent = (...lines) => ['BEGIN:VEVENT', ...lines, 'END:VEVENT'].join('\r\n');
