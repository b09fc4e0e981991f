import { DateTime } from 'luxon';
import type { Language } from '#contracts/language';
import type { LocalDate } from '#contracts/values';
import {
  clockTimeOf,
  dateOfMinute,
  DAY_MINUTES,
  type LocalMinute,
  minutesOf,
  type Span,
} from '#time/span';
import type { Situation } from '../drafts/situation';
import { languageOfRun } from '../conversations/run';

const hoursAndMinutes = (minutes: number, [hour, minute]: string[], space: string): string =>
  [
    minutes >= 60 ? `${Math.floor(minutes / 60)}${space}${hour}` : '',
    minutes % 60 > 0 || minutes === 0 ? `${minutes % 60}${space}${minute}` : '',
  ]
    .filter(Boolean)
    .join(space);

const en = {
  dayFormat: 'cccc d LLLL yyyy',
  shortDayFormat: 'ccc d LLL',
  list: (parts: string[]): string => parts.filter(Boolean).join(', '),
  sentences: (parts: string[]): string => parts.filter(Boolean).join(' '),
  length: (minutes: number): string => hoursAndMinutes(minutes, ['h', 'min'], ' '),
  more: (count: number): string => `…and ${count} more.`,
  due: (when: string): string => `due ${when}`,
  priorities: { low: 'low priority', normal: '', high: 'high priority' },
  beforeEachLesson: 'before each lesson',
  until: (day: string): string => `until ${day}`,
  done: 'done',
  missed: 'missed',
  open: 'not done yet',
  allDay: 'all day',

  needsSave: 'Nothing reaches your calendar until you save.',
  nothingChanged: 'Nothing needed to change.',
  whyNoPlace: (name: string, reason: string): string => `"${name}": ${reason}`,
  offThePlan: 'off the plan',

  added: (name: string, details: string): string => `Added "${name}": ${details}.`,
  changed: (name: string, details: string): string => `Changed "${name}": ${details}.`,
  deleted: (name: string): string => `Deleted "${name}".`,
  assumedLength: (length: string): string => `You gave no length, so I took ${length}.`,
  assumedHour: (time: string): string => `You gave no time, so I took ${time}.`,
  left: (length: string): string => `${length} left`,
  recorded: (name: string, which: string, details: string): string =>
    `Recorded for "${name}"${which && ` (${which})`}: ${details}.`,

  noStudyThen: 'No study is planned during it.',
  studyStays: 'Study can still be planned that day. Tell me its hours to keep them free.',
  cancelled: (name: string, when: string): string => `"${name}" is cancelled on ${when} only.`,
  reminders: (leads: string): string => `I will remind you ${leads}.`,
  tooLate: (leads: string): string => `It is too late to remind you ${leads}.`,
  alternatives: (others: string): string => `If you meant ${others}, tell me.`,
  unreadable: (words: string): string =>
    `I could not read "${words}" as a time, so nothing was done. When do you mean?`,
  past: (when: string): string => `${when} has passed, so nothing was saved. When do you mean?`,
  notOn: (name: string, day: string): string => `"${name}" does not take place on ${day}.`,
  whichLesson: (name: string, times: string): string =>
    `"${name}" meets at ${times} that day. Which do you mean?`,
  deleteTodoTitle: 'Delete from your to-dos?',
  changeTitle: 'Make this change?',
  todo: 'a to-do',

  dropped: (name: string): string => `"${name}" is dropped from today on.`,
  clashes: (names: string): string => `It overlaps ${names}.`,
  daysOff: (days: string): string => `No lessons on ${days}.`,
  settingsChanged: 'Your study settings are changed.',
  ruleDropped: (rule: string): string => `Dropped the rule "${rule}".`,

  allSafe: 'There is time for everything before its deadline.',
  restSafe: 'There is time for everything else.',
  overdue: (names: string): string => `Overdue: ${names}.`,
  atRisk: 'Time is tight for these:',
  slack: (name: string, needed: string, usable: string): string =>
    `"${name}" needs ${needed}, and ${usable} are free for it.`,

  dayOff: 'day off',
  nothingOn: 'nothing on',
  free: (times: string): string => `free for study: ${times}`,
  unsavedShown: 'This includes changes that are not saved yet.',
};

type Phrases = typeof en;

const zh: Phrases = {
  dayFormat: 'yyyy年M月d日（ccc）',
  shortDayFormat: 'M月d日（ccc）',
  list: (parts) => parts.filter(Boolean).join('，'),
  sentences: (parts) => parts.join(''),
  length: (minutes) => hoursAndMinutes(minutes, ['小时', '分钟'], ''),
  more: (count) => `……还有${count}项。`,
  due: (when) => `${when}截止`,
  priorities: { low: '低优先级', normal: '', high: '高优先级' },
  beforeEachLesson: '每次课前',
  until: (day) => `到${day}为止`,
  done: '已完成',
  missed: '未完成',
  open: '还没做',
  allDay: '全天',

  needsSave: '保存之后才会写入日历。',
  nothingChanged: '不需要任何改动。',
  whyNoPlace: (name, reason) => `“${name}”：${reason}`,
  offThePlan: '移出计划',

  added: (name, details) => `已添加“${name}”：${details}。`,
  changed: (name, details) => `已修改“${name}”：${details}。`,
  deleted: (name) => `已删除“${name}”。`,
  assumedLength: (length) => `你没有说要多久，我按${length}计算。`,
  assumedHour: (time) => `你没有说几点，我按${time}设置。`,
  left: (length) => `还剩${length}`,
  recorded: (name, which, details) => `已记录“${name}”${which && `（${which}）`}：${details}。`,

  noStudyThen: '这期间不安排学习。',
  studyStays: '当天仍可能安排学习；告诉我起止时间，就会为它留空。',
  cancelled: (name, when) => `已取消${when}的“${name}”，其余各次不变。`,
  reminders: (leads) => `我会${leads}提醒你。`,
  tooLate: (leads) => `已经来不及${leads}提醒了。`,
  alternatives: (others) => `如果你指的是${others}，请告诉我。`,
  unreadable: (words) => `我没能看懂“${words}”是什么时间，所以没有做任何改动。你指的是什么时候？`,
  past: (when) => `${when}已经过去了，所以没有保存。你指的是什么时候？`,
  notOn: (name, day) => `${day}没有“${name}”。`,
  whichLesson: (name, times) => `“${name}”当天在${times}都有课，你指的是哪一次？`,
  deleteTodoTitle: '删除这些待办吗？',
  changeTitle: '进行这项改动吗？',
  todo: '待办',

  dropped: (name) => `从今天起不再上“${name}”。`,
  clashes: (names) => `它与${names}时间冲突。`,
  daysOff: (days) => `${days}放假，不上课。`,
  settingsChanged: '已修改学习设置。',
  ruleDropped: (rule) => `已取消规则“${rule}”。`,

  allSafe: '所有任务都来得及在截止前完成。',
  restSafe: '其余的都来得及。',
  overdue: (names) => `已过截止时间：${names}。`,
  atRisk: '这些任务时间紧张：',
  slack: (name, needed, usable) => `“${name}”需要${needed}，可用的时间有${usable}。`,

  dayOff: '放假',
  nothingOn: '没有安排',
  free: (times) => `可以学习的空闲时间：${times}`,
  unsavedShown: '其中包含尚未保存的改动。',
};

/** What the tools say to a student, in their language. */
export interface Wording extends Phrases {
  language: Language;
  day(date: LocalDate): string;
  /** For the lines of a list, which would each repeat the year. */
  shortDay(date: LocalDate): string;
  days(first: LocalDate, last: LocalDate): string;
  weekday(dayOfWeek: number): string;
  moment(minute: LocalMinute): string;
  span(span: Span): string;
}

function wordingIn(language: Language, phrases: Phrases): Wording {
  const dayIn =
    (format: string) =>
    (date: LocalDate): string =>
      DateTime.fromISO(date, { zone: 'utc', locale: language }).toFormat(format);
  const day = dayIn(phrases.dayFormat);
  const moment = (minute: LocalMinute): string =>
    phrases.sentences([day(dateOfMinute(minute)), clockTimeOf(minute)]);
  return {
    ...phrases,
    language,
    day,
    shortDay: dayIn(phrases.shortDayFormat),
    moment,
    days: (first, last) => (first === last ? day(first) : `${day(first)}–${day(last)}`),
    weekday: (dayOfWeek) => DateTime.utc(2024, 1, dayOfWeek, { locale: language }).toFormat('ccc'),
    span: (span) => {
      if (minutesOf(span) === 0) return moment(span.start);
      return `${moment(span.start)}–${minutesOf(span) < DAY_MINUTES ? clockTimeOf(span.end) : moment(span.end)}`;
    },
  };
}

export const WORDINGS = { en: wordingIn('en', en), zh: wordingIn('zh', zh) };

export function wordingFor({ conversation }: Situation): Wording {
  return WORDINGS[languageOfRun(conversation.run)];
}
