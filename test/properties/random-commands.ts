// Commands for a schedule, crowded into two weekends and their Mondays so that they often collide.
// New York's clocks go forward on the first of those Sundays.
import fc from 'fast-check';
import { decideAll } from '#domain/decide';
import { viewOfGoal } from '#domain/goals/goal-views';
import { currentTerm } from '#domain/schedule';
import { importTimetable } from '#domain/timetables/import-timetable';
import { addDays } from '#time/dates';
import { clockTimeOf } from '#time/span';
import { clearingBlock, deletingBlocks } from '../../services/schedule/wire/blocks';

const NO_SUCH_ID = 999_999;
const ZONES = ['America/New_York', 'Europe/London', 'Asia/Kathmandu'];

const oneOf = (values, { pick }) => values[pick % values.length];
const idIn = (entries, dice) => Number(oneOf(Object.keys(entries), dice) ?? NO_SUCH_ID);
const lessonIds = ({ courses }) =>
  Object.values(courses).flatMap(({ lessons }) => lessons.map(({ id }) => id));
const blockIds = (schedule) => [
  ...lessonIds(schedule),
  ...Object.values(schedule.items).map(({ eventId }) => eventId),
];

const dateOf = ({ week, day }) => addDays('2026-03-07', (week - 1) * 7 + day - 1);
const dayOfWeek = ({ day }) => ((day + 4) % 7) + 1;
/** Mostly among the first sections, and otherwise around midnight. */
const startOf = ({ minute, pick }) => (pick % 4 === 0 ? 22 * 60 : 8 * 60) + minute;
const sections = ({ first, length }) => ({ startSection: first, endSection: first + length - 1 });
const clockTimes = (dice) => ({
  startTime: clockTimeOf(startOf(dice)),
  endTime: clockTimeOf(startOf(dice) + dice.length * 37),
});
const timeOf = (dice) => (dice.byClock ? clockTimes(dice) : sections(dice));
const patterns = (dice) => [{ weeks: [1, 2, 3], dayOfWeek: dayOfWeek(dice), time: timeOf(dice) }];

const bells = ({ minute, length }, count) =>
  Array.from({ length: count }, (_, index) => 420 + (minute % 90) + index * (40 + length * 10)).map(
    (start) => ({
      start: clockTimeOf(start),
      end: clockTimeOf(start + 35 + length * 5),
    }),
  );

const chapters = (count, { byClock }) => ({
  name: 'Revision',
  startDate: '2026-03-02',
  endDate: '2026-04-30',
  entries: Array.from({ length: count }, (_, index) => ({
    name: `Chapter ${index}`,
    minutes: byClock ? 50 : undefined,
  })),
});

function editGoal(schedule, dice, now) {
  const goalId = idIn(schedule.goals, dice);
  const kept = viewOfGoal(schedule, goalId, now).items.slice(1).toReversed();
  const entries = [
    ...kept.map(({ id, content }) => ({ itemId: id, name: content })),
    { name: 'Extra', place: { date: dateOf(dice), time: timeOf(dice) } },
  ];
  return { type: 'ChangeGoal', goalId, changes: { name: `Revision ${dice.first}`, entries } };
}

function eventTimes(dice) {
  const at = (minute) =>
    new Date(Date.parse(dateOf(dice)) + minute * 60_000).toISOString().slice(0, 19);
  return { start: at(startOf(dice)), end: at(startOf(dice) + dice.length * 23) };
}

const changeTerm = (changes, more = {}) => ({ type: 'ChangeTerm', changes, ...more });

const COMMANDS = {
  // Now and then a large goal, which takes the stream past snapshots and checkpoints.
  addGoal: (_schedule, dice) => ({
    type: 'AddGoal',
    goal: chapters(dice.pick % 16 === 15 ? 260 : 4, dice),
  }),
  editGoal,
  deleteGoal: ({ goals }, dice) => ({ type: 'DeleteGoal', goalId: idIn(goals, dice) }),
  deleteItem: ({ items }, dice) => ({ type: 'DeleteItem', itemId: idIn(items, dice) }),
  moveItem: ({ items }, dice) => ({
    type: 'MoveItem',
    itemId: idIn(items, dice),
    date: dateOf(dice),
    time: timeOf(dice),
  }),
  unplaceItem: ({ placements }, dice) => ({ type: 'UnplaceItem', itemId: idIn(placements, dice) }),
  markItem: ({ placements }, dice) => ({
    type: 'ReportOnItems',
    itemIds: [idIn(placements, dice)],
    progress: ['done', 'missed', 'open'][dice.length - 1],
  }),
  clearBlock: (schedule, dice) => clearingBlock(schedule, oneOf(blockIds(schedule), dice)),
  deleteBlock: (schedule, dice) =>
    deletingBlocks(schedule, [
      { id: oneOf(blockIds(schedule), dice), delete_course: true, delete_embedded_task: dice.flag },
    ]),
  addCourse: (_schedule, dice) => ({
    type: 'AddCourses',
    courses: [{ name: 'Ethics', embeddable: dice.flag, location: '', patterns: patterns(dice) }],
  }),
  editCourse: ({ courses }, dice) => ({
    type: 'ChangeCourse',
    courseId: idIn(courses, dice),
    embeddable: dice.flag,
    patterns: patterns(dice),
  }),
  deleteCourse: ({ courses }, dice) => ({
    type: 'RemoveCourse',
    courseId: idIn(courses, dice),
    keepPast: dice.flag,
  }),
  moveLesson: (schedule, dice) => ({
    type: 'ChangeLesson',
    lessonId: oneOf(lessonIds(schedule), dice),
    date: dateOf(dice),
    time: timeOf(dice),
  }),
  addEvent: (_schedule, dice) => ({
    type: 'AddEvent',
    fields: {
      title: 'Shift',
      ...eventTimes(dice),
      timeZone: dice.byClock ? 'Europe/London' : undefined,
      rrule: dice.flag ? 'FREQ=DAILY;COUNT=9' : undefined,
    },
  }),
  moveEvent: ({ calendarEvents }, dice) => ({
    type: 'ChangeEvent',
    eventId: idIn(calendarEvents, dice),
    changes: eventTimes(dice),
  }),
  deleteEvent: ({ calendarEvents }, dice) => ({
    type: 'RemoveEvent',
    eventId: idIn(calendarEvents, dice),
  }),
  changeBells: (_schedule, dice) =>
    changeTerm({ sections: bells(dice, dice.flag ? 12 : 6), otherBells: [] }),
  rewriteBells: (_schedule, dice) =>
    changeTerm({ sections: bells(dice, 12), otherBells: [] }, { rewritePast: true }),
  addOtherBells: (schedule, dice) =>
    changeTerm({
      otherBells: [
        {
          from: dateOf(dice),
          to: '2026-03-15',
          sections: bells(dice, currentTerm(schedule).sections.length),
        },
      ],
    }),
  changeZone: (_schedule, dice) => changeTerm({ timeZone: oneOf(ZONES, dice) }),
  shiftTerm: (_schedule, { pick }) => changeTerm({ startDate: addDays('2026-02-23', pick % 16) }),
  resizeTerm: (_schedule, { flag, length }) => changeTerm({ weeks: flag ? 20 : length }),
  setDay: (_schedule, dice) => ({
    type: 'SetDays',
    dates: [dateOf(dice)],
    as: dice.flag ? 'off' : { week: 2, dayOfWeek: dayOfWeek({ day: dice.length }) },
  }),
  openTerm: (schedule, dice) => ({
    type: 'OpenTerm',
    changes: {
      startDate: addDays(currentTerm(schedule).startDate, currentTerm(schedule).weeks * 7),
      sections: bells(dice, 8),
    },
  }),
  selectTerm: ({ terms }, dice) => ({ type: 'SelectTerm', termId: idIn(terms, dice) }),
  removeTerm: ({ terms }, dice) => ({ type: 'RemoveTerm', termId: idIn(terms, dice) }),
};

function importFile(schedule, dice, now) {
  const { startSection: start_section, endSection: end_section } = sections(dice);
  const entry = {
    name: `Filed ${dice.week}`,
    weeks: [1, 2],
    location: '',
    day_of_week: dayOfWeek(dice),
  };
  const timetable = { courses: [{ ...entry, start_section, end_section, by_clock: false }] };
  return importTimetable(
    schedule,
    { timetable, mode: 'update', keepsEdits: true, language: 'en' },
    now,
  ).events;
}

const deciding = (commandsOf) => (schedule, dice, now) =>
  decideAll(schedule, [commandsOf(schedule, dice, now)].flat(), now);

/** Each gives the events of its command. */
export const DECIDERS = {
  ...Object.fromEntries(
    Object.entries(COMMANDS).map(([kind, commandsOf]) => [kind, deciding(commandsOf)]),
  ),
  importFile,
};

const WEIGHTS = {
  moveItem: 16,
  addGoal: 3,
  addCourse: 4,
  addEvent: 2,
  markItem: 3,
  changeBells: 2,
  changeZone: 2,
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
  minute: between(0, 240),
  flag: fc.boolean(),
  byClock: fc.boolean(),
});
