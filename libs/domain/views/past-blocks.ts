import type { InputOf } from '#contracts/call';
import type { ListPastBlocks, PastBlock } from '#contracts/schedule/week-view';
import { hostOf } from '../placements/occupancy';
import { itemOf, type Schedule } from '../schedule';
import { instantsOf } from '../time/grid';
import { wallClockText } from './wall-clock';

/** The study blocks that have ended and were not marked as missed, newest first. */
export function pastBlocks(
  schedule: Schedule,
  { index, limit }: InputOf<typeof ListPastBlocks>,
  now: Date,
): PastBlock[] {
  const ended = Object.entries(schedule.placements).flatMap(([itemId, placement]) => {
    const item = itemOf(schedule, Number(itemId));
    const term = schedule.terms[placement.termId];
    if (!term || schedule.progress[item.id] === 'missed') return [];
    const { end } = instantsOf(term, placement);
    return end <= now ? [{ item, placement, term, end }] : [];
  });

  return ended
    .sort((a, b) => b.end.getTime() - a.end.getTime())
    .slice(index, index + limit)
    .map(({ item, placement, term, end }) => {
      const host = hostOf(schedule, placement);
      return {
        id: host?.lesson.id ?? item.eventId,
        name: item.name,
        type: host ? 'embedded_task' : 'task',
        completed_time: wallClockText(end, term.timeZone),
      };
    });
}
