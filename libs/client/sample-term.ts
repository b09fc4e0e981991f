import type { CourseInput } from '#contracts/schedule/course';
import type { GoalInput } from '#contracts/schedule/goal-calls';
import type { LocalDate } from '#contracts/values';

type Language = 'zh' | 'en';
type Words = Record<Language, string>;
type Meeting = [dayOfWeek: number, startSection: number, endSection: number];

const DAY_MS = 86_400_000;
const TERM_WEEKS = 18;
const TEACHING_WEEKS = 16;
const REVISION_DAYS = 21;

const COURSES: { name: Words; room: string; meetings: Meeting[]; allowsStudy?: boolean }[] = [
  {
    name: { zh: '概率论与数理统计', en: 'Probability and Statistics' },
    room: '3205',
    meetings: [
      [1, 1, 2],
      [3, 3, 4],
    ],
  },
  {
    name: { zh: '离散数学', en: 'Discrete Mathematics' },
    room: '4107',
    meetings: [
      [2, 3, 4],
      [4, 1, 2],
    ],
  },
  {
    name: { zh: '数字电路', en: 'Digital Circuits' },
    room: '2314',
    meetings: [
      [1, 5, 6],
      [5, 3, 4],
    ],
  },
  { name: { zh: '大学英语', en: 'Academic Writing' }, room: '5402', meetings: [[2, 5, 6]] },
  { name: { zh: '数字电路实验', en: 'Circuits Lab' }, room: 'B512', meetings: [[4, 5, 8]] },
  {
    name: { zh: '通识讲座', en: 'Guest Lectures' },
    room: '3101',
    meetings: [[3, 7, 8]],
    allowsStudy: true,
  },
];

const REVISION: Record<Language, Record<string, string[]>> = {
  zh: {
    复习概率论: [
      '随机事件',
      '条件概率',
      '随机变量',
      '期望与方差',
      '大数定律',
      '参数估计',
      '假设检验',
      '概率论真题',
    ],
    复习离散数学: ['命题逻辑', '谓词逻辑', '集合与关系', '函数', '图', '树', '离散真题'],
    复习数字电路: ['数制与编码', '逻辑代数', '组合电路', '触发器', '时序电路', '数电真题'],
  },
  en: {
    Probability: [
      'Events',
      'Bayes’ rule',
      'Random variables',
      'Variance',
      'Limit theorems',
      'Estimation',
      'Hypothesis tests',
      'Probability papers',
    ],
    'Discrete maths': [
      'Propositions',
      'Predicates',
      'Relations',
      'Functions',
      'Graphs',
      'Trees',
      'Discrete papers',
    ],
    Circuits: [
      'Number systems',
      'Boolean algebra',
      'Logic gates',
      'Flip-flops',
      'Counters',
      'Circuits papers',
    ],
  },
};

/** The bodies for `PUT /term`, `POST /course/import` and `POST /task-class/add`. */
export interface SampleTerm {
  term: { start_date: LocalDate; weeks: number };
  courses: CourseInput[];
  goals: GoalInput[];
}

/** An invented term that began this week, with three weeks of revision from next Monday. */
export function sampleTerm(today: LocalDate, language: Language): SampleTerm {
  const monday = Date.parse(today) - ((new Date(today).getUTCDay() + 6) % 7) * DAY_MS;
  const dateOfDay = (day: number): LocalDate =>
    new Date(monday + day * DAY_MS).toISOString().slice(0, 10);

  return {
    term: { start_date: dateOfDay(0), weeks: TERM_WEEKS },
    courses: COURSES.map(({ name, room, meetings, allowsStudy = false }) => ({
      course_name: name[language],
      location: room,
      is_allow_tasks: allowsStudy,
      arrangements: meetings.map(([day_of_week, start_section, end_section]) => ({
        start_week: 1,
        end_week: TEACHING_WEEKS,
        day_of_week,
        start_section,
        end_section,
      })),
    })),
    goals: Object.entries(REVISION[language]).map(([name, chapters]) => ({
      name,
      mode: 'auto',
      start_date: dateOfDay(7),
      end_date: dateOfDay(6 + REVISION_DAYS),
      config: { total_slots: 2 * chapters.length, strategy: 'steady', allow_filler_course: true },
      items: chapters.map((content) => ({ content })),
    })),
  };
}
