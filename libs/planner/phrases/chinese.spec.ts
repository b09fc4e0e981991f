import { day, item, problemWith, goal, solveFile } from '../testing/problems';

it('says in Chinese what does not fit and what would help, and plans as in English', () => {
  const maths = goal(1, [item(1), item(2)], { name: '高数', end_date: day(0) });
  const problem = problemWith([maths], [{ kind: 'daily_limit', max_items: 1 }]);

  const plan = solveFile({ ...problem, language: 'zh' });

  const [{ reason, ways_out }] = plan.unplaced;
  expect(reason).toBe(
    '不可能全部排下：无论怎么排，都至少剩下 1 个任务。受限于规则“一天最多1个”、其他任务。',
  );
  expect(ways_out.map(({ text }) => text)).toEqual([
    '把“高数”延长到3月3日',
    '把每天的上限提高到2个',
  ]);
  expect(plan.placements).toEqual(solveFile(problem).placements);
});
