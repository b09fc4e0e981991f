import type { LocalDateTime } from '#contracts/schedule/calendar-event';
import type { Term } from '#contracts/schedule/term';
import { localDateTimeOf, wallTimeAt } from '#time/wall-time';
import { currentTerm, type Schedule } from '#domain/schedule';

export interface DateContext {
  /** What the user's clock shows. */
  now: LocalDateTime;
  /** Gives teaching weeks and sections their meaning. */
  term: Term;
}

export function dateContextOf(schedule: Schedule, now: Date): DateContext {
  const term = currentTerm(schedule);
  return { now: localDateTimeOf(wallTimeAt(now.getTime(), term.timeZone)), term };
}
