import type { Action } from '#contracts/actions';
import { MAX_SPOKEN_LENGTH } from '#contracts/schedule/spoken-time';
import { namesDay } from './dates/phrase';
import { minutesIn } from './dates/when';
import { asAnswer, asCorrection, topicOf } from './follow-ups';
import type { Intent, Understanding } from './intent';
import { ANY_THING, thingsNamed } from './names';
import { type Clause, clauseOf } from './reader/clause';
import { whyIdle } from './reader/moods';
import { readRequests } from './reader/read-requests';
import { isChange, isQuestion, isRemoval, type Request } from './request';
import { resolveIfSure } from './resolver/resolve';
import type { Setting } from './setting';
import { languageOf, withSlipsMended } from './spelling';
import { readWishes } from './wishes/read-wishes';

export const MAX_MESSAGE_LENGTH = MAX_SPOKEN_LENGTH;
/** A longer message stands on its own. */
const MAX_FOLLOW_UP_LENGTH = 80;

/** "I work Tuesdays" keeps them free, but "I have an interview on Tuesday" is one event. */
function isOneAppointment({ plain, times: [time] }: Clause, [action]: Action[]): boolean {
  const { date } = time ?? {};
  if (!date || !namesDay(date.phrase) || /有点?事|没空|busy/.test(plain)) return false;
  if (date.phrase.clock) return !date.phrase.sections;
  const takesOneDay =
    date.kind === 'date' && action?.name === 'set_events' && action.input.events?.[0]?.busy;
  return (
    !date.rrule && (takesOneDay === true || /有一?[个场]|\b(?:have|got) (?:an?|my)\b/.test(plain))
  );
}

/** A question about the hour stands for the action that it completes. */
function actionsIn(read: Understanding): Action[] {
  if ('doubt' in read) return read.doubt === 'which-half' && read.guess ? [read.guess] : [];
  return read.intents.flatMap((intent) => (intent.kind === 'act' ? intent.action : []));
}

/** A wish about the same words would only hem the work in, and leave its date as it was. */
function changesADate({ name, input }: Action, { schedule }: Setting): boolean {
  if (name === 'set_work') return input.work.some(({ id = 0 }) => schedule.goals[id]?.kind);
  return name === 'set_timetable' || (name === 'set_events' && Boolean(input.events?.[0]?.id));
}

/** "Take Friday off" is about one Friday, where 周五别排 is as likely about all of them. */
const isOneAbsence = ({ name }: Action, { text, plain }: Clause): boolean =>
  languageOf(text) === 'en' &&
  (name === 'arrange' || (name === 'explain' && /day off|day [a-z]+ off/.test(plain)));

const onlyBusy = (wishes: Intent[]): boolean =>
  wishes.every((one) => one.kind === 'arrange' && one.isInferred);

/** News that could not be acted on says neither when the student is busy, nor when to work. */
function isNews(wishes: Intent[], requests: Request[], { shape, setting }: Clause): boolean {
  const isTold = /了\W*$|\b(?:got|was|been) /.test(shape);
  const isOfWork = ({ what = '' }: Request): boolean =>
    thingsNamed(what, ANY_THING, setting).some(({ kind }) => kind === 'goal');
  return requests.some((one) => {
    // Of two dates for an exam, the wishes would only clear the second.
    if (one.kind === 'exam') return requests.length === 1 && / and |和/.test(one.when ?? '');
    if (!isChange(one))
      return one.kind === 'did_session' || (one.kind === 'done' && requests.length > 1);
    if (onlyBusy(wishes)) return true;
    // "No work on Sundays" is a wish, even with a shift called "Work".
    return isRemoval(one) ? shape.includes('anymore') && !isOfWork(one) : isTold || !isOfWork(one);
  });
}

/** The wishes say no more than these actions: they take an exam's date, or an event, as a reason. */
function onlyRestate(wishes: Intent[], actions: Action[], clause: Clause): boolean {
  const setsNoRule = wishes.every((one) =>
    one.kind === 'arrange' ? one.rules.length === 0 : one.kind === 'narrow',
  );
  const isBusy = onlyBusy(wishes);
  const isEvent =
    clause.setting.goalIds.length === 0
      ? actions.every(({ name }) => name === 'set_events')
      : isBusy && isOneAppointment(clause, actions);
  return actions.length > 0 && (setsNoRule || isEvent);
}

/** What a message may refer to. */
export interface Past {
  /** The message before it, if that changed nothing. */
  previous?: string;
  /** The latest action of the last few messages. */
  action?: Action;
}

/**
 * Reads one message. `reader/` finds requests about named things, whose titles may be any words, and
 * `resolver/` makes actions of them. `wishes/` makes rules, and must know every word, since one that
 * it skipped could turn a rule round. Both take their words for times from `dates/`.
 */
export function understand(message: string, setting: Setting, past: Past = {}): Understanding {
  if (message.length > MAX_MESSAGE_LENGTH) return { doubt: 'too-long' };
  const read = (text: string): Clause => clauseOf(withSlipsMended(text), setting);
  const clause = read(message);
  const { previous, action } = message.length <= MAX_FOLLOW_UP_LENGTH ? past : {};
  const before = previous && previous.length <= MAX_MESSAGE_LENGTH && readRequests(read(previous));
  const followUp = before ? asAnswer(clause, before) : action && asCorrection(clause, action);
  if (followUp) return followUp;

  const what = before ? before.find(isQuestion)?.what : topicOf(action, setting);
  const requests = readRequests(clause, what ? { kind: 'find', what } : undefined);
  const requested = requests && resolveIfSure(requests, setting);
  const actions = requested ? actionsIn(requested) : [];
  const isNoWish = actions.some((one) => changesADate(one, setting) || isOneAbsence(one, clause));
  if (requested && isNoWish) return requested;

  const wishes = readWishes(message, setting);
  if ('intents' in wishes) {
    const isRequest =
      isNews(wishes.intents, requests ?? [], clause) ||
      wishes.asides?.some((aside) => minutesIn(aside)) === true ||
      onlyRestate(wishes.intents, actions, clause);
    return requested && isRequest ? requested : wishes;
  }
  const idle = whyIdle(clause);
  return requested ?? (idle ? { doubt: idle } : wishes);
}
