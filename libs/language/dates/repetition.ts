import { WEEKDAY_CODES } from '#domain/recurrence/recurrence-rule';
import { localDateTimeOf, type WallTime } from '#time/wall-time';
import type { Phrase } from './phrase';

/**
 * The RFC 5545 rule of a phrase that repeats. `lateDays` is 1 if its time is after midnight, where
 * "every Friday at 12 at night" falls on Saturdays.
 */
export function ruleOf(phrase: Phrase, lateDays: number, lastDay?: WallTime): string | undefined {
  const { repeat, weekdays, nth, monthDay, month, count } = phrase;
  if (!repeat) return undefined;
  const byDay = weekdays?.map((day) => `${nth ?? ''}${WEEKDAY_CODES[(day - 1 + lateDays) % 7]}`);
  // In "daily from Monday" the weekday is only the start.
  const isStartOnly = repeat.frequency === 'DAILY' && [1, 7].includes(weekdays?.length ?? 0);
  const parts = {
    FREQ: repeat.frequency,
    INTERVAL: repeat.interval > 1 && repeat.interval,
    BYMONTH: repeat.frequency === 'YEARLY' && nth && month,
    BYMONTHDAY: repeat.frequency === 'MONTHLY' && monthDay && (monthDay + lateDays || 1),
    BYDAY: !isStartOnly && byDay?.join(','),
    COUNT: count,
    UNTIL: lastDay && !count && localDateTimeOf(lastDay).slice(0, 10).replaceAll('-', ''),
  };
  return Object.entries(parts)
    .flatMap(([name, value]) => (value ? `${name}=${value}` : []))
    .join(';');
}
