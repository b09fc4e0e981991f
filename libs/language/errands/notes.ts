import type { Doubt, Intent } from '../intent';
import { EN_NUMBER, numberOf, ZH_NUMBER } from '../lexicon/numbers';
import type { Setting } from '../setting';
import { splitDate, titleOf, withoutCourtesy } from './wording';

const NOTES = [
  /^(?:记一?下|记一笔|记录一下|随手记|(?:添加|新增|新建|加|记)一?[个条]?待办(?:事项)?|待办\s*[:：])(.+)$/,
  /^把(.+)[加记](?:到|进|入)待办(?:事项|清单)?里?$/,
  /^(?:(?:add|create|new) (?:an? )?(?:to-?do|note)\b|(?:to-?do|note)\s*:|(?:jot|note|write) down\b|make a note\b)(.+)$/i,
  /^(?:add|put) (.+) (?:to|on) my to-?do(?:s| list)$/i,
];
const TODO_LIST =
  /^(?:我的?|都|还|有|看看|查看|列出|显示|哪些|什么|啥|的|待办(?:事项|清单)?|\s|\b(?:what(?:.s)?|which|show|list|me|my|all|is|are|do|i|have|on|to-?dos?)\b)+$/i;

const PARTS = new RegExp(
  `(?:分成|拆成|拆分成|分为|分)(${ZH_NUMBER})个?(?:次|份|部分|块|任务|章)|\\bin(?:to)? (${EN_NUMBER}) (?:parts|pieces|sessions|chunks)\\b`,
  'i',
);
const SPLIT_VERB = /^(?:把|将|(?:split|divide|break(?: up| down)?|study|revise)\b)/i;
const FINISHING =
  /^(?:[\s,，]|复习完|学完|做完|完成|搞定|在|\b(?:and|to be|done|finish(?:ed)?|it)\b)*$/i;

export function readNote(message: string, setting: Setting): Intent | undefined {
  const text = withoutCourtesy(message);
  if (/待办|to-?do/i.test(text) && TODO_LIST.test(text)) return { kind: 'listTodos' };
  const note = NOTES.map((pattern) => pattern.exec(text)?.[1]).find(Boolean);
  if (note === undefined) return undefined;
  const { when, rest } = splitDate(note, setting);
  return titleOf(rest) === ''
    ? undefined
    : { kind: 'addTodo', title: titleOf(rest), deadline: when };
}

/** "Split linear algebra into 10 parts before 20 June". */
export function readNewClass(message: string, setting: Setting): Intent | Doubt | undefined {
  const text = withoutCourtesy(message);
  const [phrase, chinese, english] = PARTS.exec(text) ?? [];
  if (phrase === undefined) return undefined;
  const { date, rest } = splitDate(text.replace(phrase, '|'), setting);
  const [head = '', tail = ''] = rest.split('|');
  const name = titleOf(titleOf(head).replace(SPLIT_VERB, ''));
  const isRequest = SPLIT_VERB.test(titleOf(head)) && !/[?？吗]\s*$/.test(message);
  if (!isRequest || name === '' || !FINISHING.test(titleOf(tail))) return 'unclear';
  if (date?.kind !== 'date' || date.rrule) return 'which-day';
  return {
    kind: 'addClass',
    name,
    parts: numberOf((chinese ?? english)?.toLowerCase()),
    endDate: date.value,
  };
}
