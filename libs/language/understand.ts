import { type Action, MAX_ENTRIES_PER_ACTION } from '#contracts/actions';
import { MAX_SPOKEN_LENGTH } from '#contracts/reminders/time';
import { namesDay } from './dates/phrase';
import type { Intent, Understanding } from './intent';
import { mended } from './wishes/words/typos';
import { DUE } from './reader/addition-cues';
import type { Reading } from './reader/additions';
import { type Clause, clauseOf } from './reader/clause';
import { without } from './reader/cue';
import { whyIdle } from './reader/moods';
import { readRequests } from './reader/read-requests';
import { titleIn } from './reader/title';
import type { Request } from './request';
import { resolveRequests } from './resolver/resolve';
import type { Setting } from './setting';
import { languageOf } from './spelling';
import { readWishes } from './wishes/read-wishes';

export const MAX_MESSAGE_LENGTH = MAX_SPOKEN_LENGTH;
/** A longer message stands on its own. */
const MAX_FOLLOW_UP_LENGTH = 80;

const YES =
  /^(?:(?:yes|yeah|yep|sure|ok|okay|please|add it|是的?|对|好的?|嗯|要|加上?|添加)[ ,.。!吧啊]*){1,3}$/;

/** "Wensday" and "tomorow" are mended; other words stay, since they may be a title. */
function withDaysSpelt(message: string): string {
  return message.replace(/[a-z]{5,}/gi, (word) => {
    const meant = mended(word.toLowerCase());
    return /day$|^tomorrow$/.test(meant) && !word.toLowerCase().startsWith(meant) ? meant : word;
  });
}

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

/** Whether the reader's reading of a message goes before that of the wish grammar. */
function outranks(read: Intent[], wishes: Intent[], clause: Clause, setting: Setting): boolean {
  const actions = read.flatMap((intent) => (intent.kind === 'act' ? intent.action : []));
  // A wish about the same words would only hem the work in, and leave its date as it was.
  const changesADate = actions.some(
    ({ name, input }) =>
      name === 'set_timetable' ||
      (name === 'set_events' && input.events?.[0]?.id) ||
      (name === 'set_work' && input.work.some(({ id = 0 }) => setting.schedule.goals[id]?.kind)),
  );
  // The wish grammar takes an exam's date as a mere reason.
  const setsNoRule = wishes.every((one) =>
    one.kind === 'arrange' ? one.rules.length === 0 : one.kind === 'narrow',
  );
  const isBusy = wishes.every((one) => one.kind === 'arrange' && (one.isInferred ?? false));
  const isEvent =
    setting.goalIds.length === 0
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

/** What is unsure is only offered, and only if a form can hold it. */
function resolved(readings: Reading[] | undefined, setting: Setting): Understanding | undefined {
  if (!readings) return undefined;
  if (readings.length > MAX_ENTRIES_PER_ACTION) return { doubt: 'too-long' };
  const requests = readings.map(({ isUnsure, ...request }) => request);
  const understanding = resolveRequests(requests, setting);
  if (!readings.some(({ isUnsure }) => isUnsure)) return understanding;
  const [only, ...more] = 'intents' in understanding ? understanding.intents : [];
  return only?.kind === 'act' && more.length === 0
    ? { doubt: 'unsure', guess: only.action }
    : undefined;
}

/** "Yes" takes what was just offered. A bare time or length fills what was left open, or corrects it. */
function asAnswer(clause: Clause, before: Reading[], setting: Setting): Understanding | undefined {
  const [when, length] = [clause.when, clause.lengths[0]];
  const isYes = YES.test(clause.plain.trim());
  const isBare = !titleIn(clause, without(DUE, clause.shape)) && !whyIdle(clause);
  const asked = (isYes || (isBare && (when ?? length))) && resolved(before, setting);
  if (!asked) return undefined;
  if ('intents' in asked) {
    const [{ kind, what } = {}, ...more] = before;
    const isOfEvent =
      when && !length && more.length === 0 && (kind === 'event' || kind === 'reminder');
    return isOfEvent ? resolveRequests([{ kind: 'move', what, to: when }], setting) : undefined;
  }
  if (isYes)
    return asked.doubt === 'unsure' && asked.guess
      ? { intents: [{ kind: 'act', action: asked.guess }] }
      : undefined;
  const requests = asked.requests?.map((one): Request => {
    const isOpen = 'doubt' in resolveRequests([one], setting);
    return isOpen ? { ...one, when: when ?? one.when, length: length ?? one.length } : one;
  });
  return requests && resolveRequests(requests, setting);
}

/** Reads one message. `previous` is the student's message before it, which this one may complete or correct. */
export function understand(message: string, setting: Setting, previous = ''): Understanding {
  if (message.length > MAX_MESSAGE_LENGTH) return { doubt: 'too-long' };
  const clause = clauseOf(withDaysSpelt(message), setting);
  const mayFollow = message.length <= MAX_FOLLOW_UP_LENGTH && previous.length <= MAX_MESSAGE_LENGTH;
  const before =
    mayFollow && previous ? readRequests(clauseOf(withDaysSpelt(previous), setting), setting) : [];
  const answer = before && asAnswer(clause, before, setting);
  if (answer) return answer;

  const topic = before?.at(-1)?.what;
  const read = resolved(
    readRequests(clause, setting, topic ? { kind: 'find', what: topic } : undefined),
    setting,
  );
  const wishes = readWishes(message, setting);
  if ('intents' in wishes)
    return read && 'intents' in read && outranks(read.intents, wishes.intents, clause, setting)
      ? read
      : wishes;
  const idle = whyIdle(clause);
  return read ?? (idle ? { doubt: idle } : wishes);
}
