import { z } from 'zod';
import { scheduleCall } from '../call';
import { clockTime, dayOfWeek, id, localDate, section } from '../values';
import { progress } from './planning';
import { dayParts } from './term';
import { asOf } from './week-view';

export const MAX_AGENDA_DAYS = 371;

const entry = z.object({
  event_id: id,
  name: z.string(),
  start_section: section,
  end_section: section,
  start_time: clockTime,
  end_time: clockTime,
});
export type AgendaEntry = z.infer<typeof entry>;

const studyItem = z.object({
  task_item_id: id,
  task_class_id: id,
  class_name: z.string(),
  name: z.string(),
  order: z.int(),
  duration: section,
  progress,
});
export type AgendaItem = z.infer<typeof studyItem>;

const agendaDay = z.object({
  date: localDate,
  day_of_week: dayOfWeek,
  term_id: id.nullable().describe('`null` outside every term, as is `week`.'),
  week: z.int().nullable(),
  day_off: z.boolean(),
  follows: z
    .object({ week: z.int(), day_of_week: dayOfWeek })
    .nullable()
    .describe('On a make-up day, the teaching day whose lessons are held.'),
  lessons: z.array(entry.extend({ course_id: id, location: z.string(), embeddable: z.boolean() })),
  items: z.array(entry.extend({ ...studyItem.shape, host_event_id: id.nullable() })),
  events: z.array(entry).describe('Calendar events, as the sections that they block.'),
});
export type AgendaDay = z.infer<typeof agendaDay>;

const agendaTerm = z.object({
  id,
  start_date: localDate,
  weeks: z.int(),
  time_zone: z.string(),
  sections: z.array(z.object({ start: clockTime, end: clockTime })),
  day_parts: dayParts,
});

const agenda = z.object({
  today: localDate,
  current_term_id: id,
  terms: z.array(agendaTerm),
  days: z.array(agendaDay),
  unplaced: z.array(studyItem),
});
export type Agenda = z.infer<typeof agenda>;

/** All that a calendar shows from one date through another. */
export const GetAgenda = scheduleCall('GetAgenda', {
  input: z.strictObject({ from: localDate, to: localDate, as_of: asOf }),
  output: agenda,
});
