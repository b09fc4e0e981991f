import { Refusal } from '#contracts/refusal';
import { MAX_ROUNDS } from '#contracts/schedule/goal';
import type { LocalMinute } from '#time/span';
import { MINUTE_MS } from '#time/wall-time';
import { fieldRefusal } from '../../decider';
import { timesFitting } from '../../recurrence/recurrence';
import { parseRrule, type RecurrenceRule, timesPerDay } from '../../recurrence/recurrence-rule';
import type { LocalClock } from '../../time/local-clock';

export function readRepeat(text: string): RecurrenceRule {
  let rule: RecurrenceRule;
  try {
    rule = parseRrule(text.replace(/^RRULE:/i, ''));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw fieldRefusal('repeat', error.message.replace(/^rrule: /, ''));
  }
  if (timesPerDay(rule) > 1) throw fieldRefusal('repeat', 'a goal repeats at most once a day.');
  return rule;
}

export function hasOwnEnd({ COUNT, UNTIL }: RecurrenceRule): boolean {
  return COUNT !== undefined || UNTIL !== undefined;
}

function lastMinuteOf({ UNTIL }: RecurrenceRule, clock: LocalClock): LocalMinute {
  if (!UNTIL) return Infinity;
  return UNTIL.isUtc ? clock.minuteAt(new Date(UNTIL.at).toISOString()) : UNTIL.at / MINUTE_MS;
}

/** The times of a series before `end`. A deadline at `start` counts even if the rule does not name it. */
export function timesOfRepeat(
  rule: RecurrenceRule,
  { start, end, startCounts }: { start: LocalMinute; end: LocalMinute; startCounts: boolean },
  clock: LocalClock,
): LocalMinute[] {
  const before = Math.min(end, lastMinuteOf(rule, clock) + 1);
  const times = startCounts && start < before ? [start] : [];
  const from = (startCounts ? start + 1 : start) * MINUTE_MS;
  for (const time of timesFitting(rule, start * MINUTE_MS, from, before * MINUTE_MS)) {
    if (times.length === rule.COUNT) break;
    if (times.length === MAX_ROUNDS) {
      const cause = { code: 'too-many-repeats', values: { max: MAX_ROUNDS } } as const;
      throw fieldRefusal('repeat', `at most ${MAX_ROUNDS} times.`, cause, 'limit-exceeded');
    }
    times.push(Math.floor(time / MINUTE_MS));
  }
  return times;
}
