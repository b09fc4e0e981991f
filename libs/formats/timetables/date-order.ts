import type { TermView } from '#contracts/schedule/term';
import type { DateOrder } from '#contracts/schedule/timetable';
import { daysBetween } from '#time/dates';
import { ifReadable } from '../files/unreadable';
import { dependsOnOrder } from '../grammar/dates';
import type { Row } from './reader';
import { datesOfRow, type TermFrame } from './row-days';

const NEAR_TERM_START_DAYS = 21;

/**
 * `5/10/2026` says nothing alone. The order that lets more rows be read is meant, since a `23/9`, a
 * range or a weekday rules out the other; and else the one that starts when the term does.
 */
export function dateOrderIn(
  rows: Row[],
  frame: TermFrame,
  term: Pick<TermView, 'start_date' | 'time_zone'>,
): { order?: DateOrder; isGuess?: boolean } {
  const unclear = rows.filter(({ dates, since }) => dependsOnOrder(dates ?? since ?? ''));
  if (unclear.length === 0) return {};
  if (unclear.some(({ dates, since }) => /\d\.\d\d?\.\d/.test(dates ?? since ?? ''))) {
    return { order: 'dmy' };
  }

  const scoreOf = (order: DateOrder): number => {
    const starts = unclear
      .flatMap((row) => ifReadable(() => datesOfRow(row, { ...frame, order }))?.[0] ?? [])
      .sort();
    const distance = Math.abs(daysBetween(term.start_date, starts[0] ?? ''));
    return starts.length + (distance <= NEAR_TERM_START_DAYS ? 0.5 : 0);
  };
  const lead = scoreOf('dmy') - scoreOf('mdy');
  if (lead !== 0) return { order: lead > 0 ? 'dmy' : 'mdy' };
  return { order: term.time_zone.startsWith('America/') ? 'mdy' : 'dmy', isGuess: true };
}
