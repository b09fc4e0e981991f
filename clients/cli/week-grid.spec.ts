import stringWidth from 'string-width';
import { goalAdded, courseAdded, itemAdded, placed, scheduleOf, slot } from '#domain/testing/given';
import { agenda } from '#domain/views/agenda';
import { weekGrid } from './week-grid';

const schedule = scheduleOf(
  courseAdded(1, [1, 1, 1, 2], { name: '概率论与数理统计（全英文）' }),
  courseAdded(2, [1, 3, 3, 4], { name: 'Ethics\u001b[2J\nII' }),
  goalAdded(1),
  itemAdded(1, { name: '真题 📝' }),
  placed(1, slot(1, 6, 3)),
);
const grid = (columns) =>
  weekGrid(agenda(schedule, '2026-03-02', '2026-03-08', new Date(0)), columns);

it.each([80, 101, 200])('lines up with Chinese text and emoji within %i columns', (columns) => {
  const widths = new Set(
    grid(columns)
      .split('\n')
      .map((line) => stringWidth(line)),
  );
  expect(widths.size).toBe(1);
  expect([...widths][0]).toBeLessThanOrEqual(columns);
});

it('shows each entry on its day, and no control character', () => {
  const cells = grid(200)
    .split('\n')[3]
    .split('|')
    .map((cell) => cell.trim());
  expect(cells).toEqual(['10:00', '', '', ':15 Ethics[2J II', '', '', ':15 * 真题 📝', '', '']);
});
