import { HOUR_MS } from '#time/wall-time';
import type { Clock, PartOfDay, Phrase } from './phrase';

/** Milliseconds after a day's midnight. A time past 24:00 belongs to the night that ends the day. */
export interface Times {
  start: number;
  end?: number;
}

const HOURS: Record<PartOfDay, [number, number]> = {
  'small-hours': [0, 6],
  early: [6, 10],
  morning: [8, 12],
  noon: [11, 13],
  afternoon: [12, 18],
  evening: [18, 22],
  night: [20, 24],
  late: [21, 24],
  daytime: [8, 18],
  'after-lunch': [13, 18],
  'all-day': [0, 24],
};

/** From this hour on a bare number more likely means the morning; below it, the afternoon. */
const FIRST_MORNING_HOUR = 7;
/** Below this hour, "at night" is after midnight. */
const FIRST_EVENING_HOUR = 5;

const isAfterDark = (partOfDay: PartOfDay): boolean => HOURS[partOfDay][0] >= 18;

function hourIn(partOfDay: PartOfDay, hour: number): number {
  const [from, to] = HOURS[partOfDay];
  if (partOfDay === 'small-hours') return hour % 12;
  if (to <= 12) return hour;
  if (from < 12) return hour < FIRST_MORNING_HOUR ? hour + 12 : hour;
  return (hour % 12) + (isAfterDark(partOfDay) && hour % 12 < FIRST_EVENING_HOUR ? 24 : 12);
}

/** The likelier first. */
function hoursOf({ hour, seconds, isOpen }: Clock, partOfDay: PartOfDay | undefined): number[] {
  if (partOfDay && (isOpen || (hour < FIRST_EVENING_HOUR && isAfterDark(partOfDay))))
    return [hourIn(partOfDay, hour)];
  if (!isOpen) return [hour];
  if (hour === 12) return [12, 0];
  // 11:59 is when things are due.
  const isLate = hour < FIRST_MORNING_HOUR || (hour === 11 && seconds >= 59 * 60);
  return isLate ? [hour + 12, hour] : [hour, hour + 12];
}

const readingsOf = (clock: Clock, partOfDay?: PartOfDay): number[] =>
  hoursOf(clock, partOfDay).map((hour) => hour * HOUR_MS + clock.seconds * 1000);

/** The times of day that a phrase may mean, the likelier first; none if it names no time. */
export function timesOfDay({ clock, endClock, partOfDay }: Phrase): Times[] {
  if (clock) {
    const [end] = endClock ? readingsOf(endClock) : [];
    return readingsOf(clock, partOfDay).map((start) => ({ start, end }));
  }
  if (!partOfDay) return [];
  const [from, to] = HOURS[partOfDay];
  return [{ start: from * HOUR_MS, end: to * HOUR_MS }];
}
