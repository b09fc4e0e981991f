import { hasTimeWord } from './dates/left-over';
import type { Understanding } from './intent';
import { type Clause, clauseOf } from './reader/clause';
import { factsOf, OF_OTHERS, UNCERTAIN, whyIdle } from './reader/moods';
import { isAddition, isQuestion, type Request } from './request';
import { resolveRequests } from './resolver/resolve';
import type { Setting } from './setting';
import { folded } from './spelling';
import { readWishes } from './wishes/read-wishes';

const UNCLEAR: Understanding = { doubt: 'unclear' };

const partsOf = (words: string): string[] =>
  folded(words).match(/\p{Script=Han}|[a-z]+|\d+/gu) ?? [];

function isAmong(words: string, source: string): boolean {
  const known = new Set(partsOf(source));
  return partsOf(words).every((part) => known.has(part));
}

/** A model fills fields that the message leaves open, with "unknown" or from an example. */
function withOwnWordsOnly({ kind, what, ...fields }: Request, { text }: Clause): Request {
  const copied = Object.entries(fields).filter(([, words]) => words && isAmong(words, text));
  return { kind, what: what || undefined, ...Object.fromEntries(copied) };
}

/** A time or a length that no request holds means that the message was misread. */
function usesEveryTime(requests: Request[], { text, times, lengths }: Clause): boolean {
  const used = requests.flatMap(({ kind, what, when, to, length, notice }) => [
    kind === 'wish' ? what : '',
    ...[when, to, length, notice],
  ]);
  const said = times.flatMap(({ spans }) => spans.map(({ start, end }) => text.slice(start, end)));
  const numbersAndNames = (words: string): string =>
    folded(words).replace(/\b(?:at|on|in|the|from|to|by|of|for|this)\b|[的到至从在]/g, ' ');
  return [...said, ...lengths].every((words) => isAmong(numbersAndNames(words), used.join(' ')));
}

/**
 * Resolves requests that a model has copied from a message. It trusts none of it: a change needs
 * the student's own words, all of their times, and a sentence that really asks for it.
 */
export function resolveCopied(copied: Request[], message: string, setting: Setting): Understanding {
  const clause = clauseOf(message, setting);
  const requests = copied.map((one) => withOwnWordsOnly(one, clause));
  if (requests.every(isQuestion)) return resolveRequests(requests, setting);
  if (requests.every(({ kind }) => kind === 'wish')) return readWishes(message, setting);

  const idle = whyIdle(clause);
  if (idle) return { doubt: idle };
  const facts = factsOf(clause);
  const hasBadTitle = requests
    .filter(isAddition)
    .some(({ what = '' }) => !isAmong(what, message) || hasTimeWord(folded(what)));
  if (OF_OTHERS.test(facts) || UNCERTAIN.test(facts) || hasBadTitle) return UNCLEAR;
  return usesEveryTime(requests, clause) ? resolveRequests(requests, setting) : UNCLEAR;
}
