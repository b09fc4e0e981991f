import type { Language } from '#contracts/language';
import type { GoalInput } from '#contracts/schedule/goal-calls';
import type { LocalDate } from '#contracts/values';
import type { TermwiseClient } from './client';

type Words = Record<Language, string>;
type Meeting = [dayOfWeek: number, startTime: string, endTime: string];

const DAY_MS = 86_400_000;
const TERM_WEEKS = 18;
const TEACHING_WEEKS = 16;

const COURSES = {
  probability: {
    zh: '概率论与数理统计',
    en: 'Probability and Statistics',
    room: '3205',
    meetings: [
      [1, '08:00', '09:40'],
      [3, '10:15', '11:55'],
    ],
  },
  discrete: {
    zh: '离散数学',
    en: 'Discrete Mathematics',
    room: '4107',
    meetings: [
      [2, '10:15', '11:55'],
      [4, '08:00', '09:40'],
    ],
  },
  circuits: {
    zh: '数字电路',
    en: 'Digital Circuits',
    room: '2314',
    meetings: [
      [1, '14:00', '15:40'],
      [5, '10:15', '11:55'],
    ],
  },
  writing: {
    zh: '大学英语',
    en: 'Academic Writing',
    room: '5402',
    meetings: [[2, '14:00', '15:40']],
  },
  lab: { zh: '数字电路实验', en: 'Circuits Lab', room: 'B512', meetings: [[4, '14:00', '17:55']] },
} satisfies Record<string, Words & { room: string; meetings: Meeting[] }>;

const TOPICS: [zh: string, en: string, minutes: number][] = [
  ['随机事件', 'Events', 60],
  ['条件概率', 'Bayes’ rule', 90],
  ['随机变量', 'Random variables', 90],
  ['期望与方差', 'Variance', 60],
  ['大数定律', 'Limit theorems', 90],
  ['参数估计', 'Estimation', 120],
];
const CHAPTERS: typeof TOPICS = [
  ['数制与编码', 'Number systems', 45],
  ['逻辑代数', 'Boolean algebra', 60],
  ['组合电路', 'Logic gates', 90],
  ['触发器', 'Flip-flops', 60],
  ['时序电路', 'Counters', 90],
];

interface SampleStudent {
  today: LocalDate;
  language: Language;
  /** The instant at which the student's clock shows such as `2026-03-09T08:00`. */
  instantAt: (local: string) => string;
}

type SampleGoal = Omit<GoalInput, 'name'> & Words & { course?: keyof typeof COURSES };

function dateIn({ today }: SampleStudent, week: number, dayOfWeek: number): LocalDate {
  const days = (week - 1) * 7 + dayOfWeek - (new Date(today).getUTCDay() || 7);
  return new Date(Date.parse(today) + days * DAY_MS).toISOString().slice(0, 10);
}

function goalsOf(student: SampleStudent): SampleGoal[] {
  const at = (week: number, dayOfWeek: number, time: string): string =>
    student.instantAt(`${dateIn(student, week, dayOfWeek)}T${time}`);
  const listed = (topics: typeof TOPICS): GoalInput['items'] =>
    topics.map(([zh, en, minutes]) => ({ content: { zh, en }[student.language], minutes }));
  const start_date = dateIn(student, 2, 1);
  return [
    {
      zh: '概率论期中',
      en: 'Probability midterm',
      kind: 'exam',
      course: 'probability',
      start_date,
      due_at: at(7, 5, '14:00'),
      items: listed(TOPICS),
    },
    {
      zh: '离散数学作业',
      en: 'Problem set',
      kind: 'assignment',
      course: 'discrete',
      minutes: 150,
      not_before: at(2, 2, '12:00'),
      due_at: at(3, 2, '10:15'),
      repeat: 'FREQ=WEEKLY;COUNT=12',
    },
    {
      zh: '英语论文',
      en: 'Essay',
      kind: 'assignment',
      course: 'writing',
      priority: 'high',
      minutes: 600,
      start_date,
      due_at: at(5, 5, '17:00'),
    },
    {
      zh: '实验预习',
      en: 'Lab preparation',
      kind: 'assignment',
      course: 'lab',
      minutes: 45,
      start_date,
      before_each_lesson: true,
    },
    {
      zh: '背单词',
      en: 'Vocabulary',
      kind: 'habit',
      priority: 'low',
      minutes: 20,
      start_date,
      end_date: dateIn(student, TEACHING_WEEKS, 5),
      repeat: 'FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR',
    },
    {
      zh: '复习数字电路',
      en: 'Circuits',
      course: 'circuits',
      start_date,
      end_date: dateIn(student, 4, 7),
      items: listed(CHAPTERS),
    },
  ];
}

/** Stores an invented term that began this week. Gives the day on which its work starts. */
export async function addSampleTerm(
  client: TermwiseClient,
  student: SampleStudent,
): Promise<LocalDate> {
  const { language } = student;
  await client.put('/term', { start_date: dateIn(student, 1, 1), weeks: TERM_WEEKS });
  await client.post('/course/import', {
    courses: Object.values(COURSES).map(({ room, meetings, ...name }) => ({
      course_name: name[language],
      location: room,
      arrangements: meetings.map(([day_of_week, start_time, end_time]) => ({
        start_week: 1,
        end_week: TEACHING_WEEKS,
        day_of_week,
        start_time,
        end_time,
      })),
    })),
  });
  const { courses } = await client.get('/course/list');
  await client.post('/task-class/add-batch', {
    task_classes: goalsOf(student).map(({ zh, en, course, ...goal }) => ({
      ...goal,
      name: { zh, en }[language],
      course_id:
        course && courses.find(({ course_name }) => course_name === COURSES[course][language])?.id,
    })),
  });
  return dateIn(student, 2, 1);
}
