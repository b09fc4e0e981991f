import { inGbk } from '#formats/testing/reading';
import { SCHOOL_FILES } from '#formats/testing/school-files';
import { startProductAt } from '#test/support/product-in-time';
import { startModel } from '#test/support/test-model';
import {
  agendaOn,
  busyOn,
  importTimetable,
  latestStepOf,
  listOf,
  placeItem,
  studentInTerm,
} from '#test/support/timetables';

const OPTICS = '光学,一,1-2,1-8,理楼101';
const POTTERY = '陶艺,三,3-4,1-8,艺楼7';
const NO_CHANGES = { added: [], removed: [], changed: [], term: null, displaced: [] };
const BACKUP = SCHOOL_FILES.find(([format]) => format === 'wakeup-backup')[1];

let model, product, student;
beforeAll(async () => {
  model = await startModel();
  product = await startProductAt('2026-03-01T02:00:00Z', model.settings);
});
beforeEach(async () => {
  model.requests = [];
  student = await studentInTerm(product);
});
afterAll(async () => {
  model.stop();
  await product.stop();
});

const upload = (file, query?) => importTimetable(student, file, query);
const tryUpload = (file, query = '') =>
  student.ask('POST', `/course/import-file?${query}`, Buffer.from(file));
const courses = async () => (await student.ok('GET', '/course/list')).courses;
const namesOf = (entries) => entries.map(({ name, course_name }) => name ?? course_name).sort();

describe('a first import', () => {
  it('shows in a dry run what it then does, whatever the file is called', async () => {
    const file = inGbk(listOf(OPTICS, POTTERY).toString());
    const preview = await upload(file, 'dry_run=true&filename=photo.png');
    expect(preview).toMatchObject({ format: 'list', applied: false });
    expect(namesOf(preview.changes.added)).toEqual(['光学', '陶艺']);
    expect(await courses()).toEqual([]);

    expect(await upload(file)).toEqual({ ...preview, applied: true });
    expect(await busyOn(student, '2026-03-04')).toEqual(['陶艺 3-4']);
  });

  it('lists the rows that it cannot read, and keeps and flags courses that clash', async () => {
    const { skipped, clashes } = await upload(
      listOf(OPTICS, '书法,八,1-2,1-8,', '围棋,一,2-3,8-9,'),
    );
    expect(skipped).toEqual([{ where: 'row 3', reason: expect.stringMatching(/书法.*"八"/) }]);
    expect(clashes).toMatchObject([
      { names: ['光学', '围棋'], day_of_week: 1, start_section: 2, end_section: 2, weeks: [8] },
    ]);
    expect(await busyOn(student, '2026-04-20')).toEqual(['光学 1-2', '围棋 2-3']);
  });

  it('proposes a longer term and day, and loses no lesson', async () => {
    const { changes, notes } = await upload(listOf('天文,五,13-14,19,天文台'));
    expect([changes.term.from.weeks, changes.term.to.weeks]).toEqual([16, 19]);
    expect(notes).toEqual([expect.stringContaining('14 sections')]);
    expect(await busyOn(student, '2026-07-10')).toEqual(['天文 13-14']);
  });

  it("takes the term's start and bell times from a file that has them", async () => {
    await upload(BACKUP);
    const { lessons } = await agendaOn(student, '2026-02-23');
    expect(lessons).toMatchObject([{ name: '光学', start_time: '08:30', end_time: '10:05' }]);
  });

  it.each([
    ['an empty file', ' ', '40071', 'is empty'],
    ['a list with no good row', listOf('书法,八,1-2,1-8,'), '40071', 'At row 2'],
    ['an oversized file', Buffer.alloc(9_000_000, 'a'), '41301', 'bytes'],
  ])('refuses %s with the cause', async (_, file, status, cause) => {
    expect(await tryUpload(file)).toMatchObject({ status, info: expect.stringContaining(cause) });
  });
});

describe('a second import', () => {
  beforeEach(() => upload(listOf(OPTICS, POTTERY)));

  it('of the same file changes nothing', async () => {
    const step = await latestStepOf(student);
    expect((await upload(listOf(POTTERY, OPTICS))).changes).toMatchObject(NO_CHANGES);
    expect(await latestStepOf(student)).toBe(step);
  });

  it('gives a diff, names the items that it displaces, and can be undone', async () => {
    const essay = await placeItem(student, 'Essay', '2026-03-09', 5);
    const { changes } = await upload(listOf('光学,一,5-6,1-8,理楼101', '围棋,二,1-2,1-8,'));
    expect(changes).toMatchObject({
      added: [{ name: '围棋' }],
      removed: [{ name: '陶艺' }],
      changed: [{ from: { start_section: 1 }, to: { start_section: 5 } }],
      displaced: [{ task_item_id: essay, name: 'Essay', date: '2026-03-09' }],
    });
    expect(await busyOn(student, '2026-03-09')).toEqual(['光学 5-6']);

    await student.ok('POST', '/schedule/undo');
    expect(await busyOn(student, '2026-03-09')).toEqual(['光学 1-2', 'Essay 5-6']);
  });

  it("keeps the student's edits, unless asked not to", async () => {
    const [optics, pottery] = await courses();
    const [first, second] = optics.lessons;
    await student.ok('PUT', '/course', { course_id: optics.id, course_name: 'Optics' });
    await student.ok('DELETE', `/course/lesson?event_id=${first.event_id}`);
    await student.ok('PUT', '/course/lesson', { event_id: second.event_id, date: '2026-03-14' });
    await student.ok('DELETE', `/course?course_id=${pottery.id}`);

    const file = listOf('光学,一,1-2,1-8,理楼202', POTTERY);
    expect((await upload(file)).changes.kept_edits).toEqual(['Optics', '陶艺']);
    expect(await courses()).toHaveLength(1);
    expect(await busyOn(student, '2026-03-02')).toEqual([]);
    expect((await agendaOn(student, '2026-03-14')).lessons).toMatchObject([
      { name: 'Optics', event_id: second.event_id, location: '理楼202' },
    ]);

    await upload(file, 'keep_edits=false');
    expect(namesOf(await courses())).toEqual(['光学', '陶艺']);
    expect(await busyOn(student, '2026-03-02')).toEqual(['光学 1-2']);
  });

  it('removes no lesson of a course whose row it cannot read', async () => {
    const { changes, skipped } = await upload(listOf(OPTICS, '陶艺,三,3-4,待定,艺楼7'));
    expect(skipped).toHaveLength(1);
    expect(changes).toMatchObject(NO_CHANGES);
  });

  it('of other courses stands beside the first, unless it is to replace it', async () => {
    await upload(listOf('围棋,二,1-2,1-8,'));
    expect(await courses()).toHaveLength(3);
    await upload(listOf('书法,四,1-2,1-8,'), 'mode=replace');
    expect(namesOf(await courses())).toEqual(['书法']);
  });

  it("of next term's file opens that term and leaves this one", async () => {
    const { changes } = await upload(`开学日期：2026-09-07\n${listOf('光学,二,1-2,1-8,')}`);
    expect(changes.term).toMatchObject({ from: null, to: { start_date: '2026-09-07' } });
    expect(await busyOn(student, '2026-09-08')).toEqual(['光学 1-2']);
    expect(await busyOn(student, '2026-03-02')).toEqual(['光学 1-2']);
  });
});

describe('the model', () => {
  const PROSE = 'Optics meets first thing at the start of each week, for the first half of term.';
  const SCREENSHOT = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1');
  const HEADER = 'Course|Day|Sections|Time|Weeks|Room|Teacher';
  const TRANSCRIPT = `${HEADER}\nOptics|1|1-2||1-8|B1|\nArt|?|3-4||all||`;

  it.each([
    ['an unknown layout', PROSE, PROSE],
    ['a screenshot', SCREENSHOT, `data:image/png;base64,${SCREENSHOT.toString('base64')}`],
  ])('reads %s only when asked, and only as a preview', async (_, file, shown) => {
    model.aside = () => ({ text: `Here it is:\n\`\`\`\n${TRANSCRIPT}\n\`\`\`` });
    expect((await tryUpload(file)).info).toContain('use_model=true');
    expect(model.requests).toEqual([]);

    const preview = await upload(file, 'use_model=true&dry_run=false');
    expect(JSON.stringify(model.requests[0].messages)).toContain(shown);
    expect(preview).toMatchObject({
      format: 'model',
      applied: false,
      courses: [{ name: 'Optics', location: 'B1' }],
      skipped: [{ reason: expect.stringContaining('Art') }],
    });
    expect(await courses()).toEqual([]);

    await upload(preview.transcript);
    expect(await busyOn(student, '2026-03-02')).toEqual(['Optics 1-2']);
  });

  it('is not shown a file that a reader knows', async () => {
    expect((await upload(listOf(OPTICS), 'use_model=true')).applied).toBe(true);
    expect(model.requests).toEqual([]);
  });

  it.each([
    ['finds no timetable', { text: HEADER }, 'found no timetable'],
    ['refuses pictures', { status: 400 }, 'Not every model can read pictures'],
    ['is cut off', { text: TRANSCRIPT, finish: 'length' }, 'length limit'],
  ])('is reported when it %s', async (_, reply, cause) => {
    model.aside = () => reply;
    expect((await tryUpload(SCREENSHOT, 'use_model=true')).info).toContain(cause);
  });
});
