import { range } from '#collections';
import { dateOfMinute } from '#time/span';
import { whensIn } from '../dates/when';
import { spansOf } from '../patterns';
import { isAddition, type Request } from '../request';
import type { Setting } from '../setting';
import { readWishes } from '../wishes/read-wishes';
import { readAddition } from './additions';
import { readAvailability } from './availability';
import { readChange } from './changes';
import { type Clause, clauseOf } from './clause';
import { factsOf, OF_OTHERS, UNCERTAIN, whyIdle } from './moods';
import { readProgress } from './progress';
import { readQuestion } from './questions';

const MAX_PARTS = 200;
/** A request may run over this many commas, unless it is the whole message. */
const MAX_PARTS_PER_REQUEST = 6;
const MAX_LENGTHS_PER_REQUEST = 2;
const MAX_TIMES_PER_REQUEST = 8;

const BREAK =
  /(?:[,;。!?\n+]|\.(?= )| (?:and|also|plus|then|but|(?<=(?:done|finished) )so)\b|(?<=[\p{Script=Han}TL]) (?=[\p{Script=Han}TL])| (?=(?:it )?took )|另外|还有(?![个一])|然后|(?<=[交完好]了)(?=T)|(?<=了.{0,8}L)(?=还[剩差]))+/gu;
/** Two lines that each have a time are two entries of a list. */
const LISTED_LINES = /T.*\n+.*T/;
const WEEK_WORDS = /下+个?(?=周|星期|礼拜)|第.{1,2}周|\bnext week\b|\bweek \d+/i;

const count = (pattern: RegExp, text: string): number => spansOf(pattern, text).length;

function readClause(clause: Clause, before?: Request): Request | undefined {
  const question = readQuestion(clause, before);
  if (question ?? whyIdle(clause)) return question;
  const facts = factsOf(clause);
  const isOwn =
    !OF_OTHERS.test(facts) && !UNCERTAIN.test(facts) && !/remind me|提醒我(?!.*了$)/.test(facts);
  const known = isOwn
    ? (readProgress(clause, before) ?? readAvailability(clause) ?? readChange(clause, before))
    : undefined;
  return known ?? readAddition(clause, before);
}

/** A request that lacks something may only be the start of a longer one. */
function worthOf(request: Request): number {
  const { kind, what, when, length, isUnsure } = request;
  const lacksLength = (kind === 'assignment' || kind === 'habit') && !length;
  const lacksPart = (!when && kind !== 'todo') || lacksLength;
  if (kind === 'wish' || (kind === 'away' && !when) || what === 'reminder') return 0;
  return isAddition(request) && (isUnsure === true || lacksPart) ? -3 : 2;
}

const worthOfAll = (requests: Request[]): number =>
  requests.reduce((sum, one) => sum + worthOf(one), 0);

/** In 明天9点开会,下午3点打球 the second time is tomorrow's too, and likewise with a week. */
function withDayBefore(request: Request, before: Request | undefined, setting: Setting): Request {
  const [own, earlier] = [request, before].map((one) => whensIn(one?.when, setting)[0]);
  if (!own || !earlier || !isAddition(request) || own.rrule || own.phrase.shift) return request;
  if (!own.hasDay && earlier.hasDay)
    return { ...request, when: `${dateOfMinute(earlier.start)} ${request.when ?? ''}` };
  const week =
    own.phrase.weekdays &&
    !own.phrase.week &&
    own.start < earlier.start &&
    WEEK_WORDS.exec(before?.when ?? '')?.[0];
  return week && !/这|本|this/.test(request.when ?? '')
    ? { ...request, when: `${week}${/[a-z]/i.test(week) ? ' ' : ''}${request.when ?? ''}` }
    : request;
}

/**
 * Finds what a message asks for, in its own words: the cut into the most requests that leaves no
 * part out. `topic` is what the message before was about, which "it" may stand for.
 */
export function readRequests(whole: Clause, topic?: Request): Request[] | undefined {
  const message = whole.text;
  const lines = whole.shape.replace(/ /g, (space, at: number) =>
    message[at] === '\n' ? '\n' : space,
  );
  const breaks = spansOf(BREAK, lines).filter(
    ({ start, end }) => start > 0 && end < message.trimEnd().length,
  );
  if (breaks.length >= MAX_PARTS) return undefined;
  const starts = [0, ...breaks.map(({ end }) => end)];
  const ends = [...breaks.map(({ start }) => start + Number(lines[start] === '?')), message.length];

  const clauses = new Map<string, Clause>();
  const readPart = (first: number, last: number, before?: Request): Request | undefined => {
    const shape = lines.slice(starts[first], ends[last]);
    const isWhole = first === 0 && last === breaks.length;
    if (
      count(/L+/, shape) > MAX_LENGTHS_PER_REQUEST ||
      count(/T+/, shape) > MAX_TIMES_PER_REQUEST ||
      (!isWhole && LISTED_LINES.test(shape))
    )
      return undefined;
    const text = message.slice(starts[first], ends[last]).trim().replace(/\n/g, ';');
    const clause = text === message ? whole : (clauses.get(text) ?? clauseOf(text, whole.setting));
    clauses.set(text, clause);
    const request = readClause(clause, before);
    if (request && worthOf(request) > 0) return request;
    // In "essay due in May, start in April" the start is the essay's, and no wish about all work.
    const isOfBefore =
      /\bdue\b/.test(clause.plain) ||
      (before && /start|begin|开始/.test(clause.plain)) ||
      (before && isAddition(before) && /finish|\bit\b/.test(clause.plain));
    const wish = text.replace(/\bit\b/i, (it) => before?.what ?? it);
    const isPart = first === last && breaks.length > 0;
    const wishes = isPart && clause.when && !isOfBefore && readWishes(wish, whole.setting);
    const isWish =
      wishes &&
      'intents' in wishes &&
      wishes.intents.every((one) => one.kind === 'arrange' && one.rules[0] && !one.isInferred);
    return isWish ? { kind: 'wish', what: wish } : request;
  };

  const best = new Map<string, Request[] | undefined>();
  const readFrom = (first: number, before?: Request): Request[] | undefined => {
    // An addition lends the next request nothing but its kind.
    const key = `${first} ${before?.kind ?? ''} ${before && !isAddition(before) ? before.what : ''}`;
    if (first === starts.length) return [];
    if (best.has(key)) return best.get(key);
    let found: Request[] | undefined;
    const ahead = range(first, Math.min(breaks.length, first + MAX_PARTS_PER_REQUEST - 1));
    for (const last of new Set([...(first === 0 ? [breaks.length] : []), ...ahead.reverse()])) {
      const request = readPart(first, last, before);
      const rest = request && readFrom(last + 1, request);
      if (rest && (!found || worthOfAll([request, ...rest]) > worthOfAll(found)))
        found = [request, ...rest];
    }
    best.set(key, found);
    return found;
  };

  const requests = readFrom(0, topic);
  // What one part supposes or takes back may hold for all, and the wish grammar has had its turn.
  const isIdle =
    requests && requests.length > 1 && ['supposition', 'unclear'].includes(whyIdle(whole) ?? '');
  if (!requests || isIdle || requests.every(({ kind }) => kind === 'wish')) return undefined;
  // In "I have the flu, nothing today or tomorrow" the illness is only the reason.
  const saysWhen = requests.some(({ kind, when }) => kind === 'wish' || (kind === 'away' && when));
  const dated: Request[] = [];
  for (const one of requests.filter(({ kind, when }) => !saysWhen || kind !== 'away' || when))
    dated.push(withDayBefore(one, dated.at(-1), whole.setting));
  return dated;
}
