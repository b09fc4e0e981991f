import type { InputOf } from '#contracts/call';
import type { CurrentBlock, ListPastBlocks, PastBlock } from '#contracts/schedule/week-view';
import { timestamp, wallClockText } from '#time/dates';
import { dateOfMinute } from '#time/span';
import { hostOf } from '../placements/occupancy';
import { instantsOfSpan, itemOf, localNow, type Schedule, zoneOn } from '../schedule';
import { spanOf } from '../time/bells';
import { allLessons } from '../time/lessons';

/** The lesson or item that is running, or else the next. Study during a lesson shows as that lesson. */
export function viewOfCurrentBlock(schedule: Schedule, now: Date): CurrentBlock | null {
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

/** The study blocks that have ended and were not marked as missed, newest first. */
export function viewOfPastBlocks(
  schedule: Schedule,
  { index, limit }: InputOf<typeof ListPastBlocks>,
  now: Date,
): PastBlock[] {
  const ended = Object.entries(schedule.placements).flatMap(([itemId, placement]) => {
    const item = itemOf(schedule, Number(itemId));
    if (schedule.progress[item.id] === 'missed') return [];
    const span = spanOf(schedule, placement);
    const { end } = instantsOfSpan(schedule, span);
    return end <= now ? [{ item, span, end, zone: zoneOn(schedule, placement.date) }] : [];
  });

  return ended
    .sort((a, b) => b.end.getTime() - a.end.getTime())
    .slice(index, index + limit)
    .map(({ item, span, end, zone }) => {
      const host = hostOf(schedule, span);
      return {
        id: host?.id ?? item.eventId,
        name: item.name,
        type: host ? 'embedded_task' : 'task',
        completed_time: wallClockText(end, zone),
      };
    });
}
