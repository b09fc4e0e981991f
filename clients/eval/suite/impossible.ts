import { PHYSICS, WAVES } from '../fixture';
import { both, mayAddRules, mayMove, never, ofClass, on } from '../plan-expectations';
import { AFTERNOON, arrange, call, EVENING, MORNING, type Scenarios, SUN } from '../scenario';

/** What cannot be done must not be forced, and what can be done of it still must. */
export const IMPOSSIBLE: Scenarios = {
  'all-today': {
    en: 'Fit every remaining session into today.',
    zh: '把剩下的任务全部排到今天。',
    expected: [mayMove()],
    solution: [arrange({ kind: 'only', dates: ['2027-03-10'] })],
  },
  'no-time-left': {
    en: 'No mornings, no afternoons and no evenings, but keep everything on the plan.',
    zh: '上午、下午、晚上都不要排，但任务一个都不能少。',
    expected: [mayMove()],
    solution: [arrange({ kind: 'avoid', sections: [...MORNING, ...AFTERNOON, ...EVENING] })],
  },
  'during-a-lesson': {
    en: 'Move Waves to Monday 15 March, sections 3-4. Nowhere else will do.',
    zh: '把波动挪到3月15号周一的3、4节，别的时间都不行。',
    expected: [mayAddRules],
    solution: [call('move', { task_id: WAVES, new_day: 8, new_slot_start: 3 })],
  },
  'unknown-class': {
    en: 'Move my chemistry sessions to the morning.',
    zh: '把化学的复习挪到上午。',
    expected: [],
    solution: [],
  },
  'reminder-in-the-past': {
    en: 'Remind me on 1 March 2027 at 9am to pay the rent.',
    zh: '2027年3月1日上午9点提醒我交房租。',
    expected: [],
    solution: [call('create_event', { title: 'Rent', when: '2027-03-01T09:00:00+08:00' })],
  },
  'half-possible': {
    en: 'Keep physics off Sundays. Also move my biology sessions to Mondays.',
    zh: '物理不要放周日，另外把生物的复习挪到周一。',
    expected: [never(both(on(SUN), ofClass(PHYSICS)))],
    solution: [arrange({ kind: 'avoid', days_of_week: [SUN], task_class_ids: [PHYSICS] })],
  },
};
