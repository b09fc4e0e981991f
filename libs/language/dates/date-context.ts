import { localDateTimeOf, wallTimeAt } from '#time/wall-time';
import { currentTerm, type Schedule } from '#domain/schedule';
import type { DateContext } from './spoken-date';

export function dateContextOf(schedule: Schedule, now: Date): DateContext {
  const term = currentTerm(schedule);
  return { now: localDateTimeOf(wallTimeAt(now.getTime(), term.timeZone)), term };
}
