import type { Doubt, Intent } from '../intent';
import { EN_NUMBER, numberOf, ZH_NUMBER } from '../lexicon/numbers';
import type { Setting } from '../setting';
import { splitDate, titleOf, withoutCourtesy } from './wording';

const REMIND =
  /提醒一?下我|提醒我一下|提醒我|叫我|(?:设置?|加|定)一?个提醒|提醒一下|\bremind me\b|\b(?:set|add|create) a reminder\b/i;
const ADD_EVENT =
  /^(?:(?:添加|新建|新增|创建|加)一?个?(?:日程|事件)|(?:add|create) an? (?:event|appointment)\b)/i;
const NOT_A_REQUEST =
  /[别不没]|如果|要是|为什么|怎么|\b(?:not|don.?t|never|stop|if|why|how|did)\b/i;
const SEVERAL_CLAUSES = /[,，;；。?？]|\band (?:then|also)\b|\bbut\b/i;
const QUESTION_WORD = /^(?:what|when|why|how|where|which)\b|什么|哪些|^[了过]/i;

const MINUTES_IN: [RegExp, number][] = [
  [/分|min/i, 1],
  [/时|钟头|hour/i, 60],
  [/天|day/i, 24 * 60],
  [/周|星期|week/i, 7 * 24 * 60],
];
const OFFSET = new RegExp(
  `提前(${ZH_NUMBER}|半)个?(分钟?|小时|钟头|天|周|星期)|\\b(${EN_NUMBER}|half an|an?) (min(?:ute)?|hour|day|week)s? (?:before(?:hand)?|early|earlier|ahead|in advance)\\b`,
  'i',
);

function minutesBefore(text: string): number | undefined {
  const [amount, unit] = OFFSET.exec(text.toLowerCase())?.slice(1).filter(Boolean) ?? [];
  if (amount === undefined || unit === undefined) return undefined;
  const count = /^(?:半|half an)$/.test(amount) ? 0.5 : numberOf(amount.replace(/^an?$/, '1'));
  return Math.ceil(count * (MINUTES_IN.find(([name]) => name.test(unit))?.[1] ?? 1));
}

/** 下周一提醒我交报告, or with the matter first: 周五交报告,提前一天提醒我. */
export function readReminder(message: string, setting: Setting): Intent | Doubt | undefined {
  const text = withoutCourtesy(message);
  const trigger = ADD_EVENT.test(text) ? ADD_EVENT : REMIND;
  if (!trigger.test(text)) return undefined;
  const { when, rest } = splitDate(text.replace(OFFSET, ' '), setting);
  const [before = '', after = '', ...more] = rest.split(trigger).map(titleOf);
  const isMatterFirst =
    before !== '' && after === '' && /[,，\s]/.test(text.slice(0, text.search(trigger)));
  const title = isMatterFirst ? before : after;

  if (more.length > 0 || (before !== '' && !isMatterFirst) || NOT_A_REQUEST.test(before))
    return 'unclear';
  if (title === '' || SEVERAL_CLAUSES.test(title) || QUESTION_WORD.test(title)) return 'unclear';
  if (when !== undefined)
    return { kind: 'addEvent', title, when, minutesBefore: minutesBefore(text) };
  return 'which-day';
}
