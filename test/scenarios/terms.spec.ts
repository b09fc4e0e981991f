import { calendarOf, vevent } from '#formats/testing/reading';
import { startProduct } from '#test/support/product';
import {
  agendaOn,
  busyOn,
  importTimetable,
  listOf,
  placeItem,
  studentInTerm,
} from '#test/support/timetables';

let product, student;
beforeAll(async () => (product = await startProduct()));
beforeEach(async () => {
  student = await studentInTerm(product, { start_date: '2026-08-31' });
  await importTimetable(student, listOf('光学,四,1-2,1-16,理楼101', '陶艺,五,3-4,1-16,艺楼7'));
});
afterAll(() => product.stop());

const setDay = (date, kind, follows?) => student.ok('PUT', '/term/day', { date, kind, follows });

describe('the day', () => {
  it("follows the school's own bell times, which must hold every lesson", async () => {
    const sections = ['07', '08', '09', '10'].map((hour) => ({
      start: `${hour}:10`,
      end: `${hour}:55`,
    }));
    await student.ok('PUT', '/term', { sections });
    expect((await agendaOn(student, '2026-09-03')).lessons).toMatchObject([
      { start_time: '07:10', end_time: '08:55' },
    ]);
    expect((await student.ask('PUT', '/term', { sections: sections.slice(1) })).info).toContain(
      '"陶艺" has lessons after section 3',
    );
  });

  it('can be a plain hourly grid', async () => {
    await student.ok('PUT', '/term', { hourly: { from: 7, to: 23 } });
    await importTimetable(
      student,
      'Course,Day,Time\nLogic,Mon,9:30 AM - 10:45 AM',
      'rewrite_past=true',
    );
    expect((await agendaOn(student, '2026-08-31')).lessons).toMatchObject([
      { start_section: 3, end_section: 4, start_time: '09:30', end_time: '10:45' },
    ]);
  });

  it('loses to an exam every section that the exam touches', async () => {
    await placeItem(student, 'Essay', '2026-09-07', 3);
    await placeItem(student, 'Quiz', '2026-09-07', 5);
    const exam = { title: 'Exam', start: '2026-09-07T09:00:00', end: '2026-09-07T11:00:00' };
    expect((await student.ok('POST', '/calendar/events', exam)).displaced).toMatchObject([
      { name: 'Essay' },
    ]);
    expect(await busyOn(student, '2026-09-07')).toEqual(['Exam 2-3', 'Quiz 5-6']);
    await expect(placeItem(student, 'Notes', '2026-09-07', 1)).rejects.toThrow('40026');
  });
});

describe('special days', () => {
  it('move the lessons of a day off to its make-up day, and back', async () => {
    await placeItem(student, 'Essay', '2026-10-10', 1);
    await setDay('2026-10-01', 'off');
    const { displaced } = await setDay('2026-10-10', 'make_up', { week: 5, day_of_week: 4 });
    expect(displaced).toMatchObject([{ name: 'Essay' }]);
    expect(await busyOn(student, '2026-10-01')).toEqual([]);
    expect(await busyOn(student, '2026-10-10')).toEqual(['光学 1-2']);

    await setDay('2026-10-10', 'normal');
    await setDay('2026-10-01', 'normal');
    expect(await busyOn(student, '2026-10-01')).toEqual(['光学 1-2']);
    expect(await busyOn(student, '2026-10-10')).toEqual([]);
  });

  it("come from China's holidays, with a question for each make-up day", async () => {
    const offer = await student.ok('POST', '/term/holidays?dry_run=true');
    expect(offer.days_off).toHaveLength(10);
    expect(offer.questions.map(({ date }) => date)).toEqual(['2026-09-20', '2026-10-10']);
    expect(await busyOn(student, '2026-10-01')).toEqual(['光学 1-2']);

    await student.ok('POST', '/term/holidays');
    expect(await busyOn(student, '2026-10-01')).toEqual([]);
    const { week, day_of_week } = offer.questions[1].candidates.find(
      ({ date }) => date === '2026-10-02',
    );
    await setDay('2026-10-10', 'make_up', { week, day_of_week });
    expect(await busyOn(student, '2026-10-10')).toEqual(['陶艺 3-4']);
    expect(await student.ok('POST', '/term/holidays')).toMatchObject({
      days_off: [],
      questions: [{ date: '2026-09-20' }],
    });
  });

  it.each([
    ['JSON', JSON.stringify({ days: [{ name: '校庆', date: '2026-11-05', isOffDay: true }] })],
    ['.ics', calendarOf(vevent('SUMMARY:校庆', 'DTSTART;VALUE=DATE:20261105'))],
  ])('come from a file of %s', async (_, file) => {
    const { days_off } = await student.ok('POST', '/term/holidays/import-file', Buffer.from(file));
    expect(days_off).toEqual([{ date: '2026-11-05', name: '校庆' }]);
    expect(await busyOn(student, '2026-11-05')).toEqual([]);
  });
});

it('cancels, moves and restores one lesson', async () => {
  const [{ event_id }] = (await agendaOn(student, '2026-09-03')).lessons;
  const change = (fields) => student.ok('PUT', '/course/lesson', { event_id, ...fields });
  await change({ cancelled: true });
  expect(await busyOn(student, '2026-09-03')).toEqual([]);
  expect(await busyOn(student, '2026-09-10')).toEqual(['光学 1-2']);

  expect(await change({ date: '2026-09-04', start_section: 4 })).toMatchObject({
    status: 'moved',
    end_section: 5,
    clashes: ['陶艺'],
  });
  await change({ restore: true });
  expect(await busyOn(student, '2026-09-03')).toEqual(['光学 1-2']);
  expect(await busyOn(student, '2026-09-04')).toEqual(['陶艺 3-4']);
});

it('keeps several terms, each with its courses, and none overlapping', async () => {
  const autumn = await student.ok('GET', '/term');
  expect((await student.ask('POST', '/term', { start_date: '2026-12-14' })).info).toContain(
    'would overlap',
  );
  const spring = await student.ok('POST', '/term', { start_date: '2027-03-01' });
  await importTimetable(student, listOf('光学,一,5-6,1-16,'));
  expect(await busyOn(student, '2027-03-01')).toEqual(['光学 5-6']);
  expect(await busyOn(student, '2026-09-03')).toEqual(['光学 1-2']);

  await student.ok('DELETE', `/term?term_id=${spring.id}`);
  expect(await student.ok('GET', '/term/list')).toEqual({
    current_term_id: autumn.id,
    terms: [autumn],
  });
});
