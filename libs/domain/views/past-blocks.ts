import type { InputOf } from '#contracts/call';
import type { ListPastBlocks, PastBlock } from '#contracts/schedule/week-view';
import { wallClockText } from '#time/dates';
import { hostOf } from '../placements/occupancy';
import { instantsOfSpan, itemOf, type Schedule, zoneOn } from '../schedule';
import { spanOf } from '../time/bells';

/** The study blocks that have ended and were not marked as missed, newest first. */
export function pastBlocks(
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
