import { DateTime } from 'luxon';

/** `YYYY-MM-DD HH:mm:ss` with no offset, as two of SmartFlow's lists write an instant. */
export function wallClockText(instant: Date, timeZone: string): string {
  return DateTime.fromJSDate(instant, { zone: timeZone }).toFormat('yyyy-MM-dd HH:mm:ss');
}
