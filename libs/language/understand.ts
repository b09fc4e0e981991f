import { MAX_SPOKEN_LENGTH } from '#contracts/reminders/time';
import type { Intent, Understanding } from './intent';
import { mended } from './wishes/words/typos';
import { clauseOf } from './reader/clause';
import { whyIdle } from './reader/moods';
import { readRequests } from './reader/read-requests';
import { titleIn } from './reader/title';
import type { Request } from './request';
import { resolveRequests } from './resolver/resolve';
import { whensIn } from './resolver/when';
import type { Setting } from './setting';
import { languageOf } from './spelling';
import { readWishes } from './wishes/read-wishes';

export const MAX_MESSAGE_LENGTH = MAX_SPOKEN_LENGTH;

function isOneAppointment(message: string, setting: Setting): boolean {
  const [when] = whensIn(clauseOf(message, setting).when, setting);
  if (!when?.hasDay || /有点?事|没空|busy/.test(message)) return false;
  return when.grain === 'clock'
    ? !when.phrase.sections
    : !when.rrule && /有一?[个场]|\b(?:have|got) (?:an?|my)\b/i.test(message);
}

/** "Wensday" and "tomorow" are mended; other words stay, since they may be a title. */
function withDaysSpelt(message: string): string {
  return message.replace(/[a-z]{5,}/gi, (word) => {
    const meant = mended(word.toLowerCase());
    return /day$|^tomorrow$/.test(meant) && !word.toLowerCase().startsWith(meant) ? meant : word;
  });
}

/** Whether the reader's reading of a message goes before that of the wish grammar. */
function outranks(read: Intent[], wishes: Intent[], message: string, setting: Setting): boolean {
  const actions = read.flatMap((intent) => (intent.kind === 'act' ? intent.action : []));
  // A wish about the same words would only hem the work in, and leave its date as it was.
  const changesADate = actions.some(
    ({ name, input }) =>
      name === 'set_timetable' ||
      (name === 'set_events' && input.events?.[0]?.id) ||
      (name === 'set_work' && input.work.some(({ id = 0 }) => setting.schedule.goals[id]?.kind)),
  );
  // The wish grammar takes an exam's date as a mere reason.
  const setsNoRule = wishes.every((one) => one.kind === 'arrange' && one.rules.length === 0);
  // "I work Tuesdays" keeps them free, but "I have an interview on Tuesday" is one event.
  const isBusy = wishes.every((one) => one.kind === 'arrange' && (one.isInferred ?? false));
  const isEvent =
    setting.goalIds.length === 0
      ? isBusy || /reserve|book|block/i.test(message)
      : isBusy && isOneAppointment(message, setting);
  // "Take Friday off" is about one Friday, where 周五别排 is as likely about all of them.
  const isAbsence =
    languageOf(message) === 'en' &&
    actions.some(
      ({ name }) =>
        name === 'arrange' || (name === 'explain' && /day off|day [a-z]+ off/.test(message)),
    );
  return changesADate || isAbsence || (actions.length > 0 && (setsNoRule || isEvent));
}

function requestsIn(message: string, setting: Setting, topic?: Request): Understanding | undefined {
  const readings = readRequests(withDaysSpelt(message), setting, topic);
  if (!readings) return undefined;
  const requests = readings.map(({ isUnsure, ...request }) => request);
  const resolved = resolveRequests(requests, setting);
  if (!readings.some(({ isUnsure }) => isUnsure)) return resolved;
  const [only, ...more] = 'intents' in resolved ? resolved.intents : [];
  return only?.kind === 'act' && more.length === 0
    ? { doubt: 'unsure', guess: only.action }
    : undefined;
}

/** A bare time or length answers the question that the message before left open. */
function asAnswer(message: string, previous: string, setting: Setting): Understanding | undefined {
  const asked = requestsIn(previous, setting);
  const clause = clauseOf(message, setting);
  const [when, length] = [clause.when, clause.lengths[0]];
  const isBare =
    titleIn(
      clause,
      clause.shape.replace(/due|交|截止/, (word) => '_'.repeat(word.length)),
    ) === '' && !whyIdle(clause);
  if (!asked || !('doubt' in asked) || !isBare || !(when ?? length)) return undefined;
  const requests = asked.requests?.map((one): Request => {
    const isOpen = 'doubt' in resolveRequests([one], setting);
    return isOpen ? { ...one, when: when ?? one.when, length: length ?? one.length } : one;
  });
  return requests && resolveRequests(requests, setting);
}

/** Reads one message. `previous` is the student's message before it, which this one may complete or correct. */
export function understand(message: string, setting: Setting, previous?: string): Understanding {
  if (message.length > MAX_MESSAGE_LENGTH) return { doubt: 'too-long' };
  const wishes = readWishes(message, setting);
  const topic = previous === undefined ? undefined : readRequests(previous, setting)?.at(-1);
  const read =
    (previous !== undefined && asAnswer(message, previous, setting)) ||
    requestsIn(message, setting, topic?.what ? { kind: 'find', what: topic.what } : undefined);
  if ('intents' in wishes)
    return read && 'intents' in read && outranks(read.intents, wishes.intents, message, setting)
      ? read
      : wishes;
  if (read) return read;
  const idle = whyIdle(clauseOf(message, setting));
  return idle ? { doubt: idle } : wishes;
}
