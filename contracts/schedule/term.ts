import { z } from 'zod';
import { scheduleCall } from '../call';
import { defineEvent, type EventOf } from '../event-catalog';
import { clockTime, id, localDate, MAX_SECTIONS_PER_DAY, noInput, section, week } from '../values';
import { displacedItem } from './placement';

const bellTimes = z
  .array(z.strictObject({ start: clockTime, end: clockTime }))
  .min(1)
  .max(MAX_SECTIONS_PER_DAY);

/** Morning, afternoon and evening, each as its first and last section. */
export const dayParts = z
  .array(z.tuple([section, section]))
  .min(1)
  .max(MAX_SECTIONS_PER_DAY);

export const term = z.object({
  id,
  startDate: localDate,
  weeks: week,
  timeZone: z.string(),
  sections: bellTimes,
  dayParts,
  daysOff: z.array(localDate),
});
export type Term = z.infer<typeof term>;

export const termEvents = [
  defineEvent('TermOpened', 'A term was added and became the current one.', { term }),
  defineEvent('TermChanged', "A term's dates, zone or bell times changed.", { term }),
] as const;
export type TermEvent = EventOf<typeof termEvents>;

const termFields = z.strictObject({
  start_date: localDate,
  weeks: week,
  time_zone: z.string().max(64),
  sections: bellTimes,
  day_parts: dayParts,
});
const termView = termFields.extend({ id, end_date: localDate });
export type TermView = z.infer<typeof termView>;

export const GetTerm = scheduleCall('GetTerm', { input: noInput, output: termView });

export const ChangeTerm = scheduleCall('ChangeTerm', {
  input: termFields.partial(),
  output: termView.extend({ displaced: z.array(displacedItem) }),
});
