import { contradicts } from './contradiction';
import { displacedBy, MAX_MEMORY_ITEMS } from './reconcile';

const item = (id, text, fields) => ({ id, text, saidAt: id, conversationId: 'c', ...fields });
const finding = (text, replaces = []) => ({ kind: 'fact', text, replaces });

it.each([
  ['我住在学校宿舍', '我搬到校外了'],
  ['我的导师是王老师', '我的导师换成李老师了'],
  ['我喜欢早上学习', '我不喜欢早上学习了'],
  ['我喜欢早上学习', '我现在更喜欢晚上学习'],
  ['我每周三下午要打工', '我打工改到每周五了'],
  ['我每周三下午要打工', '我不再打工了'],
  ['每天最多两个任务', '每天最多三个任务'],
  ['My major is physics', '我的专业是化学'],
  ['My advisor is Dr Lee', 'My advisor is Dr Novak'],
  ['I prefer studying in the morning', 'I prefer studying in the evening'],
  ['I work on Tuesdays', 'I work on Thursdays now'],
  ['I work on Tuesdays', 'I no longer work on Tuesdays'],
  ['I love the library', 'I hate the library'],
])('"%s" gives way to "%s"', (older, newer) => {
  expect(contradicts(newer, older)).toBe(true);
});

it.each([
  ['我每周三下午要打工', '我每周五也要打工'],
  ['我每周三下午要打工', '我每周三晚上有社团'],
  ['我喜欢晚上学习', '我不喜欢早上学习'],
  ['每天最多两个任务', '周末最多一个任务'],
  ['周末不想学习', '我喜欢学习'],
  ["I can't study on Monday mornings", 'I like studying in the morning'],
  ['我喜欢数学', '我不喜欢英语'],
  ['我的导师是王老师', '我的生日是五月三日'],
  ['I work on Tuesdays', 'I work on Thursdays'],
  ['I never study on Sundays', 'I never study on Fridays now'],
  ['I prefer maths in the morning', 'I prefer English in the evening'],
  ['I prefer studying in the morning', 'I never study on Sundays'],
  ["I'm allergic to peanuts", "I'm allergic to cats"],
])('"%s" stands beside "%s"', (older, newer) => {
  expect(contradicts(newer, older)).toBe(false);
});

it('keeps a repeated statement once', () => {
  expect(displacedBy(finding('i live in Leeds!'), 9, [item(1, 'I live in Leeds')])).toBeUndefined();
});

it('lets what was said last hold, in whatever order it is learnt', () => {
  const items = [item(5, 'I live in Leeds')];

  expect(displacedBy(finding('I live in York'), 4, items)).toBeUndefined();
  expect(displacedBy(finding('I live in York'), 6, items)).toEqual(items);
});

it('makes room in a full memory by the oldest item that the user did not write', () => {
  const items = Array.from({ length: MAX_MEMORY_ITEMS }, (_, id) =>
    item(id, `Locker ${id}`, id === 0 && { conversationId: null }),
  );

  expect(displacedBy(finding('I live in York'), 999, items)).toEqual([items[1]]);
});
