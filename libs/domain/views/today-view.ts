import type { Block, DayView } from '#contracts/schedule/week-view';
import { currentTerm, type Schedule, termOn } from '../schedule';
import { dayOfWeekOf, localDateAt } from '#time/dates';
import { weekOf } from '../time/grid';
import { dayBlocks } from './week-view';

const FREE_TIME = { span: 0, location: '休息时间' };

function todayBlock({ day_of_week, status, ...block }: Block): DayView['events'][number] {
  return block.type === 'empty' ? { ...block, ...FREE_TIME } : block;
}

/** One day in a list, as SmartFlow has it; the list is empty when nothing is on. */
export function todayView(schedule: Schedule, now: Date): DayView[] {
  const date = localDateAt(now, currentTerm(schedule).timeZone);
  const term = termOn(schedule, date);
  if (!term) return [];

  const blocks = dayBlocks(schedule, term, date);
  if (blocks.every(({ type }) => type === 'empty')) return [];
  return [
    { day_of_week: dayOfWeekOf(date), week: weekOf(term, date), events: blocks.map(todayBlock) },
  ];
}
