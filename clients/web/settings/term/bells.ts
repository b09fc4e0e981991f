import { clockTimeOf, minuteOfDay } from '#time/span';
import type { Term } from '../../data/api';
import { t } from '../../i18n/i18n';
import { startingAt } from '../../time/time-fields';

export type Bell = Term['sections'][number];

export const MAX_SECTIONS = 16;
const USUAL_BREAK_MINUTES = 10;
const FIRST_HOUR = 8;
const HOURS = 14;

export function withOneMore(bells: Bell[]): Bell[] {
  const last = bells.at(-1) ?? { start: '', end: '' };
  return [
    ...bells,
    startingAt(last, last.end && clockTimeOf(minuteOfDay(last.end) + USUAL_BREAK_MINUTES)),
  ];
}

export const HOURLY_BELLS: Bell[] = Array.from({ length: HOURS }, (_, index) => ({
  start: clockTimeOf((FIRST_HOUR + index) * 60),
  end: clockTimeOf((FIRST_HOUR + index + 1) * 60),
}));

/** The sections that begin at 8:00, 13:00 and 18:00. */
export const HOURLY_PART_STARTS = [1, 6, 11];

export function checkBells(bells: Bell[]): void {
  const number =
    1 +
    bells.findIndex(
      ({ start, end }, index) => start >= end || start < (bells[index - 1]?.end ?? ''),
    );
  if (number > 0)
    throw new Error(
      t('Section {number} must end after it starts, and follow the one before it.', { number }),
    );
}

/** The parts of a day of `count` sections, from the sections that begin one. */
export function partsFrom(starts: number[], count: number): Term['day_parts'] {
  const firsts = [1, ...starts.filter((start) => start > 1 && start <= count)];
  return firsts.map((first, index) => [first, (firsts[index + 1] ?? count + 1) - 1]);
}
