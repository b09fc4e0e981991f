import { Refusal } from '#contracts/refusal';
import { type Schedule, zoneOn } from '#domain/schedule';
import { type LocalMinute, minuteOn } from '#time/span';
import { instantOf, wallTimeOf } from '#time/wall-time';

/** Where a day is given and a time is needed. */
export const USUAL_HOUR = '09:00';
export const END_OF_DAY = '23:59';

export const isDate = (localTime: string): boolean => !localTime.includes('T');

/** An action's local time; a date alone means `clockTime` on it. */
export function minuteAt(localTime: string, clockTime?: string): LocalMinute {
  return minuteOn(localTime.slice(0, 10), isDate(localTime) ? clockTime : localTime.slice(11));
}

export function instantOfLocalTime(
  schedule: Schedule,
  localTime: string,
  clockTime = '00:00',
): string {
  const zone = zoneOn(schedule, localTime.slice(0, 10));
  const wall = wallTimeOf(isDate(localTime) ? `${localTime}T${clockTime}` : localTime);
  return new Date(instantOf(wall, zone)).toISOString();
}

/** The actions have one shape for adding and for changing, so what adding needs is checked here. */
export function needed<Value>(value: Value | undefined, field: string): Value {
  if (value !== undefined) return value;
  throw new Refusal('invalid-input', `${field}: it is needed, unless id names what to change.`);
}
