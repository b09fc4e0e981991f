import { statementsIn } from './statements';

const kept = (message) => statementsIn(message).map(({ kind, text }) => `${kind}: ${text}`);

it.each([
  ['我不喜欢早八。', 'preference: 我不喜欢早八'],
  ['我晚上效率比较高', 'preference: 我晚上效率比较高'],
  ['我每周三下午要打工，帮我重新排一下', 'constraint: 我每周三下午要打工'],
  ['以后周末都别排', 'constraint: 以后周末都别排'],
  ['我是计算机专业的，你能帮我吗？', 'fact: 我是计算机专业的'],
  ['我的导师是王老师', 'fact: 我的导师是王老师'],
  ['记住：实验室在三号楼', 'fact: 实验室在三号楼'],
  [
    'Hi! I prefer studying in the evening. Can you plan my week?',
    'preference: I prefer studying in the evening',
  ],
  ['I don’t like early classes', 'preference: I don’t like early classes'],
  ['I work on Fridays, so please re-plan.', 'constraint: I work on Fridays'],
  ['I never study after 9 p.m. on Sundays', 'constraint: I never study after 9 p.m. on Sundays'],
  ["Remember that I'm allergic to peanuts.", "fact: I'm allergic to peanuts"],
  ['My major is physics', 'fact: My major is physics'],
  ['Remember that the lab closes at six', 'fact: the lab closes at six'],
])('keeps what lasts of "%s"', (message, item) => {
  expect(kept(message)).toEqual([item]);
});

it.each([
  '好的',
  "I'm allergic to peanuts.",
  'My dorm room is 412',
  '我住在七号楼412',
  'I always see my therapist on Mondays',
  'I love pizza',
  'Forget that I work on Fridays',
  'thanks!',
  '帮我把周末的任务挪到周五',
  '我下周有什么课？',
  '我今天不想学习',
  '第3天第5条：今天做完了12道题，错了2道。',
  '我室友喜欢熬夜',
  'Move my essay to Friday',
  'Do I have lectures on Mondays?',
  "I can't come tomorrow",
  'I like this plan',
  'Remember to remind me at five',
  'My password is hunter2',
  '记住我的身份证号是110101199003070000',
  'The forum says:\n> I never study on weekends',
  'A blog wrote "I always study best at four in the morning" once.',
  '```\nI prefer tabs\n```',
])('finds nothing in "%s", so no job and no model call follow', (message) => {
  expect(statementsIn(message)).toEqual([]);
});
