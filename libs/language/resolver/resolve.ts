import { isDeepStrictEqual } from 'node:util';
import { MAX_ENTRIES_PER_ACTION } from '#contracts/actions';
import { addDays } from '#time/dates';
import { DAY_MINUTES } from '#time/span';
import { datesOf, whensIn } from '../dates/when';
import { act, type Intent, type Understanding, type Unresolved } from '../intent';
import { ANY_THING, type Thing, thingsNamed } from '../names';
import {
  isAddition,
  isAvailability,
  isChange,
  isProgress,
  isQuestion,
  type Question,
  type Request,
} from '../request';
import type { Setting } from '../setting';
import { readWishes } from '../wishes/read-wishes';
import { resolveAddition } from './additions';
import { resolveAvailability } from './availability';
import { resolveChange } from './changes';
import { resolveProgress } from './progress';
import { thingsMeant } from './things';

function resolveQuestion(
  { kind, what, when, priority }: Request<Question>,
  setting: Setting,
): Intent | Unresolved {
  const whens = whensIn(when, setting, `${setting.today}T00:00:00`);
  const [first] = whens;
  if (when && !first) return { doubt: 'which-day' };
  // On a Sunday, "this week" is as likely the one that begins.
  const isWeekEnding = first?.phrase.week === addDays(setting.today, -6) && !first.phrase.weekdays;
  const span = first && {
    start: first.phrase.before ? setting.minute : Math.min(...whens.map(({ start }) => start)),
    end: Math.max(...whens.map(({ end }) => end)) + (isWeekEnding ? 7 * DAY_MINUTES : 0),
  };
  if (kind === 'on_track') {
    const dates = span && !first.phrase.before ? datesOf(span) : [];
    const without = dates[0] ? { from: dates[0], to: dates.at(-1) } : undefined;
    return act('explain', { without });
  }
  const kinds: Thing['kind'][] = kind === 'next_lesson' ? ['course'] : [...ANY_THING, 'item'];
  const things = what ? thingsMeant(what, kinds, whens, setting) : [];
  if (kind === 'find' && things.length === 0)
    return what ? { doubt: 'no-such', words: [what] } : { doubt: 'which-item' };
  return { kind: 'enquiry', about: kind, span, things, isUrgent: priority === 'high' };
}

function resolveOne(request: Request, setting: Setting): Understanding | Intent {
  if (isAddition(request)) return resolveAddition(request, setting);
  if (isProgress(request)) return resolveProgress(request, setting);
  if (isChange(request)) return resolveChange(request, setting);
  if (isAvailability(request)) return resolveAvailability(request, setting);
  if (isQuestion(request)) return resolveQuestion(request, setting);
  return readWishes(request.what ?? '', setting);
}

/** "The essay and the lab report" are two things, unless one thing has that name. */
function oneForEachName(request: Request, setting: Setting): Request[] {
  const { what = '' } = request;
  const isList =
    (isProgress(request) || isChange(request)) &&
    thingsNamed(what, [...ANY_THING, 'item'], setting).length === 0;
  return isList && what
    ? what.split(/ and |[和、]/).map((name) => ({ ...request, what: name }))
    : [request];
}

const isNoRepeat = (entry: unknown, index: number, all: unknown[]): boolean =>
  all.findIndex((one) => isDeepStrictEqual(one, entry)) === index;

/** Two calls of one action become one, whose lists hold the entries of both. */
function withAdded(intents: Intent[], next: Intent): Intent[] {
  const last = intents.at(-1);
  if (last?.kind !== 'act' || next.kind !== 'act') return [...intents, next];
  const { name, input } = next.action;
  if (name !== last.action.name || !/^(set|log)_/.test(name)) return [...intents, next];
  const fields: Record<string, unknown> = { ...last.action.input };
  for (const [field, value] of Object.entries<unknown>(input)) {
    const before = fields[field];
    fields[field] = Array.isArray(before) ? before.concat(value).filter(isNoRepeat) : value;
  }
  const assumed = [...(last.assumed ?? []), ...(next.assumed ?? [])];
  return intents.with(-1, { ...act(name, fields), assumed });
}

/**
 * Turns the words of requests into times, and their names into ids. If any of them cannot be
 * resolved, none is acted on, and the first such one says why.
 */
export function resolveRequests(requests: Request[], setting: Setting): Understanding {
  let intents: Intent[] = [];
  for (const request of requests.flatMap((one) => oneForEachName(one, setting))) {
    const resolved = resolveOne(request, setting);
    if ('doubt' in resolved)
      return { ...resolved, requests, guess: requests.length === 1 ? resolved.guess : undefined };
    intents = ('intents' in resolved ? resolved.intents : [resolved]).reduce(withAdded, intents);
  }
  return intents.length > 0 ? { intents } : { doubt: 'unclear' };
}

/** What the reader is unsure of is only offered, and only if a form can hold it. */
export function resolveIfSure(requests: Request[], setting: Setting): Understanding | undefined {
  if (requests.length > MAX_ENTRIES_PER_ACTION) return { doubt: 'too-long' };
  const understanding = resolveRequests(requests, setting);
  const asksTheHour = 'doubt' in understanding && understanding.doubt === 'which-half';
  if (asksTheHour || !requests.some(({ isUnsure }) => isUnsure)) return understanding;
  const [only, ...more] = 'intents' in understanding ? understanding.intents : [];
  return only?.kind === 'act' && more.length === 0
    ? { doubt: 'unsure', guess: only.action }
    : undefined;
}
