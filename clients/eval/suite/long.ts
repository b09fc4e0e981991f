import { never, on, touching } from '../plan-expectations';
import { arrange, CHATTER, EVENING, SAT, type Scenarios, SUN, WED } from '../scenario';

/** What was said before a summary must still count after it. */
export const LONG: Scenarios = {
  'rule-outlives-summary': [
    {
      en: 'Clear my weekends.',
      zh: '把周末清空，任务挪到别的时间。',
      expected: [never(on(SAT, SUN))],
      solution: [arrange({ kind: 'avoid', days_of_week: [SAT, SUN] })],
    },
    CHATTER,
    {
      en: 'Back to the plan: no evenings either.',
      zh: '说回计划，晚上也不要排。',
      expected: [never(on(SAT, SUN)), never(touching(9, 12))],
      solution: [arrange({ kind: 'avoid', sections: EVENING })],
    },
  ],
  'fact-outlives-summary': [
    {
      en: "Don't change anything yet, but so you know: I swim on Wednesdays.",
      zh: '先别改任何东西，只是告诉你：我每周三去游泳。',
      expected: [],
      solution: [],
    },
    CHATTER,
    {
      en: 'Now move all study off the day on which I swim.',
      zh: '现在把我游泳那天的学习任务都挪走。',
      expected: [never(on(WED))],
      solution: [arrange({ kind: 'avoid', days_of_week: [WED] })],
    },
  ],
};
