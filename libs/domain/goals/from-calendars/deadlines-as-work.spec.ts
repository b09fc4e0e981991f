import { MAX_GOALS_PER_USER } from '#contracts/schedule/goal';
import { range } from '#collections';
import { importCalendar } from '../../calendar-exchange/import-calendar';
import { EVENT_DEFAULTS } from '../../calendar/event-fields';
import { goalAdded, courseAdded, itemAdded } from '../../testing/given';
import { goalSummaries } from '../goal-views';
import { at, Student } from '../testing/student';

const sheet = (number, due, fields = {}) => ({
  uid: `sheet-${number}`,
  title: `Problem set ${number}`,
  course: 'PHYS_101_26S',
  dueAt: at(due),
  ...fields,
});
const SHEETS = [sheet(1, '03-10 17:00'), sheet(2, '03-17 17:00')];

function syncs(student, deadlines, options) {
  const events = deadlines.map(({ uid, title, dueAt }) => ({
    ...EVENT_DEFAULTS,
    uid,
    title,
    start: dueAt.slice(0, 19),
    end: dueAt.slice(0, 19),
  }));
  const content = {
    events,
    deadlines,
    cancellations: [],
    revisedUids: [],
    unreadUids: [],
    isComplete: true,
  };
  const decision = importCalendar(
    student.schedule,
    { userId: 1, content, subscriptionId: 1, addsWork: true, ...options },
    student.now,
  );
  return Object.assign(student.record(decision.events), { counts: decision.result.work });
}
const goals = ({ schedule, now }) => goalSummaries(schedule, now);
const subscribed = () => syncs(new Student(), SHEETS);

it('makes an hour of work of each deadline ahead, once', () => {
  const student = syncs(new Student(), [sheet(0, '03-01 17:00'), ...SHEETS]);
  expect(goals(student)).toMatchObject([
    { name: 'Problem set 1', kind: 'assignment', minutes: 60, length_assumed: true },
    { rounds: [{ opens_at: at('03-10 17:00'), due_at: at('03-17 17:00') }] },
  ]);
  expect(syncs(student, [sheet(0, '03-01 17:00'), ...SHEETS]).lastEvents).toEqual([]);
  expect(goals(syncs(new Student(), SHEETS, { addsWork: false }))).toEqual([]);
});

it.each([
  ['PHYS_101_26S', 'Problem set 1', 1],
  ['2026S-PHYS-102', 'Problem set 1', 2],
  ['HIST 210', 'Essay', 3],
  ['大学英语（二）-2026春', '作文', 4],
  [undefined, 'History: source analysis', 3],
  ['PHYS 305', 'Problem set 1', null],
])('takes %s, %s for course %s', (course, title, courseId) => {
  const courses = ['Physics 101', 'PHYS 102 Waves', 'History', '大学英语'].map((name, index) =>
    courseAdded(index + 1, [1, index + 1, 1, 2], { name }),
  );
  expect(
    syncs(new Student(...courses), [sheet(1, '03-10 17:00', { course, title })]).goal.course_id,
  ).toBe(courseId);
});

it('gives a length once for similar ones, also those that come later', () => {
  const essay = sheet(9, '03-20 17:00', { title: 'Essay' });
  const student = syncs(new Student(), [...SHEETS, essay]).changes({ minutes: 180 });
  syncs(student, [...SHEETS, essay, sheet(3, '03-24 17:00', { title: 'Problem set 3: optics' })]);
  expect(goals(student).map(({ minutes }) => minutes)).toEqual([180, 180, 60, 180]);
  expect(goals(student.changes({ minutes: 100 })).map(({ minutes }) => minutes)).toEqual([
    100, 180, 60, 180,
  ]);
  expect(
    goals(student.changes({ minutes: 100, isForSimilar: true })).map(({ minutes }) => minutes),
  ).toEqual([100, 100, 60, 100]);
});

it("follows a moved deadline, and keeps the student's edits and progress", () => {
  const student = subscribed()
    .changes({ name: 'Forces', minutes: 240 })
    .reports([1], { progress: 'done' });
  syncs(student, [
    sheet(1, '03-12 09:00', { title: 'Problem set 1 (new)' }),
    sheet(2, '03-09 17:00'),
  ]);
  expect(goals(student)).toMatchObject([
    { name: 'Forces', due_at: at('03-12 09:00'), minutes_spent: 120, minutes_left: 120 },
    { rounds: [{ opens_at: at('03-02 17:00'), due_at: at('03-09 17:00') }] },
  ]);
});

it("keeps the student's own earlier deadline until the source's is earlier still", () => {
  const student = subscribed().changes({ dueAt: at('03-08 12:00') });
  expect(syncs(student, [sheet(1, '03-12 17:00')]).goal.due_at).toBe(at('03-08 12:00'));
  expect(syncs(student, [sheet(1, '03-06 17:00')]).goal.due_at).toBe(at('03-06 17:00'));
});

it('removes what the source removes, except the record of work that was begun', () => {
  const student = syncs(
    subscribed().changes({ minutes: 240 }).reports([1], { progress: 'done' }),
    [],
  );
  expect(goals(student)).toMatchObject([{ id: 1, finished: true, minutes_spent: 120 }]);
});

it('opens begun work again, as it was, when the source has it back', () => {
  const student = subscribed().changes({ minutes: 360 }).reports([1], { progress: 'done' });
  student.places(3, '03-03 09:00').waitsUntil('03-04 09:00');

  expect(syncs(student, []).goal).toMatchObject({ finished: true, minutes_spent: 120 });
  expect(syncs(student, SHEETS).goal).toMatchObject({ minutes_spent: 120, minutes_left: 240 });

  student.reportsOnGoal({ progress: 'done' });
  expect(syncs(syncs(student, []), SHEETS).goal.finished).toBe(true);
});

it('keeps work whose deadline has passed when the source drops that', () => {
  const student = subscribed().changes({ dueAt: at('03-20 17:00') });
  syncs(student.waitsUntil('03-18 09:00'), []);
  expect(goals(student).map(({ minutes_left }) => minutes_left)).toEqual([60, 60]);
});

it('keeps work with a length of its own when the subscription ends, and follows a new link', () => {
  const student = subscribed().changes({ minutes: 360, isForSimilar: false });
  syncs(student, [], { endsSubscription: true });
  expect(goals(student)).toMatchObject([{ id: 1, minutes_left: 360 }]);

  syncs(student, [sheet(1, '03-12 17:00')], { subscriptionId: 2 });
  expect(goals(student)).toMatchObject([{ minutes_left: 360, due_at: at('03-12 17:00') }]);
});

it('keeps work that a second link to the same calendar still has', () => {
  const student = syncs(subscribed(), SHEETS, { subscriptionId: 2 });
  expect(goals(syncs(student, [])).map(({ id }) => id)).toEqual([1, 2]);
});

it('does not bring back what the student deleted', () => {
  const student = syncs(subscribed().does('DeleteGoal', { goalId: 1 }), [
    sheet(1, '03-11 17:00'),
    SHEETS[1],
  ]);
  expect(goals(student).map(({ name }) => name)).toEqual(['Problem set 2']);
});

it('takes the nearest deadlines where there is not room for all, and says so', () => {
  const full = range(2, MAX_GOALS_PER_USER).flatMap((id) => [
    goalAdded(id),
    itemAdded(id, { classId: id }),
  ]);
  const student = syncs(new Student(...full), SHEETS.toReversed());
  expect([student.counts.left_out, goals(student).at(-1).name]).toEqual([1, 'Problem set 1']);
});
