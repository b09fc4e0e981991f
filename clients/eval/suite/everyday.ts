import { ECONOMICS, HISTORY, PIANO, REPORT, SHIFT, STATISTICS_EXAM } from '../fixture';
import { mayReplan, never, onDate } from '../plan-expectations';
import { adds, addsEvent, mayChange, removes, sets, startsAt } from '../record-expectations';
import type { Expectation } from '../grade';
import { arrange, call, type Call, type Scenarios } from '../scenario';
import type { State } from '../state';

type StoredGoal = NonNullable<ReturnType<State['class']['get']>>;

const work = (entry: object): Call[] => [call('set_work', { work: [entry] })];
const events = (entry: object): Call[] => [call('set_events', { events: [entry] })];
const lesson = (entry: object): Call[] => [call('set_timetable', { lessons: [entry] })];
const progress = (entry: object): Call[] => [call('log_progress', { entries: [entry] })];

/** Each given field starts as given, so that a date stands for any time on it. */
const has =
  (fields: Partial<StoredGoal>) =>
  (goal: StoredGoal): boolean =>
    Object.entries(fields).every(([field, wanted]) => {
      const value = goal[field as keyof StoredGoal];
      return typeof wanted === 'string' ? String(value).startsWith(wanted) : value === wanted;
    });

const addsGoal = (name: RegExp, fields: Partial<StoredGoal>): Expectation[] => [
  adds('class', (goal) => name.test(goal.name) && has(fields)(goal)),
  mayReplan,
];
const changesGoal = (id: number, fields: Partial<StoredGoal>): Expectation[] => [
  sets('class', id, has(fields)),
  mayReplan,
];
const lessonOn = (date: string): Expectation[] => [
  removes('lesson', (one) => one.date === date),
  mayReplan,
];

/** Deadlines, habits, exams, shifts and bad days. */
export const EVERYDAY: Scenarios = {
  assignment: {
    en: 'Marketing slides are due next Thursday at 5pm, about 3 hours of work.',
    zh: '市场营销的幻灯片下周四下午5点交，大约要3小时。',
    expected: addsGoal(/slides|幻灯片/i, { minutesLeft: 180, due: '2027-03-18T17:00' }),
    solution: work({ name: 'Slides', kind: 'assignment', minutes: 180, due: '2027-03-18T17:00' }),
  },
  'terse-assignment': {
    en: 'french translation, 50 min, due mar 15',
    zh: '法语翻译 50分钟 3月15号截止',
    expected: addsGoal(/translation|翻译/i, { minutesLeft: 50, due: '2027-03-15' }),
    solution: work({ name: 'Translation', kind: 'assignment', minutes: 50, due: '2027-03-15' }),
  },
  'weekly-assignment': {
    en: 'I have a coding exercise due every Tuesday at noon. Each takes 2 hours.',
    zh: '编程练习每周二中午12点交，每次要2小时。',
    expected: addsGoal(/exercise|练习/i, { kind: 'assignment', repeat: 'FREQ=WEEKLY' }),
    solution: work({
      name: 'Exercise',
      kind: 'assignment',
      minutes: 120,
      due: '2027-03-16T12:00',
      repeat: 'FREQ=WEEKLY',
    }),
  },
  habit: {
    en: 'I want to do 20 minutes of German vocabulary every day.',
    zh: '我想每天背20分钟德语单词。',
    expected: addsGoal(/vocab|单词/i, { kind: 'habit', repeat: 'FREQ=DAILY' }),
    solution: work({ name: 'Vocabulary', kind: 'habit', minutes: 20, repeat: 'FREQ=DAILY' }),
  },
  exam: {
    en: 'My biology exam is on 14 April at 9am. I need 6 hours of revision.',
    zh: '4月14号上午9点考生物，需要复习6小时。',
    expected: [
      ...addsGoal(/biology|生物/i, { kind: 'exam', due: '2027-04-14T09:00' }),
      adds('event'),
    ],
    solution: work({ name: 'Biology', kind: 'exam', minutes: 360, due: '2027-04-14T09:00' }),
  },
  extension: {
    en: 'The field report deadline was extended to 22 March at 6pm.',
    zh: '调研报告延期到3月22号下午6点。',
    expected: changesGoal(REPORT, { due: '2027-03-22T18:00' }),
    solution: work({ id: REPORT, due: '2027-03-22T18:00' }),
  },
  'exam-moved': {
    en: 'The statistics exam has moved to 2 April, same time.',
    zh: '统计学考试改到4月2号，时间不变。',
    expected: [
      ...changesGoal(STATISTICS_EXAM, { due: '2027-04-02T10:00' }),
      mayChange('event', ({ title }) => /statistics|统计/i.test(title)),
    ],
    solution: work({ id: STATISTICS_EXAM, due: '2027-04-02T10:00' }),
  },
  priority: {
    en: 'The field report is the most important thing right now.',
    zh: '调研报告现在最要紧。',
    expected: changesGoal(REPORT, { priority: 'high' }),
    solution: work({ id: REPORT, priority: 'high' }),
  },
  'give-up': {
    en: 'I am giving up piano practice. Delete it.',
    zh: '练琴不坚持了，删掉。',
    expected: [removes('class', (_goal, id) => id === PIANO), mayReplan],
    solution: work({ id: PIANO, delete: true }),
  },
  finished: {
    en: 'Finished the field report!',
    zh: '调研报告已经写好了！',
    expected: changesGoal(REPORT, { minutesLeft: 0 }),
    solution: progress({ task_class_id: REPORT, progress: 'done' }),
  },
  worked: {
    en: 'I just spent 45 minutes on the field report.',
    zh: '刚才做了45分钟调研报告。',
    expected: changesGoal(REPORT, { minutesLeft: 195 }),
    solution: progress({ task_class_id: REPORT, minutes_spent: 45 }),
  },
  overrun: {
    en: 'The field report needs another 2 hours on top of what I planned.',
    zh: '调研报告比原计划还要多花2小时。',
    expected: changesGoal(REPORT, { minutesLeft: 360 }),
    solution: progress({ task_class_id: REPORT, minutes_left: 360 }),
  },
  appointment: {
    en: 'Football on Sunday from 2pm to 4pm.',
    zh: '周日下午2点到4点踢球。',
    expected: [addsEvent(/football|踢球/i, '2027-03-14T14:00'), mayReplan],
    solution: events({ title: 'Football', start: '2027-03-14T14:00', end: '2027-03-14T16:00' }),
  },
  'weekly-event': {
    en: 'Choir is every Thursday 7-9pm.',
    zh: '每周四晚上7点到9点合唱团排练。',
    expected: [
      addsEvent(/choir|合唱/i, '2027-03-11T19:00', ({ rrule }) => /WEEKLY/.test(rrule ?? '')),
      mayReplan,
    ],
    solution: events({
      title: 'Choir',
      start: '2027-03-11T19:00',
      end: '2027-03-11T21:00',
      repeat: 'FREQ=WEEKLY',
    }),
  },
  'shift-moved': {
    en: 'My cafe shift was moved to 1pm.',
    zh: '咖啡店值班改到下午1点。',
    expected: [sets('event', SHIFT, startsAt('2027-03-20T13:00')), mayReplan],
    solution: events({ id: SHIFT, start: '2027-03-20T13:00' }),
  },
  'lesson-off': {
    en: 'No History next Tuesday, the lecturer is away.',
    zh: '下周二的近代史不上了，老师出差。',
    expected: lessonOn('2027-03-16'),
    solution: lesson({ course_id: HISTORY, date: '2027-03-16', cancel: true }),
  },
  'lesson-room': {
    en: "Tomorrow's Economics is in room B204.",
    zh: '明天的经济学换到B204上。',
    expected: [
      {
        ...mayChange('lesson', ({ date }) => date === '2027-03-11'),
        unmet: ({ after }) =>
          [...after.lesson.values()].some(({ room }) => /B204/i.test(room))
            ? []
            : ['no room changed'],
      },
    ],
    solution: lesson({ course_id: ECONOMICS, date: '2027-03-11', room: 'B204' }),
  },
  holiday: {
    en: 'We have no classes from 5 April to 6 April, it is a holiday.',
    zh: '4月5号到6号放假。',
    expected: [...lessonOn('2027-04-05'), ...lessonOn('2027-04-06')],
    solution: [call('set_timetable', { days_off: [{ from: '2027-04-05', to: '2027-04-06' }] })],
  },
  'daily-limit': {
    en: 'I cannot study more than 5 hours a day.',
    zh: '我每天最多只能学5小时。',
    expected: [sets('settings', 0, (all) => all.max_minutes_per_day === 300), mayReplan],
    solution: [call('set_study', { max_minutes_per_day: 300 })],
  },
  ill: {
    en: 'I have the flu and cannot do anything tomorrow.',
    zh: '我感冒了，明天什么也做不了。',
    expected: [never(onDate('2027-03-11')), mayReplan],
    solution: [arrange({ kind: 'avoid', dates: ['2027-03-11'] })],
  },
};
