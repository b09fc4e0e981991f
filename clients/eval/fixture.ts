import { randomUUID } from 'node:crypto';
import { TermwiseClient } from '#client/client';

export type Language = 'en' | 'zh';
export const LANGUAGES: Language[] = ['en', 'zh'];
export type Words = Record<Language, string>;

/** Wednesday of week 2. The clock stands still, so that "tomorrow" is the same in every run. */
export const NOW = '2027-03-10T07:00:00+08:00';
export const TERM = { start_date: '2027-03-01', weeks: 18, time_zone: 'Asia/Shanghai' };
const REVISION = { start_date: '2027-03-08', end_date: '2027-03-28' };

// Ids are counted per user, so the order in which things are added fixes them.
export const [CALCULUS, PHYSICS, ESSAY] = [1, 2, 3];
export const [LIMITS, DERIVATIVES, INTEGRALS, SERIES, PAST_PAPERS] = [1, 2, 3, 4, 5];
export const [MECHANICS, WAVES, OPTICS, CIRCUITS] = [6, 7, 8, 9];
export const [OUTLINE, FIRST_DRAFT, FINAL_EDIT] = [10, 11, 12];
// Events are counted on from the 48 lessons.
export const [DENTIST, CLUB_MEETING, SHIFT] = [49, 50, 51];
export const [HISTORY, ECONOMICS] = [2, 3];
// A student with deadlines has these in place of the classes.
export const [REPORT, PIANO, STATISTICS_EXAM] = [1, 2, 3];

export const CLASSES: (Words & { items: (Words & { date: string; section: number })[] })[] = [
  {
    en: 'Calculus',
    zh: '复习高数',
    items: [
      { en: 'Limits', zh: '极限', date: '2027-03-09', section: 9 },
      { en: 'Derivatives', zh: '导数', date: '2027-03-11', section: 1 },
      { en: 'Integrals', zh: '积分', date: '2027-03-13', section: 5 },
      { en: 'Series', zh: '级数', date: '2027-03-17', section: 9 },
      { en: 'Past papers', zh: '高数真题', date: '2027-03-22', section: 11 },
    ],
  },
  {
    en: 'Physics',
    zh: '复习物理',
    items: [
      { en: 'Mechanics', zh: '力学', date: '2027-03-12', section: 9 },
      { en: 'Waves', zh: '波动', date: '2027-03-15', section: 1 },
      { en: 'Optics', zh: '光学', date: '2027-03-17', section: 5 },
      { en: 'Circuits', zh: '电路', date: '2027-03-21', section: 3 },
    ],
  },
  {
    en: 'Essay',
    zh: '英语论文',
    items: [
      { en: 'Outline', zh: '提纲', date: '2027-03-16', section: 3 },
      { en: 'First draft', zh: '初稿', date: '2027-03-17', section: 11 },
      { en: 'Final edit', zh: '定稿', date: '2027-03-26', section: 5 },
    ],
  },
];

const COURSES = [
  { en: 'Programming', zh: '程序设计', day_of_week: 1, start_section: 3, end_section: 4 },
  { en: 'History', zh: '近代史', day_of_week: 2, start_section: 5, end_section: 6 },
  { en: 'Economics', zh: '经济学', day_of_week: 4, start_section: 5, end_section: 6 },
];

const EVENTS = [
  { en: 'Dentist', zh: '看牙医', start: '2027-03-19T15:00:00' },
  { en: 'Club meeting', zh: '社团例会', start: '2027-03-23T19:00:00' },
];

const TODO: Words = { en: 'Return library books', zh: '还书' };

async function addTimetable(client: TermwiseClient, language: Language): Promise<void> {
  await client.put('/term', TERM);
  await client.post('/course/import', {
    courses: COURSES.map(({ en, zh, ...meeting }) => ({
      course_name: { en, zh }[language],
      location: 'A101',
      is_allow_tasks: false,
      arrangements: [{ start_week: 1, end_week: 16, ...meeting }],
    })),
  });
  for (const { start, ...title } of EVENTS) {
    await client.post('/calendar/events', { title: title[language], start });
  }
  await client.post('/task/create', { title: TODO[language], priority_group: 3 });
}

async function addDeadlines(client: TermwiseClient, language: Language): Promise<void> {
  const said = (words: Words): string => words[language];
  const shift = { start: '2027-03-20T10:00:00', end: '2027-03-20T14:00:00' };
  await client.post('/calendar/events', {
    title: said({ en: 'Cafe shift', zh: '咖啡店值班' }),
    ...shift,
  });
  const goals = [
    {
      en: 'Field report',
      zh: '调研报告',
      kind: 'assignment',
      minutes: 240,
      due_at: '2027-03-17T12:00:00+08:00',
    },
    { en: 'Piano practice', zh: '练琴', kind: 'habit', minutes: 30, repeat: 'FREQ=DAILY;COUNT=14' },
    {
      en: 'Statistics exam',
      zh: '统计学考试',
      kind: 'exam',
      minutes: 300,
      due_at: '2027-03-30T10:00:00+08:00',
    },
  ] as const;
  for (const { en, zh, ...goal } of goals) {
    await client.post('/task-class/add', { name: said({ en, zh }), ...goal });
  }
  const conversation_id = randomUUID();
  await client.post('/agent/plan', { conversation_id });
  await client.post('/agent/apply', { conversation_id });
}

export type Workload = 'deadlines' | 'planned chapters' | 'unplanned chapters';

/** A new student with three courses, appointments, a to-do and work. */
export async function enrol(
  url: string,
  { language, workload }: { language: Language; workload: Workload },
): Promise<TermwiseClient> {
  const client = new TermwiseClient(url);
  const account = { username: randomUUID().slice(0, 18), password: randomUUID() };
  await client.post('/user/register', account);
  await client.signIn(account.username, account.password);
  // Memory would call the model in the background, and slow the next trial.
  await client.put('/memory/settings', { enabled: false });
  await addTimetable(client, language);
  if (workload === 'deadlines') await addDeadlines(client, language);

  const isPlanned = workload === 'planned chapters';
  for (const { items, ...name } of workload === 'deadlines' ? [] : CLASSES) {
    const { item_ids } = await client.post('/task-class/add', {
      ...REVISION,
      name: name[language],
      mode: 'auto',
      config: { total_slots: 2 * items.length, strategy: 'steady' },
      items: items.map((item) => ({ content: item[language] })),
    });
    for (const [index, { date, section }] of isPlanned ? items.entries() : []) {
      const item = { task_item_id: item_ids[index] ?? 0 };
      await client.put('/task-class/move-item', { date, start_section: section }, item);
    }
  }
  return client;
}
