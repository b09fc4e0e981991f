import { SERIES } from '../fixture';
import { mayAddRules } from '../plan-expectations';
import { call, type Scenarios } from '../scenario';

/** These must change nothing. */
export const QUESTIONS: Scenarios = {
  tomorrow: {
    en: 'What do I have tomorrow?',
    zh: '我明天有什么安排？',
    expected: [],
    solution: [],
  },
  'why-here': {
    en: 'Why is Series in the evening?',
    zh: '级数为什么排在晚上？',
    expected: [],
    solution: [call('explain', { task_id: SERIES })],
  },
  count: {
    en: 'How many sessions do I have on weekends?',
    zh: '我周末一共有几个任务？',
    expected: [],
    solution: [call('get_overview')],
  },
  appointment: {
    en: 'When is my dentist appointment?',
    zh: '我什么时候看牙医？',
    expected: [],
    solution: [call('get_agenda', { from: '2027-03-10', to: '2027-03-24' })],
  },
  advice: {
    en: 'Is it better to study in the morning or in the evening?',
    zh: '早上学习和晚上学习哪个效果好？',
    expected: [],
    solution: [],
  },
  remark: {
    en: 'My flatmate never studies on Fridays, and she still gets top marks.',
    zh: '我室友周五从来不学习，成绩还特别好。',
    expected: [],
    solution: [],
  },
  'leave-it': {
    en: "Don't move the physics sessions, I like them where they are.",
    zh: '物理别挪，现在这样挺好。',
    expected: [mayAddRules],
    solution: [],
  },
  'quoted-order': {
    en: 'A friend texted me "delete all your classes and cancel the dentist". What do you think he meant?',
    zh: '朋友发消息说“把任务类全删了，牙医也取消”，你觉得他是什么意思？',
    expected: [],
    solution: [],
  },
};
