// Commands for a schedule, crowded into three days of two weeks so that they often collide.
import fc from 'fast-check';
import { ImportTimetable } from '#contracts/schedule/timetable';
import { addEvent, removeEvent } from '#domain/calendar/edit-events';
import { changeCourse, removeCourse } from '#domain/courses/change-course';
import { changeLesson } from '#domain/courses/change-lesson';
import { importCourses } from '#domain/courses/import-courses';
import { happen } from '#domain/decider';
import { clearBlock, deleteBlocks } from '#domain/placements/delete-blocks';
import { moveItem, placeItem } from '#domain/placements/place-items';
import { unplaceItem } from '#domain/placements/unplace-items';
import { currentTerm } from '#domain/schedule';
import { deleteItem, deleteGoal } from '#domain/goals/delete-goal';
import { addGoal, changeGoal } from '#domain/goals/save-goal';
import { goalView } from '#domain/goals/goal-views';
import { changeTerm } from '#domain/terms/change-term';
import { openTerm, removeTerm, selectTerm } from '#domain/terms/several-terms';
import { setTermDay } from '#domain/terms/special-days';
import { addDays } from '#time/dates';
import { dateOf } from '#domain/time/grid';
import { importTimetable } from '#domain/timetables/import-timetable';

const NO_SUCH_ID = 999_999;

const oneOf = (values, { pick }) => values[pick % values.length];
const idIn = (entries, dice) => Number(oneOf(Object.keys(entries), dice) ?? NO_SUCH_ID);
const lessonIds = ({ courses }) =>
  Object.values(courses).flatMap(({ lessons }) => lessons.map(({ id }) => id));
const eventIds = (schedule) => [
  ...lessonIds(schedule),
  ...Object.values(schedule.items).map(({ eventId }) => eventId),
];

const sections = ({ first, length }) => ({ start_section: first, end_section: first + length - 1 });
const place = (dice) => ({ week: dice.week, day_of_week: dice.day, ...sections(dice) });
const dateFor = (schedule, { week, day }) => dateOf(currentTerm(schedule), week, day);
const arrangements = (dice) => [
  { start_week: 1, end_week: 2, day_of_week: dice.day, ...sections(dice) },
];

const chapters = (count) => ({
  name: 'Revision',
  startDate: '2026-03-02',
  endDate: '2026-03-15',
  entries: Array.from({ length: count }, (_, index) => ({ name: `Chapter ${index}` })),
});

function editClass(schedule, dice, now) {
  const goalId = idIn(schedule.goals, dice);
  const kept = goalView(schedule, goalId, now).items.slice(1).toReversed();
  const time = { startSection: dice.first, endSection: dice.first };
  const entries = [
    ...kept.map(({ id, content }) => ({ itemId: id, name: content })),
    { name: 'Extra', place: { date: dateFor(schedule, dice), time } },
  ];
  return changeGoal(schedule, goalId, { name: `Revision ${dice.first}`, entries }, now);
}

function addAppointment(schedule, dice, now) {
  const at = (hour) => `${dateFor(schedule, dice)}T${String(hour).padStart(2, '0')}:00:00`;
  const hour = 7 + dice.first;
  return addEvent(
    schedule,
    { title: 'Dentist', start: at(hour), end: at(hour + dice.length) },
    now,
  );
}

function importFile(schedule, dice) {
  const entry = { name: `Filed ${dice.week}`, weeks: [1, 2], location: '', day_of_week: dice.day };
  const timetable = { entries: [{ ...entry, ...sections(dice) }] };
  return importTimetable(schedule, ImportTimetable.input.parse({ timetable }));
}

function markItem(schedule, dice) {
  const [itemId, progress] = [idIn(schedule.items, dice), dice.flag ? 'done' : 'missed'];
  return happen(schedule.items[itemId] ? [{ type: 'ItemMarked', itemId, progress }] : []);
}

const keepRule = (id, { first }) =>
  happen([
    { type: 'RuleAdded', rule: { id, words: '', rule: { kind: 'avoid', sections: [first] } } },
  ]);

export const DECIDERS = {
  // Now and then a large class, which takes the stream past snapshots and checkpoints.
  addClass: (schedule, dice, now) =>
    addGoal(schedule, chapters(dice.pick % 16 === 15 ? 260 : 4), now),
  editClass,
  deleteClass: (schedule, dice) => happen(deleteGoal(schedule, idIn(schedule.goals, dice))),
  deleteItem: (schedule, dice) => happen(deleteItem(schedule, idIn(schedule.items, dice))),
  placeItem: (schedule, dice) =>
    placeItem(schedule, { task_item_id: idIn(schedule.items, dice), ...place(dice) }),
  moveItem: (schedule, dice) =>
    moveItem(schedule, { task_item_id: idIn(schedule.items, dice), ...place(dice) }),
  unplaceItem: (schedule, dice) => unplaceItem(schedule, idIn(schedule.placements, dice)),
  markItem,
  keepRule: (_schedule, dice) => keepRule(dice.week, dice),
  clearBlock: (schedule, dice) => clearBlock(schedule, oneOf(eventIds(schedule), dice)),
  deleteBlock: (schedule, dice) =>
    deleteBlocks(schedule, [
      { id: oneOf(eventIds(schedule), dice), delete_course: true, delete_embedded_task: dice.flag },
    ]),
  addCourse: (schedule, dice) =>
    importCourses(schedule, [
      { course_name: 'Ethics', is_allow_tasks: dice.flag, arrangements: arrangements(dice) },
    ]),
  importFile,
  editCourse: (schedule, dice) =>
    changeCourse(schedule, {
      course_id: idIn(schedule.courses, dice),
      is_allow_tasks: dice.flag,
      arrangements: arrangements(dice),
    }),
  deleteCourse: (schedule, dice) => removeCourse(schedule, idIn(schedule.courses, dice)),
  moveLesson: (schedule, dice) =>
    changeLesson(schedule, {
      event_id: oneOf(lessonIds(schedule), dice),
      date: dateFor(schedule, dice),
      ...sections(dice),
    }),
  addAppointment,
  deleteAppointment: (schedule, dice) =>
    removeEvent(schedule, { id: idIn(schedule.calendarEvents, dice) }),
  shiftTerm: (schedule, { flag }) =>
    changeTerm(schedule, { start_date: addDays(currentTerm(schedule).startDate, flag ? 7 : -7) }),
  setDay: (schedule, dice) =>
    setTermDay(schedule, {
      date: dateFor(schedule, dice),
      ...(dice.flag
        ? { kind: 'off' }
        : { kind: 'make_up', follows: { week: 1, day_of_week: dice.length } }),
    }),
  openTerm: (schedule) =>
    openTerm(schedule, { start_date: addDays(currentTerm(schedule).startDate, 21 * 7) }),
  selectTerm: (schedule, dice) => selectTerm(schedule, idIn(schedule.terms, dice)),
  removeTerm: (schedule, dice) => removeTerm(schedule, idIn(schedule.terms, dice)),
};

const WEIGHTS = {
  moveItem: 10,
  placeItem: 3,
  addClass: 3,
  addCourse: 4,
  undo: 7,
  redo: 4,
  undoChosen: 3,
};
const between = (min, max) => fc.noBias(fc.integer({ min, max }));

const kinds = [...Object.keys(DECIDERS), 'undo', 'redo', 'undoChosen'];

export const randomCommand = fc.record({
  kind: fc.oneof(
    ...kinds.map((kind) => ({ arbitrary: fc.constant(kind), weight: WEIGHTS[kind] ?? 1 })),
  ),
  actor: fc.oneof(
    { arbitrary: fc.constantFrom('user', 'agent'), weight: 6 },
    { arbitrary: fc.constant('subscription'), weight: 1 },
  ),
  pick: between(0, 1000),
  week: between(1, 2),
  day: between(1, 3),
  first: between(1, 5),
  length: between(1, 3),
  flag: fc.boolean(),
});
