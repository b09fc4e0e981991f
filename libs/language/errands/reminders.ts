import { MAX_REMINDER_OFFSET_MINUTES } from '#contracts/schedule/calendar-event';
import type { Doubt, Intent } from '../intent';
import { EN_NUMBER, numberOf, ZH_NUMBER } from '../lexicon/numbers';
import type { Setting } from '../setting';
import { matterOf, splitDate, titleOf, withoutCourtesy } from './wording';

const anyOf = (...sources: string[]): RegExp => new RegExp(sources.join('|'), 'i');

const REMIND = anyOf(
  '(?:记得|帮我|请)?(?:提醒一?下我|(?:提醒|叫|喊|通知)我(?:一下|一声)?|提醒一下)',
  '(?:帮我|给我)?(?:设置?|添?加|定|建)一?个?的?(?:提醒|闹钟)',
  '\\b(?:please )?(?:remind|ping|nudge|alert|notify) me\\b',
  '\\b(?:(?:set(?: up)?|add|create|make)(?: me)?|i need|give me) an? (?:reminder|alarm)\\b',
  '^reminder\\b|^提醒(?=[:：])',
  '\\bdo(?:n.?t| not) let me forget\\b',
);
const ADD_EVENT = anyOf(
  '^(?:添加|新建|新增|创建|加)一?个?的?(?:日程|事件)',
  '^(?:add|create|new) (?:an? )?(?:calendar )?(?:event|appointment)\\b',
);
const INTO_CALENDAR = [
  /^(?:add|put) (.+) (?:to|in|on|into) (?:my|the) calendar$/i,
  /^把?(.+?)[,，\s]?(?:帮我)?(?:添加|加|记|写)[到进入]我?的?日[历程][里上]?$/,
];
/** What stands before the request may be its matter, unless it is about the request itself. */
const NOT_A_MATTER =
  /[别不没你他她]|如果|要是|为什么|怎么|说|\b(?:not|don.?t|never|stop|if|why|how|did|you|s?he|says?|said)\b/i;
const SEVERAL_CLAUSES = /[,，;；。?？]|\band (?:then|also|move|clear|keep)\b|\bbut\b|然后|顺便/i;
const QUESTION_WORD = /^(?:what|when|why|how|where|which)\b|什么|哪些|^[了过]|了吗|了没/i;

const MINUTES_IN: [RegExp, number][] = [
  [/分|min/i, 1],
  [/时|钟头|hour|hr/i, 60],
  [/天|day/i, 24 * 60],
  [/周|星期|week/i, 7 * 24 * 60],
];
const ZH_LENGTH = `(${ZH_NUMBER}|半)个?(分钟?|小时|钟头|天|周|星期)`;
const EN_LENGTH = `(${EN_NUMBER}|half an|an?|the) ?(min(?:ute)?|hour|hr|day|week)s?`;
const OFFSETS = anyOf(
  `提前${ZH_LENGTH}(?:[和、及](?:提前)?${ZH_LENGTH})*[各都]?`,
  `\\b(?:${EN_LENGTH}(?: before)?(?:,| and) )*${EN_LENGTH} (?:before(?:hand)?|early|earlier|ahead|in advance)\\b`,
);

function minutesBefore(text: string): number[] | undefined {
  const lengths = OFFSETS.exec(text.toLowerCase())?.[0].matchAll(
    new RegExp(`${ZH_LENGTH}|${EN_LENGTH}`, 'g'),
  );
  if (!lengths) return undefined;
  return [...lengths].map((groups) => {
    const [amount = '', unit = ''] = groups.slice(1).filter(Boolean);
    const count = /半|half/.test(amount) ? 0.5 : numberOf(amount.replace(/^(?:an?|the)$/, '1'));
    return Math.ceil(count * (MINUTES_IN.find(([name]) => name.test(unit))?.[1] ?? 1));
  });
}

/** The matter follows the request, as in 提醒我交报告, or is a clause before it: 交报告,提醒我. */
function matterIn(words: string, trigger: RegExp): string | undefined {
  const [before = '', after = '', ...more] = words.split(trigger);
  if (more.length > 0) return undefined;
  if (titleOf(before) === '') return titleOf(after);
  const isOwnClause = /[,，.。;；]\s*$|\p{Script=Han}\s*$/u.test(before);
  const isMatter = isOwnClause && titleOf(after) === '' && !NOT_A_MATTER.test(before);
  return isMatter ? matterOf(before) : undefined;
}

export function readReminder(message: string, setting: Setting): Intent | Doubt | undefined {
  const text = withoutCourtesy(message);
  const { when, rest } = splitDate(text.replace(OFFSETS, ' '), setting);
  const entry = INTO_CALENDAR.map((pattern) => pattern.exec(titleOf(rest))?.[1]).find(Boolean);
  const trigger = [ADD_EVENT, REMIND].find((pattern) => pattern.test(rest));
  if (!trigger && !entry) return undefined;

  const title = trigger ? matterIn(rest, trigger) : titleOf(entry ?? '');
  if (!title || SEVERAL_CLAUSES.test(title) || QUESTION_WORD.test(title)) return 'unclear';
  if (when === undefined) return 'which-day';
  const offsets = minutesBefore(text);
  if (offsets?.some((minutes) => minutes > MAX_REMINDER_OFFSET_MINUTES)) return 'too-early';
  return { kind: 'addEvent', title, when, minutesBefore: offsets };
}
