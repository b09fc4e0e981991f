import { CALCULUS, ESSAY, PHYSICS } from '../fixture';
import {
  always,
  by,
  never,
  ofClass,
  on,
  perDay,
  planned,
  touching,
  within,
} from '../plan-expectations';
import { AFTERNOON, arrange, call, EVENING, MORNING, SAT, type Scenarios, SUN } from '../scenario';

const allPlanned = planned(CALCULUS, PHYSICS, ESSAY);

/** These start with nothing placed. */
export const PLANNING: Scenarios = {
  everything: {
    en: 'Plan all my revision for me.',
    zh: '帮我把这些任务都排一下。',
    expected: [allPlanned],
    solution: [arrange()],
  },
  'one-class': {
    en: 'Schedule just the essay for now and leave the rest unplanned.',
    zh: '先只排英语论文，别的不用排。',
    expected: [planned(ESSAY)],
    solution: [call('arrange', { task_class_ids: [ESSAY] })],
  },
  'no-early-or-late': {
    en: 'Plan everything, but nothing in sections 1-2 or 11-12.',
    zh: '全部排上，直接排，不要早八，也不要11、12节。',
    expected: [allPlanned, never(touching(1, 2)), never(touching(11, 12))],
    solution: [arrange({ kind: 'avoid', sections: [1, 2, 11, 12] })],
  },
  weekdays: {
    en: 'Make me a study plan that keeps Saturdays and Sundays free.',
    zh: '给我做个复习计划，周六周日要空出来。',
    expected: [allPlanned, never(on(SAT, SUN))],
    solution: [arrange({ kind: 'avoid', days_of_week: [SAT, SUN] })],
  },
  afternoons: {
    en: 'Lay out all three subjects. I can only study in the afternoon.',
    zh: '三门都排一下，我只有下午能学。',
    expected: [allPlanned, always(within(5, 8))],
    solution: [arrange({ kind: 'only', sections: AFTERNOON })],
  },
  'one-a-day': {
    en: 'Schedule everything with one session a day at most.',
    zh: '都排上吧，一天最多一个。',
    expected: [allPlanned, perDay(1)],
    solution: [arrange({ kind: 'daily_limit', max_items: 1 })],
  },
  deadline: {
    en: 'Plan it all. Physics has to be finished on or before 18 March.',
    zh: '全部安排一下，物理最晚3月18号当天要复习完。',
    expected: [allPlanned, always(by('2027-03-18'), ofClass(PHYSICS))],
    solution: [arrange({ kind: 'between', to: '2027-03-18', task_class_ids: [PHYSICS] })],
  },
  'by-subject': {
    en: 'Plan everything: calculus in the mornings, the essay in the evenings, physics whenever.',
    zh: '都排一下：高数放上午，论文放晚上，物理随便。',
    expected: [
      allPlanned,
      always(within(1, 4), ofClass(CALCULUS)),
      always(within(9, 12), ofClass(ESSAY)),
    ],
    solution: [
      arrange(
        { kind: 'only', sections: MORNING, task_class_ids: [CALCULUS] },
        { kind: 'only', sections: EVENING, task_class_ids: [ESSAY] },
      ),
    ],
  },
};
