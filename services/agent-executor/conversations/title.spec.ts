import { titleFrom } from './title';

it.each([
  ['Title: "Exam plan".\nBecause…', 'Exam plan'],
  ['<think>\nHm.\n</think>\n**《期末复习》**', '期末复习'],
  ['Move all of my weekend tasks to weekdays', 'Move all of my weekend…'],
  ['复'.repeat(30), `${'复'.repeat(23)}…`],
  [`${'a'.repeat(20)}👩‍🎓👩‍🎓`, `${'a'.repeat(20)}…`],
  ['a\u0000b', 'a b'],
])('makes of %j the title %j', (text, title) => {
  expect(titleFrom(text)).toBe(title);
});
