import { daysOf, everyValue, unitsOf } from '../times/time';
import { avoid } from './clearing';
import { type Match, type Outcome, production, type Production } from './production';

function edge(match: Match, which: 'finish' | 'start'): Outcome {
  const times = match.times('within');
  const looksBack = match.sides.map((side) => side !== 'after' && side !== 'from');
  if (!times || looksBack.includes(which === 'start')) return undefined;
  if (unitsOf(times).join() === 'hours') return looksBack.length > 0 && { kind: 'only', times };
  if (times.some((time) => !time.days || time.hours)) return undefined;

  const named = times.flatMap((time) => daysOf(time) ?? []);
  const [first, last] = [Math.min(...named), Math.max(...named)];
  // 今天的搞定 reports; it sets no deadline.
  if (last === match.setting.todayInTerm && looksBack.length === 0) return undefined;
  const days = everyValue('days', match.setting.term).filter((day) =>
    which === 'start' ? day >= first : day <= last,
  );
  return days.length > 0 && { kind: 'only', times: [{ days }] };
}

/** "Get it all done by Friday", but not "I was done by Friday". */
function doneBy(match: Match): Outcome {
  const isAsked = match.isWanted || (match.has('keep', 'all', 'have') && !match.has('me'));
  return isAsked && match.sides.length > 0 && edge(match, 'finish');
}

/** 概率论截止到第16周, "maths by Friday at the latest". */
function dueBy(match: Match): Outcome {
  const isDeadline = match.sides.join() === 'by' && (match.isScoped || match.has('all'));
  return isDeadline && edge(match, 'finish');
}

function notBefore(match: Match): Outcome {
  return match.sides.some((side) => side === 'before' || side === 'until') && avoid(match);
}

function limit(match: Match, maxItems: number): Outcome {
  const when = match.optionalTimes();
  if (!when || (match.has('have', 'be') && match.has('me') && !match.has('want', 'not')))
    return undefined;
  const isOneDay = when.times?.every((time) => (daysOf(time) ?? time.weekdays)?.length === 1);
  // "At most two on weekends" may be two each day, or two in all.
  if (!match.has('daily') && !isOneDay) return undefined;
  return (
    !unitsOf(when.times ?? []).includes('hours') &&
    maxItems > 0 && { kind: 'limit', maxItems, ...when }
  );
}

/** "Every other day at most" is a least gap, but "at most three days apart" is a greatest. */
function gap(match: Match): Outcome {
  const isRate = match.clause.tokens.some(({ text }) => /every|一[次个]/.test(text));
  return (isRate || !match.has('atMost')) && { kind: 'gap', days: match.number };
}

/** Deadlines, daily limits, gaps and order. */
export const PACING: Production[] = [
  production(
    ['finish time', 'moveTo? time finish', 'finish finish time'],
    (match) => edge(match, 'finish'),
    'VERB be keep can',
  ),
  production(['done time'], doneBy, 'VERB be keep have'),
  production(['time'], dueBy),
  production(['only? start time', 'time only? start'], (match) => edge(match, 'start'), 'VERB'),
  production(['not start time', 'time not start'], notBefore, 'VERB'),

  production(
    ['(atMost|only)+ count', 'count (atMost|only)', 'atMost? (not|none) over count'],
    (match) => limit(match, match.number),
    'VERB time to keep have be can spread finish',
  ),
  production(['not several'], (match) => limit(match, 1), 'VERB time have'),
  production(
    ['under count', 'not count'],
    (match) => limit(match, match.number - 1),
    'VERB time keep have',
  ),
  production(
    ['count'],
    (match) => match.has('daily') && limit(match, match.number),
    'VERB time keep to',
  ),
  production(['(atLeast|atMost|only)* gap (atLeast|atMost)?'], gap, 'VERB keep be to have spread'),
  production(['not inARow'], () => ({ kind: 'gap', days: 2 }), 'VERB be have'),

  production(['anyOrder'], () => ({ kind: 'anyOrder' }), 'VERB can be ok'),
  production(['(not|none) otherWeek'], () => ({ kind: 'sameWeek' }), 'VERB move moveTo alter go'),
  production(
    [''],
    (match) => match.has('sameWeek') && { kind: 'sameWeek' },
    'VERB keep only move alter be to',
  ),
];
