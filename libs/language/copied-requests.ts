import { hasTimeWord } from './dates/left-over';
import { spansOfAll } from './dates/read-date';
import type { Understanding } from './intent';
import { cue, wordsAt } from './patterns';
import { type Clause, timingOf } from './reader/clause';
import { factsOf, isAsking, OF_OTHERS, UNCERTAIN, whyIdle } from './reader/moods';
import { isAddition, isQuestion, type Request, request } from './request';
import { resolveRequests } from './resolver/resolve';
import { folded } from './spelling';
import { readWishes } from './wishes/read-wishes';

const UNCLEAR: Understanding = { doubt: 'unclear' };

/** Kinds that a small model picks too readily. They are on offer only beside such words. */
const CUES: Partial<Record<Request['kind'], RegExp>> = {
  exam: cue('考 测验 小测', 'exams?, tests?, quiz\\w*, midterms?, finals?'),
  reminder: cue('提醒 叫我 记得 别忘', 'remind\\w*, forget, ping, alert, notif\\w+'),
  course: cue('课', 'course, class, lectures?, add'),
  delete: cue(
    '删 不要 不用 退 放弃 去掉',
    'delete\\w*, remov\\w+, drop\\w*, quit\\w*, rid, giv\\w+ up',
  ),
  done: cue('完 好了 搞定 交了', 'done, finish\\w*, complet\\w+, submitted, (?:turned|handed) in'),
  chapters: cue('章 次 节', 'chapters?, parts?, sessions?, units?'),
};

/** What a model may choose from for one message, so that it cannot miscopy a time. */
export interface Choices {
  kinds: Request['kind'][];
  times: string[];
  lengths: string[];
  places: string[];
  notices: string[];
}

export function choicesIn(clause: Clause): Choices {
  const { times, when, lengths, places, notice, plain } = clause;
  const isPossible = (kind: Request['kind']): boolean =>
    isQuestion({ kind }) || (!isAsking(clause) && (CUES[kind]?.test(plain) ?? true));
  const each = times.map((mention) => timingOf(clause.text, [mention]).when);
  return {
    kinds: request.shape.kind.options.filter(isPossible),
    times: [...new Set([...each, when].flatMap((words) => words ?? []))],
    lengths,
    places,
    notices: notice ? [notice] : [],
  };
}

const partsOf = (words: string): string[] =>
  folded(words).match(/\p{Script=Han}|[a-z]+|\d+/gu) ?? [];

function isAmong(words: string, source: string): boolean {
  const known = new Set(partsOf(source));
  return partsOf(words).every((part) => known.has(part));
}

/** A model fills fields that the message leaves open, with "unknown" or from an example. */
function withOwnWordsOnly({ kind, what, ...fields }: Request, { text }: Clause): Request {
  const copied = Object.entries(fields).filter(
    ([, words]) => typeof words === 'string' && words && isAmong(words, `${text} and 和 a at`),
  );
  return { kind, what: what || undefined, ...Object.fromEntries(copied) };
}

/** A time or a length that no request holds means that the message was misread. */
function usesEveryTime(requests: Request[], { text, times, lengths }: Clause): boolean {
  const used = requests.flatMap(({ kind, what, when, to, length, notice }) => [
    kind === 'wish' ? what : '',
    kind === 'todo' || kind === 'done' ? '' : length,
    ...[when, to, notice],
  ]);
  const said = wordsAt(text, spansOfAll(times));
  const numbersAndNames = (words: string): string =>
    folded(words).replace(/\b(?:at|on|in|the|from|to|by|of|for|this)\b|[的到至从在]/g, ' ');
  return [...said, ...lengths].every((words) => isAmong(numbersAndNames(words), used.join(' ')));
}

/**
 * Resolves requests that a model has copied from a message. It trusts none of it: a change needs
 * the student's own words, all of their times, and a sentence that really asks for it.
 */
export function resolveCopied(copied: Request[], clause: Clause): Understanding {
  const message = clause.text;
  const requests = copied.map((one) => withOwnWordsOnly(one, clause));
  if (requests.every(isQuestion)) return resolveRequests(requests, clause.setting);
  if (requests.every(({ kind }) => kind === 'wish')) return readWishes(message, clause.setting);

  const idle = whyIdle(clause);
  if (idle) return { doubt: idle };
  const facts = factsOf(clause);
  const hasBadTitle = requests
    .filter(isAddition)
    .some(({ what = '' }) => !isAmong(what, message) || hasTimeWord(folded(what)));
  if (OF_OTHERS.test(facts) || UNCERTAIN.test(facts) || hasBadTitle) return UNCLEAR;
  return usesEveryTime(requests, clause) ? resolveRequests(requests, clause.setting) : UNCLEAR;
}
