import type { CurrentBlock } from '#contracts/schedule/week-view';
import { timestamp } from '#time/dates';
import { dateOfMinute } from '#time/span';
import { allLessons } from '../time/lessons';
import { instantsOfSpan, itemOf, localNow, type Schedule, zoneOn } from '../schedule';
import { spanOf } from '../time/bells';

/** The lesson or item that is running, or else the next. Study during a lesson shows as that lesson. */
export function currentBlock(schedule: Schedule, now: Date): CurrentBlock | null {
  const lessons = allLessons(schedule).map(({ course, lesson, span }) => ({
    span,
    shown: { id: lesson.id, name: course.name, location: lesson.location, type: 'course' as const },
  }));
  const items = Object.entries(schedule.placements).map(([itemId, placement]) => {
    const { eventId, name } = itemOf(schedule, Number(itemId));
    const shown = { id: eventId, name, location: '', type: 'task' as const };
    return { span: spanOf(schedule, placement), shown };
  });
  const minute = localNow(schedule, now);
  const [next] = [...lessons, ...items]
    .filter(({ span }) => span.end > minute)
    .sort((a, b) => a.span.start - b.span.start);
  if (!next) return null;

  const { start, end } = instantsOfSpan(schedule, next.span);
  const zone = zoneOn(schedule, dateOfMinute(next.span.start));
  return {
    ...next.shown,
    time_status: start <= now ? 'ongoing' : 'upcoming',
    start_time: timestamp(start, zone),
    end_time: timestamp(end, zone),
  };
}
