import type { Doubt, Intent } from '../intent';
import { EN_NUMBER, numberOf, ZH_NUMBER } from '../lexicon/numbers';
import type { Setting } from '../setting';
import { splitDate, titleOf, withoutCourtesy } from './wording';

const PARTS = new RegExp(
  `(?:分成|拆成|拆分成|分为|分)(${ZH_NUMBER})个?(?:次|份|部分|块|任务|章)|\\bin(?:to)? (${EN_NUMBER}) (?:parts|pieces|sessions|chunks)\\b`,
  'i',
);
const SPLIT_VERB = /^(?:把|将|(?:split|divide|break(?: up| down)?|study|revise)\b)/i;
const FINISHING =
  /^(?:[\s,，]|复习完|学完|做完|完成|搞定|在|\b(?:and|to be|done|finish(?:ed)?|it)\b)*$/i;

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
