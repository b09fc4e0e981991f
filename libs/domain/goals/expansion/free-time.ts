import { memoize, range } from '#collections';
import { MAX_GOAL_DAYS } from '#contracts/schedule/goal';
import { addDays } from '#time/dates';
import { dateOfMinute, DAY_MINUTES, dayOfMinute, minuteOn, type Span } from '#time/span';
import { unionOf, widened, within, without } from '#time/span-sets';
import { occupantsDuring } from '../../placements/occupancy';
import { timeClosedTo } from '../../rules/open-time';
import type { Schedule } from '../../schedule';
import { settingsOf, studyHoursOfPlan } from '../../study-settings';
import type { Expansion } from './expansion';

const SEARCH_MINUTES = 14 * DAY_MINUTES;

function findFreeTime(schedule: Schedule, window: Span): Span[] {
  const travel = settingsOf(schedule).travelMinutes;
  const eve = addDays(dateOfMinute(window.start), -1);
  const hours = studyHoursOfPlan(schedule, eve, dateOfMinute(window.end));
  const duties = occupantsDuring(schedule, widened(window, travel))
    .filter(({ kind }) => kind !== 'item')
    .map(({ span }) => widened(span, travel));
  return without(within(hours, window), unionOf(duties));
}

// The rounds of a series ask about the same days again and again.
const stretchesOf = memoize((schedule: Schedule) => {
  const found = new Map<number, Span[]>();
  return (index: number): Span[] => {
    const window = { start: index * SEARCH_MINUTES, end: (index + 1) * SEARCH_MINUTES };
    const spans = found.get(index) ?? findFreeTime(schedule, window);
    found.set(index, spans);
    return spans;
  };
});

/** The study hours in a window that lessons, events and the way to them leave, in order. */
export function freeTime(schedule: Schedule, { start, end }: Span): Span[] {
  if (end <= start) return [];
  const last = Math.min(end, start + MAX_GOAL_DAYS * DAY_MINUTES);
  const indexes = range(Math.floor(start / SEARCH_MINUTES), Math.floor(last / SEARCH_MINUTES));
  return within(unionOf(indexes.flatMap(stretchesOf(schedule))), { start, end: last });
}

/** The same, less what the rules close to the goal. */
export function freeTimeOfGoal({ schedule, goal, clock }: Expansion, window: Span): Span[] {
  const closed = timeClosedTo(schedule, { goalId: goal.id }, window, clock.today);
  return without(freeTime(schedule, window), closed);
}

export const habitMinutesByDay = memoize((items: Schedule['items']) => {
  const minutesByDay = new Map<number, number>();
  for (const { date, minutes = 0 } of Object.values(items)) {
    if (!date) continue;
    const day = dayOfMinute(minuteOn(date));
    minutesByDay.set(day, (minutesByDay.get(day) ?? 0) + minutes);
  }
  return minutesByDay;
});
