import type { Item } from '#contracts/schedule/goal';
import { addDays, daysBetween } from '#time/dates';
import { dateOfMinute, minuteOn } from '#time/span';
import { isDone, lengthFields } from '../items';
import type { Expansion } from './expansion';
import { readRepeat, timesOfRepeat } from './repeat';

export const EVERY_DAY = 'FREQ=DAILY';

/** One item on each day that the rule names. Days that are past or done stay as they were. */
export function expandHabit({ schedule, clock, goal, stored, newIds }: Expansion): Item[] {
  const { name, minutes = 0, repeat = EVERY_DAY, startDate, endDate, skipped = [] } = goal;
  const series = { start: minuteOn(startDate), end: minuteOn(addDays(endDate, 1)) };
  const past = stored.filter((item) => isDone(schedule, item) || (item.date ?? '') < clock.today);
  const settled = new Set([...past.map(({ date }) => date), ...skipped]);
  const storedOn = new Map(stored.map((item) => [item.date, item]));

  const ahead = timesOfRepeat(readRepeat(repeat), { ...series, startCounts: false }, clock)
    .map(dateOfMinute)
    .filter((date) => date >= clock.today && !settled.has(date))
    .map((date) => ({ ...(storedOn.get(date) ?? newIds()), date, ...lengthFields(minutes) }));
  return [...past, ...ahead].map((item) => ({
    ...item,
    name,
    order: daysBetween(startDate, item.date ?? startDate) + 1,
  }));
}
