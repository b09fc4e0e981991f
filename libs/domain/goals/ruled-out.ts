import type { LocalDate } from '#contracts/values';
import { kindOf } from '#rules/kinds';
import { covers } from '#rules/scope';
import { addDays } from '#time/dates';
import { minutesOf, type Span } from '#time/span';
import { unionOf, within, without } from '#time/span-sets';
import { hasExpired } from '../rules/expiry';
import { calendarOf } from '../rules/open-time';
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

  // A night belongs to the day on which it begins.
  const eve = addDays(date, -1);
  const hours = within(studyHoursOfPlan(schedule, eve, date), window);
  const closed = Object.values(schedule.rules)
    .map(({ rule }) => rule)
    .filter((rule) => !rule.soft && covers(rule, id, goal.id) && !hasExpired(schedule, rule, today))
    .flatMap((rule) => kindOf(rule).closedTime?.(rule, calendarOf(schedule, eve, date)) ?? []);
  const hasRoom = (spans: Span[]): boolean => spans.some((span) => minutesOf(span) >= minutes);
  return hours.length === 0 || (hasRoom(hours) && !hasRoom(without(hours, unionOf(closed))));
}

/** The work without the days that are ruled out. */
export function wantedOf(schedule: Schedule, work: Work[], today: LocalDate): Work[] {
  return work.filter((one) => !isRuledOut(schedule, one, today));
}
