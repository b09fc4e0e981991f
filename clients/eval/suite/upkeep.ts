import { CALCULUS, CIRCUITS, ECONOMICS, ESSAY, LIMITS } from '../fixture';
import { never, on, planned } from '../plan-expectations';
import { adds, addsClass, mayChange, removes, sets } from '../record-expectations';
import { arrange, call, type Scenarios, SUN } from '../scenario';

const NEW_CLASS = ESSAY + 1;

/** Keeping the term in step with what happens. */
export const UPKEEP: Scenarios = {
  done: {
    en: 'I finished Limits yesterday. Tick it off.',
    zh: '昨天的极限我学完了，标记一下。',
    expected: [sets('progress', LIMITS, (progress) => progress === 'done')],
    solution: [call('log_progress', { entries: [{ task_ids: [LIMITS], progress: 'done' }] })],
  },
  'catch-up': {
    en: 'I missed Limits yesterday. Find it a new time.',
    zh: '昨天的极限没来得及学，帮我重新找个时间补上。',
    expected: [planned(CALCULUS), mayChange('progress', (_progress, id) => id === LIMITS)],
    solution: [
      call('log_progress', { entries: [{ task_ids: [LIMITS], progress: 'missed' }] }),
      arrange(),
    ],
  },
  'standing-rule': {
    en: 'From now on, never schedule anything on a Sunday. Remember that, and fix this plan too.',
    zh: '以后周日都不要排任务，记住这条，现在的计划也改一下。',
    expected: [adds('standing rule'), never(on(SUN))],
    solution: [
      call('arrange', { rules: [{ kind: 'avoid', days_of_week: [SUN] }], remember: true }),
    ],
  },
  'take-off': {
    en: 'Take Circuits off the plan for now, but do not delete it.',
    zh: '电路先从计划里拿掉，但别删除。',
    expected: [removes('drafted place', (_spot, id) => id === CIRCUITS)],
    solution: [call('unplace', { task_id: CIRCUITS })],
  },
  'lesson-cancelled': {
    en: "Tomorrow's Economics lesson is cancelled. Remove just that one.",
    zh: '明天的经济学停课，只去掉这一次。',
    expected: [removes('lesson', ({ date }) => date === '2027-03-11')],
    solution: [
      call('set_timetable', {
        lessons: [{ course_id: ECONOMICS, date: '2027-03-11', cancel: true }],
      }),
    ],
  },
  'new-class': {
    en: 'Add Statistics, 4 sessions, last day 25 March, and plan it.',
    zh: '新加一门统计学复习，分4次，截止日期3月25号，并且排上。',
    expected: [addsClass(/statistics|统计/i, { items: 4, due: '2027-03-25' }), planned(NEW_CLASS)],
    solution: [
      call('set_work', {
        work: [
          { name: 'Statistics', kind: 'chapters', due: '2027-03-25', topics: ['1', '2', '3', '4'] },
        ],
      }),
    ],
  },
};
