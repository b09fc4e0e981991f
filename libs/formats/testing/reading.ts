import { utils, write } from '@e965/xlsx';
import { termView } from '#domain/terms/term-views';
import { TERM } from '#domain/testing/given';
import { readTimetable } from '../timetables/read-timetable';

const term = termView({ ...TERM, weeks: 16 });

/** Reads a file for a student with an empty term of 16 weeks from 2 March 2026. */
export const read = (file, context = {}) =>
  readTimetable({ bytes: Buffer.from(file), term, terms: [term], hasCourses: false, ...context });

function shortWeeks(weeks) {
  const isRun = weeks.length > 2 && weeks.at(-1) - weeks[0] === weeks.length - 1;
  return isRun ? `${weeks[0]}..${weeks.at(-1)}` : weeks.join();
}

/** Each course as `name|day|sections|weeks|room`. */
export const coursesIn = (file, context?) =>
  read(file, context).timetable.entries.map((entry) =>
    [
      entry.name,
      entry.day_of_week,
      `${entry.start_section}-${entry.end_section}`,
      shortWeeks(entry.weeks),
      entry.location,
    ].join('|'),
  );

export function workbook(rows, { bookType = 'xlsx', merges = [] } = {}) {
  const sheet = utils.aoa_to_sheet(rows);
  sheet['!merges'] = merges.map((range) => utils.decode_range(range));
  return write(utils.book_new(sheet, '课表'), { type: 'buffer', bookType, compression: true });
}

export const htmlTable = (rows) =>
  `<table>${rows.map((cells) => `<tr><td>${cells.join('</td><td>')}</td></tr>`).join('')}</table>`;

let gbkBytes;

/** Node decodes GBK but cannot write it, so the table is made by decoding every pair of bytes. */
export function inGbk(text) {
  if (!gbkBytes) {
    gbkBytes = new Map();
    const decoder = new TextDecoder('gbk');
    for (let first = 0xa1; first <= 0xf7; first++) {
      for (let second = 0xa1; second <= 0xfe; second++) {
        gbkBytes.set(decoder.decode(Uint8Array.of(first, second)), [first, second]);
      }
    }
  }
  return Buffer.from([...text].flatMap((one) => gbkBytes.get(one) ?? [one.charCodeAt(0)]));
}

export const calendarOf = (...components) =>
  ['BEGIN:VCALENDAR', 'VERSION:2.0', ...components, 'END:VCALENDAR', ''].join('\r\n');

export const vevent = (...lines) => ['BEGIN:VEVENT', ...lines, 'END:VEVENT'].join('\r\n');
