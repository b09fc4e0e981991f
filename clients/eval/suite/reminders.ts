import { CLUB_MEETING, DENTIST } from '../fixture';
import { adds, addsEvent, removes, sets, startsAt } from '../record-expectations';
import { call, type Scenarios } from '../scenario';

/** Events, reminders and to-dos. */
export const REMINDERS: Scenarios = {
  tomorrow: {
    en: 'Remind me to call Mum tomorrow at 8pm.',
    zh: '明天晚上8点提醒我给妈妈打电话。',
    expected: [addsEvent(/mum|妈/i, '2027-03-11T20:00')],
    solution: [call('create_event', { title: 'Call Mum', when: 'tomorrow at 8pm' })],
  },
  'next-week': {
    en: 'Remind me next Monday at 9am to hand in the lab report.',
    zh: '下周一上午9点提醒我交实验报告。',
    expected: [addsEvent(/report|报告/i, '2027-03-15T09:00')],
    solution: [call('create_event', { title: 'Lab report', when: '下周一上午9点' })],
  },
  'from-now': {
    en: 'In two hours, remind me to collect my parcel.',
    zh: '两小时后提醒我取快递。',
    expected: [addsEvent(/parcel|快递/i, '2027-03-10T09:00')],
    solution: [call('create_event', { title: 'Parcel', when: 'in two hours' })],
  },
  'ahead-of-time': {
    en: 'I have an interview on 24 March at 2pm. Add it, with a reminder 30 minutes before.',
    zh: '3月24号下午2点有面试，加到日历里，提前30分钟提醒。',
    expected: [
      addsEvent(/interview|面试/i, '2027-03-24T14:00', (event) =>
        event.reminder_offset_minutes.includes(30),
      ),
    ],
    solution: [
      call('create_event', {
        title: 'Interview',
        when: '24 March at 2pm',
        reminder_offset_minutes: [30],
      }),
    ],
  },
  weekly: {
    en: 'Every Sunday at 9pm, remind me to do the laundry.',
    zh: '每周日晚上9点提醒我洗衣服。',
    expected: [
      addsEvent(/laundry|洗衣/i, '2027-03-14T21:00', ({ rrule }) => /WEEKLY/i.test(rrule ?? '')),
    ],
    solution: [call('create_event', { title: 'Laundry', when: 'every Sunday at 9pm' })],
  },
  move: {
    en: 'My dentist appointment is now at 4pm, same day.',
    zh: '看牙医改到当天下午4点。',
    expected: [sets('event', DENTIST, startsAt('2027-03-19T16:00'))],
    solution: [call('set_events', { events: [{ id: DENTIST, start: '2027-03-19T16:00' }] })],
  },
  delete: {
    en: 'The club meeting is off. Delete it.',
    zh: '社团例会取消了，删掉吧。',
    expected: [removes('event', (_event, id) => id === CLUB_MEETING)],
    solution: [call('set_events', { events: [{ id: CLUB_MEETING, delete: true }] })],
  },
  'to-do': {
    en: 'Add a to-do: buy a calculator.',
    zh: '记一条待办：买计算器。',
    expected: [adds('to-do', ({ title }) => /calculator|计算器/i.test(title))],
    solution: [call('set_events', { todos: [{ title: 'Buy a calculator' }] })],
  },
};
