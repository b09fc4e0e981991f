import { type Kind, type Token, unitOf } from '../lexicon/token';

/** Unknown words may stand only after one of these: 留给乐队, "I have a wedding". */
const OPENERS: Kind[] = ['reserve', 'for', 'because', 'have', 'go', 'want'];
/** These could turn the sentence round, so they never pass as part of an open phrase. */
const WEIGHTY: Kind[] = [
  'not',
  'none',
  'only',
  'name',
  'count',
  'suppose',
  'vague',
  'imprecise',
  'correction',
  'question',
  'but',
  'except',
  'comma',
  'move',
  'moveTo',
  'clear',
];
const MAX_OPEN_TOKENS = 10;

const isTime = (token?: Token): boolean => token?.kind === 'atom' || token?.kind === 'bound';

const isRemoving = ({ kind }: Token): boolean => kind === 'clear' || kind === 'moveTo';

/** Settles the small words whose job depends on the rest of the clause. */
export function withoutFunctionWords(span: Token[]): Token[] {
  const tokens = span.filter(({ kind }) => kind !== 'pause');
  const has = (...kinds: Kind[]): boolean => tokens.some(({ kind }) => kinds.includes(kind));

  return tokens.flatMap((token, index): Token[] => {
    const [before, next] = [tokens[index - 1], tokens[index + 1]];
    const isBareFrom = token.kind === 'bound' && /^(from|从)$/.test(token.text);
    const isOpenEnded = tokens.some((one) => one.kind === 'bound' && one.isPostfix);
    const isRemoval = has('move', 'moveTo') || (has('clear', 'off') && !has('to', 'keep', 'be'));
    if (isBareFrom && isRemoval && !isOpenEnded && !isTime(before)) return [];
    if (token.kind === 'but' && before && ['anytime', 'all', 'none'].includes(before.kind)) {
      return [{ kind: 'except', text: token.text }];
    }
    // 落在周末的 and 排在周六的 only say which tasks are meant.
    const isRelative =
      token.kind === 'putAt' ? isTime(next) : token.kind === 'put' && isTime(before);
    if (isRelative && !has('not', 'none') && tokens.slice(index + 1).some(isRemoving)) return [];
    if (
      token.kind === 'to' &&
      (next?.kind === 'study' ||
        next?.kind === 'put' ||
        next?.kind === 'have' ||
        next?.kind === 'be')
    )
      return [];
    // "Put Sunday's task on Saturday" names two times with no word between.
    const isBetweenTimes = unitOf(before) !== undefined && unitOf(before) === unitOf(next);
    if (token.kind === 'tasks' && isBetweenTimes)
      return [{ kind: has('not', 'none') ? 'vague' : 'moveTo', text: token.text }];
    // In 做家教 and "do sports" the verb is not about study.
    const isLightVerb = /^(做|搞|弄|上|do|doing)$/.test(token.text);
    if (isLightVerb && (next?.kind === 'activity' || next?.kind === 'unknown'))
      return [{ kind: 'go', text: token.text }];
    const introducesScope =
      next && ['name', 'rest', 'all'].includes(next.kind) && !has('free', 'clear', 'off');
    return token.kind === 'for' && (isTime(next) || introducesScope) ? [] : [token];
  });
}

/** Folds what a time is wanted for into `something`. `undefined` if an unknown word stands anywhere else. */
export function withOpenWords(tokens: Token[]): Token[] | undefined {
  const unknownAt = tokens.findIndex(({ kind }) => kind === 'unknown');
  if (unknownAt < 0) return tokens;
  const opener = tokens.slice(0, unknownAt).findLastIndex(({ kind }) => OPENERS.includes(kind));
  const timeAt = tokens.findIndex((token, index) => index > opener && isTime(token));
  const end = timeAt < 0 ? tokens.length : timeAt;
  const [open, after] = [tokens.slice(opener + 1, end), tokens.slice(end)];

  const isPlain =
    open.length <= MAX_OPEN_TOKENS && !open.some(({ kind }) => WEIGHTY.includes(kind));
  if (opener < 0 || end < unknownAt || !isPlain || after.some(({ kind }) => kind === 'unknown'))
    return undefined;
  return [...tokens.slice(0, opener + 1), { kind: 'something', text: '' }, ...after];
}
