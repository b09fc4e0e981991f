// Three invented students with a term of real work each. Times are local minutes; the seed varies sizes and days.
import { scheduleCatalog } from '../../dist/contracts/schedule/events.js';
import { range } from '../../dist/libs/collections.js';
import { decide } from '../../dist/libs/domain/decide.js';
import { afterEvents } from '../../dist/libs/domain/evolve.js';
import { EMPTY_SCHEDULE } from '../../dist/libs/domain/schedule.js';
import { defaultTerm } from '../../dist/libs/domain/terms/default-term.js';
import { addDays } from '../../dist/libs/time/dates.js';
import { DAY_MINUTES as DAY, instantOfMinute, minuteOn } from '../../dist/libs/time/span.js';

export const START = '2027-03-01';
export const WEEKS = 16;
const RRULE_DAYS = ['MO', 'TU', 'WE', 'TH', 'FR', 'SA', 'SU'];

const at = (week, weekday, time) => minuteOn(addDays(START, (week - 1) * 7 + weekday - 1), time);
const hours = (...spans) => spans.map((span) => ({ start: span.slice(0, 5), end: span.slice(6) }));

export function dice(seed) {
  let state = seed * 7919 + 13;
  return (choices) => choices[((state = (state * 48271) % 2147483647) >> 4) % choices.length];
}

const topics = (pick, name, count, lengths) =>
  range(1, count).map((number) => ({ name: `${name} topic ${number}`, minutes: pick(lengths) }));

/** `rounds` deadlines, `everyWeeks` apart, each opening `leadDays` before. */
const assignment = (name, minutes, due, leadDays, rounds = 1, everyWeeks = 1) => ({
  name,
  kind: 'assignment',
  minutes,
  due,
  opens: due - leadDays * DAY,
  rounds,
  everyWeeks,
});

function engineer(pick) {
  const courses = [
    ['电路', [1, 3], '08:00', '09:40'],
    ['概率论', [2, 4], '10:15', '11:55'],
    ['大学物理', [1, 5], '14:00', '15:40'],
    ['数字电路', [2, 5], '08:00', '09:40'],
    ['英语', [4], '14:00', '15:40'],
    ['物理实验', [3], '14:00', '17:00'],
  ];
  const examined = courses.slice(0, 4);
  return {
    name: 'engineer',
    zone: 'Asia/Shanghai',
    courses,
    events: [],
    settings: {
      hours: hours('08:00-12:00', '14:00-18:00', '19:00-22:30'),
      maxMinutesPerDay: 300,
      maxSessionMinutes: 120,
      breakMinutes: 10,
      travelMinutes: 10,
    },
    goals: [
      ...examined.map(([name, days, start]) =>
        assignment(`${name}作业`, pick([60, 90, 120]), at(2, days[0], start), 6, 13),
      ),
      assignment('实验报告', pick([150, 180]), at(3, 3, '14:00'), 6, 6, 2),
      { name: '六级单词', kind: 'habit', minutes: 30, from: START, to: addDays(START, 96) },
      ...examined.map(([name], index) => ({
        name: `${name}期末`,
        kind: 'exam',
        due: at(16, index + 1, '09:00'),
        length: 120,
        topics: topics(pick, name, 8, [60, 90, 120]),
      })),
    ],
  };
}

function undergraduate(pick) {
  const shift = (week, weekday, from, to) => ({
    title: 'Shift',
    start: at(week, weekday, from),
    end: at(week, weekday, to),
  });
  return {
    name: 'undergraduate',
    zone: 'America/Chicago',
    courses: [
      ['Chemistry', [1, 3, 5], '09:05', '09:55'],
      ['Calculus', [1, 3, 5], '10:10', '11:00'],
      ['Psychology', [2, 4], '12:30', '13:45'],
      ['History', [1, 3], '14:30', '15:45'],
      ['Chemistry lab', [4], '14:00', '16:50'],
    ],
    events: range(1, WEEKS).flatMap((week) => [
      shift(week, pick([1, 2, 3]), '17:00', '22:00'),
      shift(week, pick([6, 7]), '10:00', '18:00'),
    ]),
    settings: {
      hours: hours('09:30-12:00', '12:45-18:00', '19:00-23:00'),
      maxMinutesPerDay: 270,
      maxSessionMinutes: 90,
      breakMinutes: 15,
      travelMinutes: 30,
    },
    goals: [
      assignment('Problem set', pick([165, 180, 200]), at(2, 3, '09:00'), 6, 13),
      assignment('Discussion post', 25, at(1, 7, '23:59'), 4, 15),
      assignment('Reading', pick([45, 70]), at(2, 2, '12:30'), 4, 14),
      assignment('History essay', 720, at(pick([5, 6]), 5, '23:59'), 18),
      assignment('Term paper', pick([900, 1200]), at(14, 1, '17:00'), 30),
      {
        name: 'Chemistry midterm',
        kind: 'exam',
        due: at(8, 3, '19:00'),
        length: 90,
        topics: topics(pick, 'Chemistry', 6, [50, 75, 90]),
      },
      {
        name: 'Calculus final',
        kind: 'exam',
        due: at(16, 4, '08:00'),
        length: 180,
        topics: topics(pick, 'Calculus', 10, [45, 60, 80]),
      },
    ],
  };
}

function candidate(pick) {
  return {
    name: 'candidate',
    zone: 'Europe/London',
    courses: [],
    events: range(2, 13).map((week) => ({
      title: 'Mock exam',
      start: at(week, 6, '09:00'),
      end: at(week, 6, '13:00'),
    })),
    settings: {
      hours: hours('08:30-12:30', '13:30-18:30').map((span) => ({
        ...span,
        daysOfWeek: range(1, 6),
      })),
      maxMinutesPerDay: 390,
      maxSessionMinutes: 100,
      breakMinutes: 10,
      travelMinutes: 45,
    },
    goals: [
      {
        name: 'Licensing exam',
        kind: 'exam',
        due: at(15, 1, '09:00'),
        length: 360,
        topics: topics(pick, 'Law', 120, [20, 30, 45, 45, 60, 60, 90, 120, 180]),
      },
      {
        name: 'Practice questions',
        kind: 'habit',
        minutes: 40,
        from: START,
        to: addDays(START, 97),
        weekdays: range(1, 5),
      },
    ],
  };
}

export const students = (seed) =>
  [engineer, undergraduate, candidate].map((make) => make(dice(seed)));

/** A student's schedule and clock, with no service around them. */
export class Life {
  /** The events of each command so far, and the schedule after it. */
  history = [];

  constructor(zone) {
    this.zone = zone;
    this.waitsUntil(minuteOn(START, '06:00'));
    const term = { ...defaultTerm(this.now, zone), startDate: START, weeks: WEEKS };
    this.schedule = afterEvents(EMPTY_SCHEDULE, [{ type: 'TermOpened', term }]);
  }

  instantAt(minute) {
    return instantOfMinute(minute, this.zone).toISOString();
  }

  waitsUntil(minute) {
    this.minute = minute;
    this.now = new Date(this.instantAt(minute));
  }

  does(command) {
    const events = decide(this.schedule, command, this.now).map((event) =>
      scheduleCatalog.check(event),
    );
    this.schedule = afterEvents(this.schedule, events);
    this.history.push({ events, time: this.now, after: this.schedule });
  }

  addsEvent({ title, start, end }) {
    this.does({
      type: 'AddEvent',
      fields: { title, start: this.instantAt(start), end: this.instantAt(end) },
    });
  }
}

function specOf({ name, kind, minutes, ...goal }, life) {
  if (kind === 'exam') {
    return {
      name,
      kind,
      dueAt: life.instantAt(goal.due),
      examMinutes: goal.length,
      entries: goal.topics,
    };
  }
  if (kind === 'habit') {
    const days = goal.weekdays?.map((day) => RRULE_DAYS[day - 1]);
    const repeat = days ? `FREQ=WEEKLY;BYDAY=${days}` : 'FREQ=DAILY';
    return { name, kind, minutes, startDate: goal.from, endDate: goal.to, repeat };
  }
  const repeat =
    goal.rounds > 1 ? `FREQ=WEEKLY;INTERVAL=${goal.everyWeeks};COUNT=${goal.rounds}` : undefined;
  return {
    name,
    kind,
    minutes,
    dueAt: life.instantAt(goal.due),
    notBefore: life.instantAt(goal.opens),
    repeat,
  };
}

/** The student's life on the term's first morning, with everything entered and nothing planned. */
export function enrolled({ zone, courses, events, settings, goals }) {
  const life = new Life(zone);
  const courseOf = ([name, days, startTime, endTime]) => ({
    name,
    embeddable: false,
    location: '',
    patterns: days.map((dayOfWeek) => ({
      dayOfWeek,
      weeks: range(1, WEEKS - 1),
      time: { startTime, endTime },
    })),
  });
  life.does({ type: 'AddCourses', courses: courses.map(courseOf) });
  for (const event of events) life.addsEvent(event);
  life.does({ type: 'ChangeSettings', changes: settings });
  for (const goal of goals) life.does({ type: 'AddGoal', goal: specOf(goal, life) });
  return life;
}
