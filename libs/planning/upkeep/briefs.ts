import { sumOf } from '#collections';
import type { Language } from '#contracts/language';
import type { AgendaDay } from '#contracts/schedule/agenda';
import type { BriefEvent } from '#contracts/upkeep/briefs';
import type { DeadlineOutlook, Outlook } from '#contracts/upkeep/proposal';
import type { LocalDate } from '#contracts/values';
import type { Schedule } from '#domain/schedule';
import { settingsOf } from '#domain/study-settings';
import { localClock } from '#domain/time/local-clock';
import * as zh from '#rules/words/chinese';
import * as en from '#rules/words/english';
import { DAY_MINUTES, minuteOn } from '#time/span';

/** A brief that an outage has delayed by more is not a morning's any more. */
const MAX_BRIEF_DELAY_MINUTES = 180;
const WARNING_HOURS = { from: '07:00', until: '23:00' };
// These keep a message within WeCom's 2,048 bytes, the least that any channel takes.
const MAX_LINES = 12;
const MAX_NAME_LENGTH = 30;

/** What a student has been sent. */
export interface Sent {
  briefedOn?: LocalDate;
  warnedOn?: LocalDate;
  /** The deadlines that were unsafe at the last warning. */
  warnedOf: string[];
}

export const NOTHING_SENT: Sent = { warnedOf: [] };

export function evolveSent(sent: Sent, event: BriefEvent): Sent {
  return event.type === 'MorningBriefDue'
    ? { ...sent, briefedOn: event.date }
    : { ...sent, warnedOn: event.date, warnedOf: event.deadlines };
}

const ENGLISH = {
  today: (minutes: number) =>
    minutes > 0 ? `Today: ${en.duration(minutes)} of study` : 'Today: no study is planned',
  due: (time: string, name: string) => `Due at ${time}: ${name}`,
  unmarked: (count: number) =>
    `Did you do ${count === 1 ? 'the item' : `the ${count} items`} that you have not marked?`,
  proposed: 'A repair of your plan is waiting.',
  repaired: 'Your plan was repaired; you can undo that in the app.',
  unsafe: (count: number) =>
    count === 1 ? 'A deadline is no longer safe' : `${count} deadlines are no longer safe`,
  short: (name: string, date: LocalDate, minutes: number) =>
    `${name}, due ${en.date(date)}: ${en.duration(minutes)} short`,
  more: (count: number) => `And ${count} more`,
};

const CHINESE: typeof ENGLISH = {
  today: (minutes) => (minutes > 0 ? `今天要学${zh.duration(minutes)}` : '今天没有学习安排'),
  due: (time, name) => `${time} 截止：${name}`,
  unmarked: (count) => `还有 ${count} 项任务没有标记，做完了吗？`,
  proposed: '有一份计划调整建议等你确认。',
  repaired: '计划已自动调整，可以在应用里撤销。',
  unsafe: (count) => `有 ${count} 项任务可能赶不上截止时间`,
  short: (name, date, minutes) => `${name}，${zh.date(date)}截止：还差${zh.duration(minutes)}`,
  more: (count) => `另有 ${count} 项`,
};

/** As with reminders, a message is in the language of the names in it. */
function languageFor(names: string[]): Language {
  return names.some((name) => /\p{Script=Han}/u.test(name)) ? 'zh' : 'en';
}

const WORDS = { en: ENGLISH, zh: CHINESE };
const cut = (name: string): string => Array.from(name).slice(0, MAX_NAME_LENGTH).join('');

function listed(lines: string[], language: Language): string[] {
  const hidden = lines.length - MAX_LINES;
  return hidden > 0 ? [...lines.slice(0, MAX_LINES), WORDS[language].more(hidden)] : lines;
}

function shortLine({ name, due_at, minutes_short }: DeadlineOutlook, language: Language): string {
  return WORDS[language].short(cut(name), due_at.slice(0, 10), minutes_short);
}

export function isBriefDue(schedule: Schedule, now: Date, { briefedOn }: Sent): boolean {
  const [{ morningBriefAt }, clock] = [settingsOf(schedule), localClock(schedule, now)];
  if (!morningBriefAt || briefedOn === clock.today) return false;
  const delay = clock.now - minuteOn(clock.today, morningBriefAt);
  return delay >= 0 && delay <= MAX_BRIEF_DELAY_MINUTES;
}

/** A day with nothing on it, and nothing to settle, has no brief. */
export function morningBrief(day: AgendaDay, outlook: Outlook): BriefEvent[] {
  const items = day.items.filter(({ progress }) => progress === 'open');
  const entries = [...day.lessons, ...day.events, ...items].sort((a, b) =>
    a.start_time.localeCompare(b.start_time),
  );
  const deadlines = day.deadlines.filter(({ done }) => !done);
  const language = languageFor(
    [...entries, ...deadlines, ...outlook.unmarked].map(({ name }) => name),
  );
  const words = WORDS[language];

  const dayLines = [
    ...deadlines.map(({ name, due_at }) => words.due(due_at.slice(11, 16), cut(name))),
    ...entries.map((entry) =>
      'all_day' in entry && entry.all_day
        ? cut(entry.name)
        : `${entry.start_time}–${entry.end_time} ${cut(entry.name)}`,
    ),
  ];
  const lines = [
    ...listed(dayLines, language),
    outlook.unmarked.length > 0 && words.unmarked(outlook.unmarked.length),
    outlook.proposal && words.proposed,
    outlook.repaired && words.repaired,
  ].filter(Boolean);
  if (lines.length === 0) return [];
  const minutes = sumOf(items, (item) => item.minutes);
  const title = words.today(minutes);
  return [{ type: 'MorningBriefDue', date: day.date, title, text: lines.join('\n') }];
}

/** Of deadlines that the last warning did not name. What comes at night, or after today's, waits. */
export function deadlineWarning(
  schedule: Schedule,
  now: Date,
  { deadlines }: Outlook,
  sent: Sent,
): BriefEvent[] {
  const { today, now: minute } = localClock(schedule, now);
  const isDaytime =
    minuteOn(today, WARNING_HOURS.from) <= minute && minute < minuteOn(today, WARNING_HOURS.until);
  if (!settingsOf(schedule).deadlineWarnings || sent.warnedOn === today || !isDaytime) return [];

  const keyOf = ({ task_class_id, due_at }: DeadlineOutlook): string =>
    `${task_class_id} ${due_at}`;
  const unsafe = deadlines.filter(({ status }) => status === 'short');
  const news = unsafe.filter((deadline) => !sent.warnedOf.includes(keyOf(deadline)));
  if (news.length === 0) return [];
  const language = languageFor(news.map(({ name }) => name));
  const text = listed(
    news.map((deadline) => shortLine(deadline, language)),
    language,
  ).join('\n');
  const title = WORDS[language].unsafe(news.length);
  return [{ type: 'DeadlineWarningDue', date: today, title, text, deadlines: unsafe.map(keyOf) }];
}

/** When a brief, or a warning that had to wait, may next be due. */
export function nextBriefTimes(schedule: Schedule, now: Date): Date[] {
  const [{ morningBriefAt, deadlineWarnings }, clock] = [
    settingsOf(schedule),
    localClock(schedule, now),
  ];
  return [morningBriefAt, deadlineWarnings && WARNING_HOURS.from].flatMap((time) => {
    if (!time) return [];
    const minute = minuteOn(clock.today, time);
    return new Date(clock.instantAt(minute > clock.now ? minute : minute + DAY_MINUTES));
  });
}
