import { type Kind, type Token, unitOf } from '../lexicon/token';

export const SEPARATORS: Kind[] = ['comma', 'stop', 'pause', 'and', 'but'];

/** The words of time that end at this place, with their links: 周二和周四下午. */
function timeEndingAt(tokens: Token[], end: number): Token[] {
  const isInside = (index: number): boolean =>
    tokens[index]?.kind === 'atom' ||
    (['and', 'to'].includes(tokens[index]?.kind ?? '') && tokens[index - 1]?.kind === 'atom');
  let start = end;
  while (isInside(start - 1)) start--;
  return tokens.slice(start, end + 1);
}

/** "Then" takes up all of "after 7pm", but 那天 only the day of 6月19号之前. */
function referent(pronoun: Token, tokens: Token[], end: number): Token[] {
  const time = timeEndingAt(tokens, end);
  const isWeek = /周(?!末)|星期|week(?!end)/.test(pronoun.text);
  if (isWeek && !time.some((token) => unitOf(token) === 'days'))
    return [{ kind: 'sameWeek', text: pronoun.text }];
  if (isWeek || /天|day/.test(pronoun.text)) return time;

  const [before, after] = [tokens[end - time.length], tokens[end + 1]];
  if (after?.kind === 'bound' && after.isPostfix) return [...time, after];
  return before?.kind === 'bound' && !before.isPostfix ? [before, ...time] : time;
}

/** 那天 and "then" stand for the time that was named last. */
export function withAntecedents(tokens: Token[]): Token[] {
  let lastTimeAt = -1;
  return tokens.flatMap((token, index): Token[] => {
    const before = tokens[index - 1];
    // After 第15周, 这周 is that week, unless it is added to it with 也.
    const isSameWeek = /^这一?个?(周|星期)$/.test(token.text) && tokens[index + 1]?.kind !== 'also';
    const week = tokens.slice(0, index).findLast(({ text }) => /^第?[\d十].*周$/.test(text));
    if (isSameWeek && week) return [week];
    if (token.kind === 'atom') lastTimeAt = index;
    if (token.kind !== 'then') return [token];
    if (before?.kind === 'atom') return [];
    const isConnective = token.text === 'then' && (!before || SEPARATORS.includes(before.kind));
    if (isConnective) return [{ kind: 'and', text: token.text }];
    return lastTimeAt >= 0
      ? referent(token, tokens, lastTimeAt)
      : [{ kind: 'vague', text: token.text }];
  });
}

/** 周六不排,不对,是周日: a closing correction replaces the one time of its kind. */
export function withCorrection(tokens: Token[]): Token[] {
  const at = tokens.findIndex(({ kind }) => kind === 'correction');
  if (at < 0) return tokens;
  const isWord = ({ kind }: Token): boolean => !SEPARATORS.includes(kind);
  const [meant, ...more] = tokens.slice(at + 1).filter(isWord);
  const said = tokens.slice(0, at);
  const slips = said.filter((token) => unitOf(token) && unitOf(token) === unitOf(meant));
  if (!meant || more.length > 0 || slips.length !== 1) return tokens;
  return said.map((token) => (token === slips[0] ? meant : token));
}
