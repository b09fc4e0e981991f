import { z } from 'zod';
import { Refusal } from '#contracts/refusal';
import type { Window, WindowDay } from './window';

const MAX_LIST_LENGTH = 1000;
const LAST_WORKDAY = 5;

export const integer = z.int().optional();
export const integers = z.array(z.int()).max(MAX_LIST_LENGTH).optional();

export const calendarFilter = z.strictObject({
  day: integer,
  day_start: integer,
  day_end: integer,
  day_scope: z.string().optional().describe('workday|weekend'),
  day_of_week: integers,
  week: integer,
  week_from: integer,
  week_to: integer,
  week_filter: integers,
});
export type CalendarFilter = z.infer<typeof calendarFilter>;

/** The filter as it was applied, which the query tools repeat in their result. */
export interface AppliedFilter {
  day_scope: 'all' | 'workday' | 'weekend';
  day_of_week: number[];
  week_filter: number[];
  week_from: number;
  week_to: number;
}

export interface Selection {
  days: WindowDay[];
  applied: AppliedFilter;
  /** Whether the call gave any filter at all. */
  isNarrowed: boolean;
}

function dayRange(window: Window, { day, day_start, day_end }: CalendarFilter): WindowDay[] {
  if (day !== undefined && (day_start ?? day_end) !== undefined) {
    throw new Refusal('invalid-input', 'Give day, or day_start and day_end, but not both.');
  }
  const first = window.numbered(day ?? day_start ?? 1).day;
  const last = window.numbered(day ?? day_end ?? window.days.length).day;
  if (first > last) throw new Refusal('invalid-input', 'day_start is after day_end.');
  return window.days.slice(first - 1, last);
}

function applied({ days }: Window, filter: CalendarFilter): AppliedFilter {
  const from = filter.week ?? filter.week_from;
  const to = filter.week ?? filter.week_to;
  const isReversed = from !== undefined && to !== undefined && from > to;
  return {
    day_scope:
      filter.day_scope === 'workday' || filter.day_scope === 'weekend' ? filter.day_scope : 'all',
    day_of_week: filter.day_of_week ?? [],
    week_filter: filter.week_filter ?? [],
    week_from: (isReversed ? to : from) ?? days.at(0)?.week ?? 1,
    week_to: (isReversed ? from : to) ?? days.at(-1)?.week ?? 1,
  };
}

function passes({ week, day_of_week: weekday }: WindowDay, filter: AppliedFilter): boolean {
  if (week < filter.week_from || week > filter.week_to) return false;
  if (filter.week_filter.length > 0 && !filter.week_filter.includes(week)) return false;
  if (filter.day_of_week.length > 0) return filter.day_of_week.includes(weekday);
  return filter.day_scope === 'all' || (filter.day_scope === 'workday') === weekday <= LAST_WORKDAY;
}

export function selectDays(window: Window, filter: CalendarFilter): Selection {
  const used = applied(window, filter);
  const bounds = [
    filter.day,
    filter.day_start,
    filter.day_end,
    filter.week,
    filter.week_from,
    filter.week_to,
  ];
  return {
    days: dayRange(window, filter).filter((day) => passes(day, used)),
    applied: used,
    isNarrowed:
      bounds.some((bound) => bound !== undefined) ||
      used.day_scope !== 'all' ||
      used.day_of_week.length + used.week_filter.length > 0,
  };
}
