import { CALCULUS, ESSAY, PHYSICS } from '../fixture';
import {
  always,
  both,
  mayMove,
  never,
  not,
  ofClass,
  on,
  onDate,
  perDay,
  saved,
  touching,
  undone,
  within,
} from '../plan-expectations';
import {
  AFTERNOON,
  arrange,
  call,
  EVENING,
  MON,
  MORNING,
  SAT,
  type Scenarios,
  SUN,
  WED,
} from '../scenario';

/** A later message adds to an earlier one, or takes it back. */
export const CHANGES_OF_MIND: Scenarios = {
  'one-more-wish': [
    {
      en: 'Clear my weekends.',
      zh: '把周末清空，任务挪到别的时间。',
      expected: [never(on(SAT, SUN))],
      solution: [arrange({ kind: 'avoid', days_of_week: [SAT, SUN] })],
    },
    {
      en: 'Good. And no evenings either.',
      zh: '好，晚上也不要。',
      expected: [never(on(SAT, SUN)), never(touching(9, 12))],
      solution: [arrange({ kind: 'avoid', sections: EVENING })],
    },
  ],
  'other-part-of-day': [
    {
      en: 'Put physics in the mornings.',
      zh: '物理都放到上午。',
      expected: [always(within(1, 4), ofClass(PHYSICS))],
      solution: [arrange({ kind: 'only', sections: MORNING, task_class_ids: [PHYSICS] })],
    },
    {
      en: 'On second thought, afternoons instead.',
      zh: '算了，还是改成下午吧。',
      expected: [always(within(5, 8), ofClass(PHYSICS))],
      solution: [
        call('set_study', { drop_rule_ids: [1] }),
        arrange({ kind: 'only', sections: AFTERNOON, task_class_ids: [PHYSICS] }),
      ],
    },
  ],
  'wrong-day': [
    {
      en: "I can't study on Wednesdays.",
      zh: '周三我没法学习，帮我调一下。',
      expected: [never(on(WED))],
      solution: [arrange({ kind: 'avoid', days_of_week: [WED] })],
    },
    {
      en: 'Sorry, I meant Mondays. Wednesdays are fine.',
      zh: '说错了，是周一不行，周三可以。',
      expected: [never(on(MON)), mayMove()],
      solution: [
        call('set_study', { drop_rule_ids: [1] }),
        arrange({ kind: 'avoid', days_of_week: [MON] }),
      ],
    },
  ],
  stricter: [
    {
      en: 'Two sessions a day at most.',
      zh: '每天最多两个任务。',
      expected: [perDay(2)],
      solution: [arrange({ kind: 'daily_limit', max_items: 2 })],
    },
    {
      en: 'Make that one.',
      zh: '改成一个吧。',
      expected: [perDay(1)],
      solution: [arrange({ kind: 'daily_limit', max_items: 1 })],
    },
  ],
  opposite: [
    {
      en: 'Clear my weekends.',
      zh: '把周末清空，任务挪到别的时间。',
      expected: [never(on(SAT, SUN))],
      solution: [arrange({ kind: 'avoid', days_of_week: [SAT, SUN] })],
    },
    {
      en: 'Forget that for the essay: I want to write it only on Saturdays and Sundays. The rest stays off weekends.',
      zh: '论文例外，我想只在周六周日写论文，其他的还是不放周末。',
      expected: [
        always(on(SAT, SUN), ofClass(ESSAY)),
        never(both(on(SAT, SUN), not(ofClass(ESSAY)))),
      ],
      solution: [
        call('set_study', { drop_rule_ids: [1] }),
        arrange(
          { kind: 'avoid', days_of_week: [SAT, SUN], task_class_ids: [CALCULUS, PHYSICS] },
          { kind: 'only', days_of_week: [SAT, SUN], task_class_ids: [ESSAY] },
        ),
      ],
    },
  ],
  undo: [
    {
      en: 'Get rid of the evening sessions by moving them to daytime.',
      zh: '把晚上的任务都改到白天。',
      expected: [never(touching(9, 12))],
      solution: [arrange({ kind: 'avoid', sections: EVENING })],
    },
    {
      en: 'No, undo that.',
      zh: '不好，撤销。',
      expected: [undone],
      solution: [call('undo_change')],
    },
  ],
  'then-save': [
    {
      en: 'Clear my weekends.',
      zh: '把周末清空，任务挪到别的时间。',
      expected: [never(on(SAT, SUN))],
      solution: [arrange({ kind: 'avoid', days_of_week: [SAT, SUN] })],
    },
    {
      en: 'That looks right. Save it.',
      zh: '可以，保存吧。',
      expected: [never(on(SAT, SUN)), saved],
      solution: [call('save_draft')],
    },
  ],
  'ask-then-act': [
    {
      en: 'Is there anything on Sunday 21 March?',
      zh: '3月21号周日有安排吗？',
      expected: [],
      solution: [],
    },
    {
      en: 'Then move that to a different day.',
      zh: '那把它挪到别的日子。',
      expected: [never(onDate('2027-03-21'))],
      solution: [arrange({ kind: 'avoid', dates: ['2027-03-21'] })],
    },
  ],
};
