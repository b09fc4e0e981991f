import type { DeadlineSource, Goal } from '#contracts/schedule/goal';
import type { Schedule } from '../../schedule';

/** What "Problem set 2: forces" and "Problem set 3" of one course have in common. */
export function familyOf({ title, course }: Pick<DeadlineSource, 'title' | 'course'>): string {
  const parts = title
    .toLowerCase()
    .split(/[\d#:：(（]+|第?[一二三四五六七八九十]+[次周章]|\s[-–—]\s/);
  const named = parts.map((part) => part.replace(/[^\p{L}]+/gu, ' ').trim());
  const stem = named.find((part) => part !== '' && !/^(?:week|unit|module|第|次|周)$/.test(part));
  return JSON.stringify([course ?? '', stem ?? title]);
}

/** The other assignments from calendars that are of this one's family. */
export function similarTo(schedule: Schedule, { id, source }: Goal): Goal[] {
  const family = source && familyOf(source);
  return Object.values(schedule.goals).filter(
    (other) => other.id !== id && other.source && familyOf(other.source) === family,
  );
}
