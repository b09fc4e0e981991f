import type { Kind, Token } from '../lexicon/token';
import type { Setting } from '../../setting';
import { timesOf } from '../times/time-phrase';
import { type Clause, clauseOf } from './clause';
import type { Reason } from './statement';

/** A clause with any of these may be a wish that we cannot read, or may undo one that we can. */
const CONSEQUENTIAL = new Set<Kind>([
  ...(['put', 'putAt', 'plan', 'move', 'moveTo', 'clear'] as const),
  ...(['only', 'except', 'excepted', 'atMost', 'atLeast', 'over', 'gap', 'finish'] as const),
  ...(['rest', 'daily', 'sameWeek', 'otherWeek', 'inARow', 'anyOrder', 'rule', 'lift'] as const),
  ...(['save', 'undo', 'cancel', 'mayI', 'standing', 'soft', 'ok'] as const),
  ...(['question', 'what', 'why', 'suppose', 'vague', 'correction', 'comma', 'but'] as const),
]);
const EXPLAINING: Kind[] = [
  'because',
  'feeling',
  'activity',
  'busy',
  'relax',
  'exam',
  'go',
  'have',
];

const isTime = ({ kind }: Token): boolean => kind === 'atom' || kind === 'bound';

/**
 * Reads a clause that fits no production as the reason for a wish beside it: 周三我要去办签证.
 * It never asks for anything. If it names a time, that wish must be about the same time.
 */
export function readAside(
  span: Token[],
  isOpening: boolean,
  setting: Setting,
): { said: Reason; clause: Clause; aside: Token[]; isChatter?: boolean } | undefined {
  const has = (...kinds: Kind[]): boolean => span.some(({ kind }) => kinds.includes(kind));
  if (span.some(({ kind }) => CONSEQUENTIAL.has(kind))) return undefined;
  // 把 opens the object of a verb that is still to come.
  if (span.some(({ text }) => text === '把')) return undefined;
  // 周末别动 and 周末别学太多 are wishes.
  if (has('not') && has('alter', 'imprecise') && !has('go', 'feeling')) return undefined;
  // With a time these are safe, since the wish beside it must then be about that time.
  if (!has('atom') && has('still', 'please', 'reserve', 'imprecise', 'alter')) return undefined;
  if (!has('atom', 'feeling') && has('study', 'tasks')) return undefined;
  // 概率论比较费脑子 gives the next clause its subject; anywhere else a name is part of a wish.
  const isAboutClass = isOpening && span[0]?.kind === 'name' && !has('atom', 'not');
  if (has('name') && !isAboutClass) return undefined;
  const clause = clauseOf(
    span.filter(({ kind }) => ['me', 'someone', 'name'].includes(kind)),
    setting,
  );
  if (!clause) return undefined;

  if (has('atom')) {
    // In "Sunday night is movie night" only what comes before the verb is a time.
    const subject = span.slice(0, span.findIndex(({ kind }) => kind === 'be') + 1);
    const words = subject.some(isTime) ? subject : span;
    const phrase = words.slice(words.findIndex(isTime), words.findLastIndex(isTime) + 1);
    const times = timesOf(phrase, 'touching', setting);
    return times && { said: { kind: 'reason', force: 'unread', times }, clause, aside: span };
  }
  // What follows a wish could take it back, so there it must be plainly a reason.
  const isReason =
    isAboutClass || has('because', 'feeling') || (has('me') && (isOpening || has(...EXPLAINING)));
  if (has('someone') || !(isReason || isOpening)) return undefined;
  return { said: { kind: 'reason', force: 'felt' }, clause, aside: span, isChatter: !isReason };
}
