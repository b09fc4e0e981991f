import type { Doubt, Intent } from '../intent';
import type { Setting } from '../setting';
import { consistsOf, splitDate, titleOf, withoutCourtesy } from './wording';

const NOUN = /的?(?:提醒|事件)|\b(?:reminders?|events?)\b/gi;
const isOnlyAsking = consistsOf(
  '我 的 都 还 有 没 设置?[了过] 看 查 一下 下 列出? 显示 哪些 什么 啥 几个 所有 全部 提醒 事件',
  'what which show list me my all any are do did i have set see there for on upcoming reminders events',
);
const DELETE = [
  /^(?:取消|删除|删掉|去掉|(?:cancel|delete|remove)\b)(.+)$/i,
  /^把?(.+?)(?:取消|删除|删掉|删了|去掉|(?<=提醒)不要)了?$/,
  /^(.*)(?:不用|别|不要)再?提醒我(.*?)了?$/,
];
const MOVE = [
  /^把?(.+?)(?:改到|改成|挪到|推迟到|提前到)(.+)$/,
  /^(?:move|change|reschedule|postpone) (.+) to (.+)$/i,
];

/** The events whose title holds these words. */
function eventIdsNamed(words: string, { schedule }: Setting): number[] {
  const name = titleOf(
    words.replace(NOUN, ' ').replace(/\b(?:the|my)\b|那个/gi, ' '),
  ).toLowerCase();
  const events = Object.values(schedule.calendarEvents).filter(
    ({ title }) => name.length > 1 && title.toLowerCase().includes(name),
  );
  return events.map(({ id }) => id);
}

function partsOf(text: string, patterns: RegExp[]): string[] | undefined {
  return patterns.map((pattern) => pattern.exec(text)?.slice(1)).find(Boolean);
}

function readDeletion(text: string, setting: Setting): Intent | Doubt | undefined {
  const words = partsOf(text, DELETE)?.join(' ');
  if (words === undefined) return undefined;
  const { when, rest } = splitDate(words, setting);
  const [eventId, ...others] = eventIdsNamed(rest, setting);
  if (eventId === undefined || others.length > 0)
    return text.search(NOUN) >= 0 || others.length > 0 ? 'which-event' : undefined;
  const repeats = Boolean(setting.schedule.calendarEvents[eventId]?.rrule);
  return { kind: 'deleteEvent', eventId, onlyOn: repeats ? when : undefined };
}

function readMove(text: string, setting: Setting): Intent | Doubt | undefined {
  const [words = '', target = ''] = partsOf(text, MOVE) ?? [];
  const [eventId, ...others] = eventIdsNamed(words, setting);
  if (eventId === undefined) return undefined;
  const { when, rest } = splitDate(target, setting);
  if (others.length > 0) return 'which-event';
  return when === undefined || titleOf(rest) !== ''
    ? 'which-day'
    : { kind: 'moveEvent', eventId, when };
}

/** Listing, deleting and moving calendar events, which are named by words of their titles. */
export function readEventErrand(message: string, setting: Setting): Intent | Doubt | undefined {
  const text = withoutCourtesy(message);
  const { when, rest } = splitDate(text, setting);
  if (rest.search(NOUN) >= 0 && isOnlyAsking(rest) && !rest.includes('提醒我'))
    return { kind: 'listEvents', when };
  const isQuestion =
    /[?？吗]\s*$/.test(message) && !/^(?:can|could|would|will) you|帮我|请/i.test(message);
  return isQuestion ? undefined : (readDeletion(text, setting) ?? readMove(text, setting));
}
