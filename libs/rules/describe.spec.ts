import { ruleInWords } from './describe';

const PARTS = [
  [1, 4],
  [5, 8],
  [9, 12],
];
const names = { ofGoal: () => '高数', ofItem: () => '极限' };

it.each([
  [
    {
      kind: 'avoid',
      days_of_week: [6, 7],
      except_times: [{ days_of_week: [6], sections: [1, 2] }],
    },
    'avoid Saturday and Sunday, except Saturday sections 1-2',
    '不排在每周六、周日（每周六第1-2节除外）',
  ],
  [
    { kind: 'only', days_of_week: [7], except_times: [{ dates: ['2026-03-04'] }] },
    'only Sunday or 4 March',
    '只排在每周日或3月4日',
  ],
  [
    { kind: 'pin', task_class_ids: [1], except_task_ids: [2] },
    'stay in place for 高数, but not for 极限',
    '“高数”除“极限”以外的任务保持不动',
  ],
  [
    { kind: 'only', sections: [9, 10, 11, 12], soft: true },
    'only evening, if possible',
    '尽量只排在第9-12节',
  ],
  [{ kind: 'avoid', end_time: '10:00' }, 'avoid before 10:00', '不排在10:00以前'],
  [
    { kind: 'avoid', start_time: '21:00', end_time: '00:00' },
    'avoid after 21:00',
    '不排在21:00以后',
  ],
  [
    { kind: 'only', days_of_week: [1, 2, 3], start_time: '14:00', end_time: '17:30' },
    'only Monday, Tuesday and Wednesday 14:00-17:30',
    '只排在每周一至周三14:00-17:30',
  ],
])('words %j in both languages', (rule, en, zh) => {
  expect(ruleInWords(rule, PARTS, names)).toEqual({ en, zh });
});
