import type { Action } from '#contracts/actions';
import { MAX_SPOKEN_LENGTH } from '#contracts/schedule/spoken-time';
import { namesDay } from './dates/phrase';
import { asAnswer, asCorrection, topicOf } from './follow-ups';
import type { Intent, Understanding } from './intent';
import { type Clause, clauseOf } from './reader/clause';
import { whyIdle } from './reader/moods';
import { readRequests } from './reader/read-requests';
import { isQuestion } from './request';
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

/** Whether the reader's reading of a message goes before that of the wish grammar. */
function outranks(read: Understanding, wishes: Intent[], clause: Clause): boolean {
  const actions = actionsIn(read);
  // A wish about the same words would only hem the work in, and leave its date as it was.
  const changesADate = actions.some(
    ({ name, input }) =>
      name === 'set_timetable' ||
      (name === 'set_events' && input.events?.[0]?.id) ||
      (name === 'set_work' &&
        input.work.some(({ id = 0 }) => clause.setting.schedule.goals[id]?.kind)),
  );
  // The wish grammar takes an exam's date as a mere reason.
  const setsNoRule = wishes.every((one) =>
    one.kind === 'arrange' ? one.rules.length === 0 : one.kind === 'narrow',
  );
  const isBusy = wishes.every((one) => one.kind === 'arrange' && (one.isInferred ?? false));
  const isEvent =
    clause.setting.goalIds.length === 0
      ? actions.every(({ name }) => name === 'set_events')
      : isBusy && isOneAppointment(clause, actions);
  // "Take Friday off" is about one Friday, where 周五别排 is as likely about all of them.
  const isAbsence =
    languageOf(clause.text) === 'en' &&
    actions.some(
      ({ name }) =>
        name === 'arrange' || (name === 'explain' && /day off|day [a-z]+ off/.test(clause.plain)),
    );
  return changesADate || isAbsence || (actions.length > 0 && (setsNoRule || isEvent));
}

/** What a message may refer to. */
export interface Past {
  /** The message before it, if that changed nothing. */
  previous?: string;
  /** The latest action of the last few messages. */
  action?: Action;
}

/** Reads one message. */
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
  const wishes = readWishes(message, setting);
  if ('intents' in wishes)
    return requested && outranks(requested, wishes.intents, clause) ? requested : wishes;
  const idle = whyIdle(clause);
  return requested ?? (idle ? { doubt: idle } : wishes);
}
