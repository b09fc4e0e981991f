import { solve } from '../solve';
import { day, item, problemWith, goal } from '../testing/problems';
import { ruleInChinese } from './chinese-rules';

const names = { ofGoal: () => '高数', ofItem: () => '极限' };

it.each([
  [
    {
      kind: 'avoid',
      days_of_week: [6, 7],
      except_times: [{ days_of_week: [6], sections: [1, 2] }],
    },
    '不排在每周六、周日（每周六第1-2节除外）',
  ],
  [
    { kind: 'only', days_of_week: [7], except_times: [{ dates: ['2026-03-04'] }] },
    '只排在每周日或3月4日',
  ],
  [
    { kind: 'pin', task_class_ids: [1], except_task_ids: [2] },
    '「高数」除「极限」以外的任务保持不动',
  ],
])('words a rule with its exceptions: %j', (rule, words) => {
  expect(ruleInChinese(rule, names)).toBe(words);
});

it('says in Chinese what does not fit and what would help, and plans as in English', () => {
  const maths = goal(1, [item(1), item(2)], { name: '高数', end_date: day(0) });
  const problem = problemWith([maths], [{ kind: 'daily_limit', max_items: 1 }]);

  const plan = solve({ ...problem, language: 'zh' });

  const [{ reason, ways_out }] = plan.unplaced;
  expect(reason).toBe(
    '不可能全部排下：无论怎么排，都至少剩下 1 个任务。受限于规则“一天最多1个”、其他任务。',
  );
  expect(ways_out.map(({ text }) => text)).toEqual([
    '把「高数」延长到3月3日',
    '把每天的上限提高到2个',
  ]);
  expect(plan.placements).toEqual(solve(problem).placements);
});
