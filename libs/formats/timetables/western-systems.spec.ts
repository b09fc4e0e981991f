import { coursesIn, read } from '../testing/reading';
import { MEETINGS, WESTERN_FILES } from '../testing/western-files';

const EXPECTED = MEETINGS.map(([name, when, room]) =>
  expect.stringMatching(`${name.source}.*\\|${when.replaceAll('|', '\\|')}\\|.*${room.source}`),
);

describe.each(WESTERN_FILES)('%s, file %#', (format, file) => {
  it('is read without the courses that were dropped, and without a question', async () => {
    expect(await coursesIn(file)).toEqual(EXPECTED);
    expect((await read(file)).format).toBe(format);
  });

  if (typeof file !== 'string') return;
  it.each([
    ["Windows' line ends", file.replaceAll('\n', '\r\n')],
    ['dashes and no-break spaces', file.replaceAll(' - ', '\u00a0–\u00a0')],
  ])('reads the same with %s', async (_, variant) =>
    expect(await coursesIn(variant)).toEqual(EXPECTED),
  );
});

describe('a date whose day and month could change places', () => {
  const file = (dates) => `Course,Day,Time,Dates\nOptics,Tue,14:00-15:30,${dates}`;
  const firstDateIn = async (dates, context?) =>
    (await read(file(dates), context)).timetable.courses[0].dates[0];

  it('is read in the order in which it falls on its weekday', async () =>
    expect(await firstDateIn('09/06/2026')).toBe('2026-06-09'));

  it('is read in the order in which its range runs forwards', async () =>
    expect(await firstDateIn('09/08/2026 - 12/01/2026')).toBe('2026-09-08'));

  it('is read in the order in which it starts with the term', async () =>
    expect(await firstDateIn('02/03/2026 - 05/06/2026')).toBe('2026-03-03'));

  it('is asked about otherwise, unless the student has said', async () => {
    const dates = '06/07/2026 - 08/09/2026';
    expect((await read(file(dates))).questions).toEqual([
      { where: 'row 2', reason: expect.stringContaining('day or the month first') },
    ]);
    expect(await firstDateIn(dates, { dateOrder: 'mdy' })).toBe('2026-06-09');
    expect((await read(file(dates), { dateOrder: 'mdy' })).questions).toEqual([]);
  });
});
