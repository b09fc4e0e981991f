// The baseline. It takes the planner's problem, and shares none of its search.
import { timeMatching } from '../../../dist/libs/rules/calendar.js';
import { DAY_MINUTES as DAY } from '../../../dist/libs/time/span.js';
import { unionOf, widened, without } from '../../../dist/libs/time/span-sets.js';

const dayOf = (minute) => Math.floor(minute / DAY);

/**
 * Each item, by the end of its window, takes the first free time that keeps the hours, breaks, travel,
 * limit and order. A review waits its ideal distance if there is then still room. It plans all open
 * work anew each time.
 */
export function earliestDeadlineFirst({ calendar, now, busy, settings, goals }) {
  const { hours, breakMinutes, travelMinutes, maxMinutesPerDay = Infinity } = settings;
  let free = without(
    timeMatching(hours, calendar),
    unionOf(busy.map((one) => widened(one, travelMinutes))),
  );
  const [spans, loads] = [new Map(), new Map()];
  const take = (id, span) => {
    spans.set(id, span);
    loads.set(dayOf(span.start), (loads.get(dayOf(span.start)) ?? 0) + span.end - span.start);
    free = without(free, [widened(span, breakMinutes)]);
  };
  const firstFree = ({ window, length: { minutes } }, from) =>
    free
      .map(({ start, end }) => ({
        start: Math.max(start, from, window.start, now),
        end: Math.min(end, window.end),
      }))
      .find(
        ({ start, end }) =>
          start + minutes <= end && (loads.get(dayOf(start)) ?? 0) + minutes <= maxMinutesPerDay,
      )?.start;

  const open = goals.flatMap(({ kind, items }) => {
    for (const { id, at } of items.filter(({ isFixed }) => isFixed)) take(id, at);
    const movable = items.filter(({ isFixed }) => !isFixed);
    return movable.map((item, index) => {
      const isBefore = (other) => kind !== 'habit' && !other.review && other.round === item.round;
      return {
        ...item,
        afterId: item.review ? item.review.afterId : movable.slice(0, index).findLast(isBefore)?.id,
      };
    });
  });
  const endOf = new Map();
  for (const { id, window, afterId } of open)
    endOf.set(id, Math.max(window.end, endOf.get(afterId) ?? 0));

  for (const item of open.sort((a, b) => endOf.get(a.id) - endOf.get(b.id))) {
    const before = spans.get(item.afterId);
    if (endOf.has(item.afterId) && !before) continue;
    const daysLater = (days) => (before ? (dayOf(before.start) + days) * DAY : 0);
    const start = item.review
      ? (firstFree(item, daysLater(item.review.idealDays)) ?? firstFree(item, daysLater(1)))
      : firstFree(item, before?.end ?? 0);
    if (start !== undefined) take(item.id, { start, end: start + item.length.minutes });
  }
  return { places: [...spans].map(([itemId, span]) => ({ itemId, span })) };
}
