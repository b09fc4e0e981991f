import type { Block, DayView } from '#contracts/schedule/week-view';
import { type Schedule, termNearest, todayOf } from '../schedule';
import { dayOfWeekOf } from '#time/dates';
import { weekOf } from '../time/grid';
import { dayBlocks } from './week-view';

const FREE_TIME = { span: 0, location: '休息时间' };

function todayBlock({ day_of_week, status, ...block }: Block): DayView['events'][number] {
  return block.type === 'empty' ? { ...block, ...FREE_TIME } : block;
}

/** One day in a list, as SmartFlow has it; the list is empty when nothing is on. */
export function todayView(schedule: Schedule, now: Date): DayView[] {
  const date = todayOf(schedule, now);
  const term = termNearest(schedule, date);
  const blocks = dayBlocks(schedule, term, date);
  if (blocks.every(({ type }) => type === 'empty')) return [];
  return [
    { day_of_week: dayOfWeekOf(date), week: weekOf(term, date), events: blocks.map(todayBlock) },
  ];
}
