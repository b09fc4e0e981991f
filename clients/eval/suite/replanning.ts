import { CALCULUS, ESSAY, OPTICS, PHYSICS, SERIES } from '../fixture';
import {
  always,
  at,
  both,
  by,
  daysApart,
  inWeek,
  isItem,
  never,
  not,
  ofClass,
  on,
  onDate,
  perDay,
  sameWeeks,
  staysPut,
  touching,
  within,
} from '../plan-expectations';
import { arrange, call, EVENING, FRI, MORNING, SAT, type Scenarios, SUN, WED } from '../scenario';

/** One wish about a plan that is already in the calendar. */
export const REPLANNING: Scenarios = {
  weekends: {
    en: 'I want my weekends free.',
    zh: '周末我不想学习，都挪走吧。',
    expected: [never(on(SAT, SUN))],
    solution: [arrange({ kind: 'avoid', days_of_week: [SAT, SUN] })],
  },
  'weekends-same-week': {
    en: 'Move weekend sessions to Monday to Friday of the same week. Nothing may change weeks.',
    zh: '把周末的任务挪到各自那周的周一到周五，不要跨周。',
    expected: [never(on(SAT, SUN)), sameWeeks],
    solution: [arrange({ kind: 'avoid', days_of_week: [SAT, SUN] }, { kind: 'same_week' })],
  },
  evenings: {
    en: 'No studying in the evening, please.',
    zh: '晚上别给我安排学习。',
    expected: [never(touching(9, 12))],
    solution: [arrange({ kind: 'avoid', sections: EVENING })],
  },
  'first-sections': {
    en: "I can't get up for sections 1 and 2. Move whatever is there.",
    zh: '早八起不来，一二节的都换个时间。',
    expected: [never(touching(1, 2))],
    solution: [arrange({ kind: 'avoid', sections: [1, 2] })],
  },
  wednesdays: {
    en: "I've got a job on Wednesdays now, so clear them.",
    zh: '我周三要去兼职，把周三空出来。',
    expected: [never(on(WED))],
    solution: [arrange({ kind: 'avoid', days_of_week: [WED] })],
  },
  'friday-nights': {
    en: 'Keep Friday evenings free.',
    zh: '周五晚上留给我自己。',
    expected: [never(both(on(FRI), touching(9, 12)))],
    solution: [arrange({ kind: 'avoid', days_of_week: [FRI], sections: EVENING })],
  },
  tomorrow: {
    en: "I'm out all day tomorrow. Reschedule what I had.",
    zh: '明天一整天有事，明天的任务改到别的时间。',
    expected: [never(onDate('2027-03-11'))],
    solution: [arrange({ kind: 'avoid', dates: ['2027-03-11'] })],
  },
  trip: {
    en: "I'm away from 15 to 17 March inclusive. Work around it.",
    zh: '3月15号到17号我不在学校，这三天避开。',
    expected: [never(onDate('2027-03-15', '2027-03-16', '2027-03-17'))],
    solution: [arrange({ kind: 'avoid', dates: ['2027-03-15', '2027-03-16', '2027-03-17'] })],
  },
  'week-four': {
    en: 'Week 4 is for exams, so get all study sessions out of it.',
    zh: '第四周要考试，那周不要有任务。',
    expected: [never(inWeek(4))],
    solution: [arrange({ kind: 'avoid', weeks: [4] })],
  },
  'class-in-mornings': {
    en: 'Physics should only ever be in the morning.',
    zh: '物理只放在上午。',
    expected: [always(within(1, 4), ofClass(PHYSICS))],
    solution: [arrange({ kind: 'only', sections: MORNING, task_class_ids: [PHYSICS] })],
  },
  'daily-limit': {
    en: 'Three sessions in one day is too much. Two at most.',
    zh: '一天三个太累了，每天最多两个。',
    expected: [perDay(2)],
    solution: [arrange({ kind: 'daily_limit', max_items: 2 })],
  },
  gaps: {
    en: 'Put my essay sessions at least three days apart.',
    zh: '论文的几次任务，日期至少相差三天。',
    expected: [daysApart(3, ofClass(ESSAY))],
    solution: [arrange({ kind: 'min_gap', days: 3, task_class_ids: [ESSAY] })],
  },
  'earlier-deadline': {
    en: 'The essay is due sooner than I thought. The last session must be on 20 March or earlier.',
    zh: '论文提前交了，最晚3月20号当天得写完。',
    expected: [always(by('2027-03-20'), ofClass(ESSAY))],
    solution: [arrange({ kind: 'between', to: '2027-03-20', task_class_ids: [ESSAY] })],
  },
  'all-but-one-class': {
    en: "Take everything off the evenings, except calculus: don't touch that.",
    zh: '晚上的都挪走，不过高数别动。',
    expected: [never(both(touching(9, 12), not(ofClass(CALCULUS)))), staysPut(ofClass(CALCULUS))],
    solution: [arrange({ kind: 'avoid', sections: EVENING, task_class_ids: [PHYSICS, ESSAY] })],
  },
  'one-item': {
    en: 'Move Optics to Thursday 18 March, sections 7-8.',
    zh: '把光学挪到3月18号周四的7、8节。',
    expected: [at(OPTICS, '2027-03-18', 7), staysPut(not(isItem(OPTICS)))],
    solution: [call('move', { task_id: OPTICS, new_day: 11, new_slot_start: 7 })],
  },
  swap: {
    en: 'Swap Optics and Series.',
    zh: '光学和级数换一下位置。',
    expected: [at(OPTICS, '2027-03-17', 9), at(SERIES, '2027-03-17', 5)],
    solution: [call('swap', { task_a: OPTICS, task_b: SERIES })],
  },
  'three-wishes': {
    en: 'No Sundays, nothing in sections 11-12, and only one session per day.',
    zh: '周日不排，11、12节不排，另外每天只排一个。',
    expected: [never(on(SUN)), never(touching(11, 12)), perDay(1)],
    solution: [
      arrange(
        { kind: 'avoid', days_of_week: [SUN] },
        { kind: 'avoid', sections: [11, 12] },
        { kind: 'daily_limit', max_items: 1 },
      ),
    ],
  },
};
