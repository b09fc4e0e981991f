import { deflateSync } from 'node:zlib';
import { GRID_PDF, LIST_PDF, pdfOf, text, ZFSOFT_PDF } from '#formats/testing/pdf-files';
import { inShort } from '#formats/testing/reading';
import { COURSES } from '#formats/testing/school-files';
import { startProductAt } from '#test/support/product-in-time';
import { agendaOn, importTimetable, studentInTerm } from '#test/support/timetables';

let product, student;
beforeAll(async () => (product = await startProductAt('2026-03-01T02:00:00Z')));
beforeEach(async () => (student = await studentInTerm(product)));
afterAll(() => product.stop());

const tryUpload = (file, query = '') =>
  student.ask('POST', `/course/import-file?${query}`, Buffer.from(file));
const lessonsOn = async (date) =>
  (await agendaOn(student, date)).lessons.map(
    ({ name, start_time, end_time, location }) => `${name} ${start_time}-${end_time} ${location}`,
  );

describe('a PDF', () => {
  it('with a ruled grid gives lessons as long as their cells', async () => {
    await importTimetable(student, GRID_PDF);
    expect(await lessonsOn('2026-03-02')).toEqual(['Optics 09:00-11:00 B12']);
    expect(await lessonsOn('2026-03-04')).toEqual([
      'History of Pottery and Porcelain 11:00-12:00 K7',
    ]);
  });

  it('with a list is read by the columns of its header', async () => {
    await importTimetable(student, LIST_PDF);
    expect(await lessonsOn('2026-03-02')).toEqual(['Optics 09:00-11:00 B12']);
    expect(await lessonsOn('2026-03-04')).toEqual(['Pottery 11:00-12:00 ']);
  });

  it('from 正方 is read across its pages, without the font', async () => {
    expect((await importTimetable(student, ZFSOFT_PDF)).courses.map(inShort)).toEqual(COURSES);
  });

  it.each([
    ['has no text', pdfOf([]), 'screenshot'],
    ['is cut off', '%PDF-1.7', 'damaged'],
    ['swells', pdfOf(deflateSync(Buffer.alloc(40_000_000, ' '))), 'bytes unpacked'],
    ['is a book', pdfOf(...Array(21).fill([text(20, 20, 'Page')])), '20 pages'],
  ])('that %s is refused', async (_, file, cause) => {
    expect(await tryUpload(file)).toMatchObject({
      http: 400,
      info: expect.stringContaining(cause),
    });
  });

  it('that is damaged at random is read or refused', async () => {
    for (let at = 7; at < GRID_PDF.length; at += 61) {
      const damaged = Buffer.concat([
        GRID_PDF.subarray(0, at),
        GRID_PDF.subarray(at + (at % 9) + 1),
      ]);
      expect([200, 400]).toContain((await tryUpload(damaged, 'dry_run=true')).http);
    }
  });
});

describe('a file that may have been misread', () => {
  const FILE = 'Course,Day,Time,Kalenderwochen\nOptics,Mon,9:00-10:00,2-3';

  it.each(['', 'dry_run=true'])('is refused with the place (%s)', async (query) => {
    expect(await tryUpload(FILE, query)).toMatchObject({
      status: '40071',
      info: expect.stringMatching(/row 2.*"2-3"/),
    });
    expect(await lessonsOn('2026-03-02')).toEqual([]);
  });

  it('is previewed with its doubts, and saved as the student corrects it', async () => {
    const { courses, stated } = await importTimetable(
      student,
      FILE,
      'dry_run=true&accept_doubts=true',
    );
    expect(courses).toMatchObject([{ doubts: [expect.stringContaining('"2-3"')] }]);
    const timetable = { ...stated, courses: [{ ...courses[0], weeks: [2, 3] }] };
    await student.ok('POST', '/course/import-timetable', { timetable });
    expect(await lessonsOn('2026-03-02')).toEqual([]);
    expect(await lessonsOn('2026-03-09')).toEqual(['Optics 09:00-10:00 ']);
  });

  it('is read once its columns are named', async () => {
    await importTimetable(student, FILE, 'columns=name,day,time,weeks');
    expect(await lessonsOn('2026-03-02')).toEqual([]);
    expect(await lessonsOn('2026-03-16')).toEqual(['Optics 09:00-10:00 ']);
  });
});

describe('public holidays', () => {
  const offerFor = (query) => student.ok('POST', `/term/holidays?dry_run=true&${query}`);
  const datesOf = ({ days_off }) => days_off.map(({ date }) => date);

  it("are those of the term's zone, or of a chosen country and region", async () => {
    await student.ok('PUT', '/term', { time_zone: 'Europe/London' });
    expect((await student.ok('GET', '/term/holidays/countries')).suggested).toBe('GB');
    expect(datesOf(await offerFor(''))).toEqual([
      '2026-04-03',
      '2026-04-06',
      '2026-05-04',
      '2026-05-25',
    ]);
    expect(datesOf(await offerFor('country=GB&region=NIR'))).toContain('2026-03-17');
    expect((await student.ask('POST', '/term/holidays?country=XX')).info).toContain('"XX"');
  });

  it('are the statutory ones, and say so, in a year for which China has no notice yet', async () => {
    await student.ok('PUT', '/term', { start_date: '2040-09-03' });
    const offer = await offerFor('');
    expect(offer.is_provisional).toBe(true);
    expect(datesOf(offer)).toContain('2040-10-01');
  });
});
