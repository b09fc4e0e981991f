import type { Action } from '#contracts/actions';
import { minutesIn, whensIn } from './dates/when';
import { act, type Understanding, UNDO } from './intent';
import { ANY_THING } from './names';
import { cue, firstOf, without } from './patterns';
import type { Clause } from './reader/clause';
import { isAsking } from './reader/moods';
import { namingIn } from './reader/naming';
import { isQuestion, type Request } from './request';
import { resolveIfSure, resolveRequests } from './resolver/resolve';
import type { Setting } from './setting';
import { folded } from './spelling';

// A short message may only make sense after the one before it.

const YES =
  /^(?:(?:yes|yeah|yep|sure|ok|okay|please|add it|do it|go ahead|confirm|是的?|对|可以|行|确认|好的?|嗯|要|加上?|添加)[ ,.。!吧啊]*){1,3}$/;
const TAKING_BACK =
  /^(?:no,? )?(?:(?:oops|never ?mind|nvm|scratch that|forget it|不对|算了|错了)[ ,.。!吧]*){1,2}$/;
const CORRECTING = cue(
  '不对 说错了 其实 改[成为到]',
  '^no(?! T), oops, sorry, wait, meant?, make, more like',
);
const LEADING_IN = [
  CORRECTING,
  cue('那么? 需要', "instead, idk, total, it'?ll, takes?, (?:what|how) about"),
];
/** "And Friday too" and "2 more hours" take nothing back. */
const ALSO = cue(
  '也 还有 再 [多少] 晚.*[时钟]',
  '^and, too, also, as well, more(?! like), another, extra, later',
);
/** Answers to "07:00 or 19:00?". */
const HALVES = {
  evening: /^(?:[78](?::\d\d)? ?)?pm\W*$|^(?:19|20)\b|^(?:\w+ ){0,3}(?:evening|night)\W*$|^是?晚/,
  morning: /^(?:[78](?::\d\d)? ?)?am\W*$|^0[78]:|^(?:\w+ ){0,3}morning\W*$|^是?(?:早|上午)/,
};

/** The name of the one piece of work, event or to-do that an action was about. */
export function topicOf(
  action: Action | undefined,
  { schedule, todos }: Setting,
): string | undefined {
  const { work = [] } = action?.name === 'set_work' ? action.input : {};
  const { events = [], todos: errands = [] } = action?.name === 'set_events' ? action.input : {};
  const reports = action?.name === 'log_progress' ? action.input.entries : [];
  const names = [
    ...reports.map(({ task_class_id = 0 }) => schedule.goals[task_class_id]?.name),
    ...work.map(({ id = 0, name }) => name ?? schedule.goals[id]?.name),
    ...events.map(({ id = 0, title, only_on }) =>
      only_on ? undefined : (title ?? schedule.calendarEvents[id]?.title),
    ),
    ...errands.map(({ id, title }) => title ?? todos.find((todo) => todo.id === id)?.title),
  ];
  return names.length === 1 ? names[0] : undefined;
}

const isYes = (message: string): boolean => YES.test(folded(message).trim());

/** It says a time or a length, and nothing else. */
const isBare = ({ shape, when, lengths, setting }: Clause): boolean =>
  Boolean(when ?? lengths[0]) &&
  lengths.length < 2 &&
  namingIn(without(LEADING_IN, shape), [], setting).unread.length === 0;

/** "The midterm", after "which do you mean?". */
function asChoice({ shape, setting }: Clause, before: Request[]): Understanding | undefined {
  const { things, unread } = namingIn(shape, ANY_THING, setting);
  if (things.length === 0 || unread.length > 0 || /[TL?]/.test(shape)) return undefined;
  const chosen = before.map((one) => {
    const asked = resolveRequests([one], setting);
    const names = 'doubt' in asked && asked.doubt === 'which-one' ? asked.words : [];
    const [thing, ...others] = things.filter(({ name }) => names?.includes(name));
    return thing && others.length === 0 ? { ...one, what: thing.name } : one;
  });
  return chosen.some((one, at) => one !== before[at]) ? resolveIfSure(chosen, setting) : undefined;
}

/** After a message that changed nothing: "yes" to an offer, the answer to our question, or "and tomorrow?". */
export function asAnswer(clause: Clause, before: Request[]): Understanding | undefined {
  const { text, when, lengths, setting } = clause;
  const half = firstOf(HALVES, clause.plain.trim());
  const isHour = /^\d\d?$/.test(text.trim());
  if (!isYes(text) && !half && !isHour && !isBare(clause)) return asChoice(clause, before);
  const [question] = before.filter(isQuestion);
  if (question && when && !question.what) {
    const kind = question.kind === 'next_lesson' ? 'agenda' : question.kind;
    return resolveRequests([{ ...question, kind, when }], setting);
  }
  const asked = resolveIfSure(before, setting);
  if (!asked || 'intents' in asked || (isAsking(clause) && !lengths[0])) return undefined;
  const { doubt, guess, requests } = asked;
  if (isYes(text))
    return doubt === 'unsure' && guess ? { intents: [{ kind: 'act', action: guess }] } : undefined;
  const withAnswer = (said: string): string => {
    if (doubt === 'what-start') return said.replace(/until|till?/i, `from ${when ?? text} until`);
    if (doubt === 'which-half' && half) return `${said} in the ${half}`;
    // After "quiz next week", "Friday" is that week's.
    const both = `${said} ${when ?? ''}`.trim();
    return doubt === 'which-day' && whensIn(both, setting).length === 1 ? both : (when ?? said);
  };
  const completed = requests?.map((one): Request => {
    const isOpen = 'doubt' in resolveRequests([one], setting);
    const length = lengths[0] ?? one.length;
    return isOpen ? { ...one, when: withAnswer(one.when ?? '') || undefined, length } : one;
  });
  return completed && resolveRequests(completed, setting);
}

/** "Sorry, I meant Thursday", "8 hours" or "never mind", of what an action has just done. */
export function asCorrection(clause: Clause, action: Action): Understanding | undefined {
  const { plain, when: to, lengths, setting } = clause;
  if (TAKING_BACK.test(plain.trim()) && /^(?:set_|log_|arrange)/.test(action.name))
    return { intents: [UNDO] };
  const isCorrection = isBare(clause) && !isAsking(clause) && !ALSO.test(plain);
  if (!isCorrection || (to && lengths.length > 0)) return undefined;
  const [report, ...more] = action.name === 'log_progress' ? action.input.entries : [];
  // Without "no" or "sorry", a length may be more time spent, or what is left.
  if (report?.minutes_spent && more.length === 0 && !to && CORRECTING.test(plain)) {
    const entries = [{ ...report, minutes_spent: minutesIn(lengths[0]) }];
    return { intents: [UNDO, act('log_progress', { entries })] };
  }
  const what = topicOf(action, setting);
  if (!what || report) return undefined;
  return resolveRequests([{ kind: to ? 'move' : 'resize', what, to, length: lengths[0] }], setting);
}
