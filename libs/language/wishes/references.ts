import { range } from '#collections';
import type { Setting } from '../setting';
import { SEPARATORS } from './statements';
import type { Time } from './time';
import { timesOf } from './time-phrase';
import { normalise } from './words/normalise';
import { isKind, type Token } from './words/token';
import { tokenise } from './words/tokenise';

const NOT_EVERY = 'not every \\w+|不是每[^,]{1,4}?';
const AROUND = new RegExp(
  `^(?:(?:no|sorry|oh|不对?|${NOT_EVERY})(?:[, ]+|(?=[只就])))+|(?:,? please|[.。!吧啊])+$`,
  'g',
);
const JUST =
  /^(?:i meant?(?: just| only)?|just|only|我?(?:说的|指的)?是说?|只是?|[就仅])|(?: only|而已)$/g;
const ONCE = new RegExp(`^ ?(?:th(?:is|e) (?:once|one|time)|once|这?一?[次回天]|${NOT_EVERY})$`);

/** "Then" takes up all of "after 7pm", but 那天 only the day of 6月19号之前. */
function referent({ text }: Token, earlier: Token[]): Token[] {
  const end = earlier.findLastIndex(({ kind }) => kind === 'time') + 1;
  const isInside = (token: Token, at: number): boolean =>
    token.kind === 'time' || (isKind(token, 'and', 'to') && isKind(earlier[at - 1], 'time'));
  const time = earlier.slice(
    earlier.findLastIndex((one, at) => at < end && !isInside(one, at)) + 1,
    end,
  );
  if (time.length === 0) return [{ kind: 'vague', text }];
  const isWeek = /周(?!末)|星期|week(?!end)/.test(text);
  if (isWeek && !time.some(({ atom }) => atom?.unit === 'days'))
    return [{ kind: 'sameWeek', text }];
  return isWeek || /天|day/.test(text) ? time.filter(({ bound }) => !bound) : time;
}

/** 那天 and "then" stand for the time that was named last. */
export function withAntecedents(token: Token, index: number, tokens: Token[]): Token[] {
  const [earlier, before] = [tokens.slice(0, index), tokens[index - 1]];
  // After 第15周, 这周 is that week, unless it is added to it with 也.
  const isSameWeek = /^这一?个?(周|星期)$/.test(token.text) && !isKind(tokens[index + 1], 'also');
  if (isSameWeek) return [earlier.findLast(({ text }) => /^第?[\d十].*周$/.test(text)) ?? token];
  if (token.kind !== 'then') return [token];
  if (before?.atom) return [];
  if (token.text === 'then' && (!before || SEPARATORS.includes(before.kind)))
    return [{ kind: 'and', text: token.text }];
  return referent(
    token,
    earlier.slice(0, earlier.findLastIndex(({ atom }) => atom) + (before?.bound ? 1 : 2)),
  );
}

/** 周六不排,不对,是周日: a closing correction replaces the one time of its kind. */
export function withCorrection(tokens: Token[]): Token[] {
  const at = tokens.findIndex(({ kind }) => kind === 'correction');
  const [meant, ...more] = tokens.slice(at + 1).filter(({ kind }) => !SEPARATORS.includes(kind));
  const said = tokens.slice(0, Math.max(0, at));
  const slips = said.filter(({ atom }) => atom && atom.unit === meant?.atom?.unit);
  if (!meant || more.length > 0 || slips.length !== 1) return tokens;
  return said.map((token) => (token === slips[0] ? meant : token));
}

/** The days that "just this Saturday" or 只是这一次 confine the wish before to. */
export function narrowingIn(message: string, setting: Setting): Time[] | undefined {
  const said = normalise(message).replace(AROUND, '');
  const words = said.replace(JUST, '');
  if (ONCE.test(words)) return [{ days: range(setting.todayInTerm, setting.todayInTerm + 6) }];
  if (words === said) return undefined;
  const phrase = tokenise(words, setting).filter(({ kind }) => kind !== 'filler');
  const times = phrase.every(({ bound }) => !bound) && timesOf(phrase, false, setting);
  return times && times.every(({ days }) => days) ? times : undefined;
}
