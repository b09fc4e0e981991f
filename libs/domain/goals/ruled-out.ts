import type { LocalDate } from '#contracts/values';
import { addDays } from '#time/dates';
import { minutesOf, type Span } from '#time/span';
import { within, without } from '#time/span-sets';
import { timeClosedTo } from '../rules/open-time';
import type { Schedule } from '../schedule';
import { studyHoursOfPlan } from './settings';
import type { Work } from './work';

/**
 * Whether this is a habit's day that the student keeps free, by a rule, the study hours or a day
 * off. Its item stays stored, so that it is planned again if the day opens.
 */
export function isRuledOut(schedule: Schedule, work: Work, today: LocalDate): boolean {
  const { item, goal, state, window } = work;
  const { id, date, minutes = 0 } = item;
  if (!date || state !== 'open' || schedule.placements[id]) return false;

  const hours = within(studyHoursOfPlan(schedule, addDays(date, -1), date), window);
  const closed = timeClosedTo(schedule, { goalId: goal.id, itemId: id }, window, today);
  const hasRoom = (spans: Span[]): boolean => spans.some((span) => minutesOf(span) >= minutes);
  return hours.length === 0 || (hasRoom(hours) && !hasRoom(without(hours, closed)));
}

/** The work without the days that are ruled out. */
export function wantedOf(schedule: Schedule, work: Work[], today: LocalDate): Work[] {
  return work.filter((one) => !isRuledOut(schedule, one, today));
}
