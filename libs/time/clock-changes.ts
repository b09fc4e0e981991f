import { range } from '#collections';
import { DAY_MINUTES, overlaps, type Span } from './span';
import { widened } from './span-sets';
import { MINUTE_MS, wallTimeAt } from './wall-time';

/** No zone changes its clocks twice within this. */
const PERIOD_MINUTES = 7 * DAY_MINUTES;

/** A stretch of the local clock that is skipped, or else shown twice. */
export interface ClockChange extends Span {
  isSkipped: boolean;
}

/** In minutes, at a minute of UTC. */
const offsetAt = (minute: number, zone: string): number =>
  wallTimeAt(minute * MINUTE_MS, zone) / MINUTE_MS - minute;

function changeIn(period: number, zone: string): ClockChange[] {
  let [low, high] = [period * PERIOD_MINUTES, (period + 1) * PERIOD_MINUTES];
  const [before, after] = [offsetAt(low, zone), offsetAt(high, zone)];
  if (before === after) return [];
  while (high - low > 1) {
    const middle = Math.floor((low + high) / 2);
    if (offsetAt(middle, zone) === before) low = middle;
    else high = middle;
  }
  const [start, end] = [high + Math.min(before, after), high + Math.max(before, after)];
  return [{ start, end, isSkipped: after > before }];
}

export function clockChangesIn(span: Span, zone: string): ClockChange[] {
  // No zone's clocks are a whole day from UTC.
  const { start, end } = widened(span, DAY_MINUTES);
  return range(Math.floor(start / PERIOD_MINUTES), Math.floor(end / PERIOD_MINUTES))
    .flatMap((period) => changeIn(period, zone))
    .filter((change) => overlaps(change, span));
}
