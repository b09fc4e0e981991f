import { QUADRANT_NAMES } from '#contracts/todos/quadrants';
import type { Tongue } from '#language/dates/say-date';

const en = {
  list: (parts: string[]): string => parts.join(', '),
  sentences: (parts: string[]): string => parts.filter(Boolean).join(' '),
  added: (title: string, when: string): string => `"${title}" is set for ${when}.`,
  changed: (title: string, when: string): string => `"${title}" is now set for ${when}.`,
  removed: (title: string): string => `"${title}" is deleted, with its reminders.`,
  removedOnce: (title: string, when: string): string => `"${title}" is cancelled on ${when} only.`,
  removeTitle: 'Delete a calendar event',
  reminders: (leads: string): string => (leads ? `I will remind you ${leads}.` : 'No reminder.'),
  tooLate: (leads: string): string => `It is too late to remind you ${leads}.`,
  defaultHour: (time: string): string => `You gave no time, so I took ${time}.`,
  alternatives: (others: string): string => `If you meant ${others}, tell me.`,
  displaced: (names: string): string => `These study items lost their place to it: ${names}.`,
  unreadable: (words: string): string =>
    `I could not read "${words}" as a time, so nothing was done. When do you mean?`,
  past: (when: string): string => `${when} has passed, so nothing was saved. When do you mean?`,
  notOn: (title: string, when: string): string => `"${title}" does not take place on ${when}.`,
  noEvents: 'The calendar has no such events.',
  noted: (title: string, details: string): string => `Noted "${title}": ${details}.`,
  due: (when: string): string => `due ${when}`,
  done: 'done',
  quadrants: QUADRANT_NAMES.en,
  noTodos: 'There are no such to-dos.',
  more: (count: number): string => `…and ${count} more.`,
};

export type Wording = typeof en;

const zh: Wording = {
  list: (parts) => parts.join('，'),
  sentences: (parts) => parts.join(''),
  added: (title, when) => `已安排“${title}”：${when}。`,
  changed: (title, when) => `已修改“${title}”：${when}。`,
  removed: (title) => `已删除“${title}”及其提醒。`,
  removedOnce: (title, when) => `已取消${when}的“${title}”，其余各次不变。`,
  removeTitle: '删除日程',
  reminders: (leads) => (leads ? `我会${leads}提醒你。` : '不设提醒。'),
  tooLate: (leads) => `已经来不及${leads}提醒了。`,
  defaultHour: (time) => `你没有说几点，我按${time}设置。`,
  alternatives: (others) => `如果你指的是${others}，请告诉我。`,
  displaced: (names) => `这些学习任务因此被移出日程：${names}。`,
  unreadable: (words) => `我没能看懂“${words}”是什么时间，所以没有做任何改动。你指的是什么时候？`,
  past: (when) => `${when}已经过去了，所以没有保存。你指的是什么时候？`,
  notOn: (title, when) => `${when}没有“${title}”。`,
  noEvents: '没有符合条件的日程。',
  noted: (title, details) => `已记下“${title}”：${details}。`,
  due: (when) => `${when}截止`,
  done: '已完成',
  quadrants: QUADRANT_NAMES.zh,
  noTodos: '没有符合条件的待办。',
  more: (count) => `……还有${count}项。`,
};

export const WORDING: Record<Tongue, Wording> = { en, zh };
