import { z } from 'zod';
import { scheduleCall } from '../call';
import { dayOfWeek, id, instant, localDate, section } from '../values';
import { progress } from './progress';
import { bellTimes, dayParts, otherBells } from './term';
import { timeView } from './time';
import { asOf } from './week-view';

export const MAX_AGENDA_DAYS = 371;
/** More than a week of the fullest calendar has. */
export const MAX_AGENDA_EVENTS = 20_000;

const entry = timeView.extend({ event_id: id, name: z.string() });
export type AgendaEntry = z.infer<typeof entry>;

const byClock = z.boolean().describe('Whether it was given by the clock, not in sections.');

const studyItem = z.object({
  task_item_id: id,
  task_class_id: id,
  class_name: z.string(),
  name: z.string(),
  order: z.int(),
  duration: section,
  minutes: z
    .int()
    .nullable()
    .describe('`null` for an item that keeps to the bells and has no place.'),
  due_at: instant.nullable(),
  topic: z.string().nullable().describe('The listed chapter or topic that it is a sitting of.'),
  is_review: z.boolean(),
  progress,
});
export type AgendaItem = z.infer<typeof studyItem>;

const agendaEvent = entry.extend({
  date: localDate.describe('Of its start.'),
  end_date: localDate.describe('Of `end_time`. An all-day event ends at 00:00 of the day after.'),
  occurrence: instant.describe('Its start, which names it in a series.'),
  all_day: z.boolean(),
  busy: z.boolean().describe('Whether it keeps study out of its time.'),
  location: z.string(),
  recurring: z.boolean(),
  series_id: id.nullable().describe('For an occurrence that was changed alone, its series.'),
  source: z.enum(['manual', 'file', 'subscription']),
});
export type AgendaEvent = z.infer<typeof agendaEvent>;

/** It has one of the three ids, by where it comes from. */
const deadline = z.object({
  name: z.string(),
  due_at: instant,
  done: z.boolean(),
  task_class_id: id.optional(),
  todo_id: id.optional(),
  event_id: id.optional(),
});
export type Deadline = z.infer<typeof deadline>;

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
  lessons: z.array(
    entry.extend({
      course_id: id,
      location: z.string(),
      embeddable: z.boolean(),
      by_clock: byClock,
    }),
  ),
  items: z.array(
    entry.extend({
      ...studyItem.shape,
      minutes: z.int(),
      by_clock: byClock,
      host_event_id: id.nullable(),
    }),
  ),
  events: z.array(agendaEvent).describe('Those that start on this day.'),
  continuing: z.array(agendaEvent).describe('Events of an earlier day that last into this one.'),
  deadlines: z.array(deadline),
});
export type AgendaDay = z.infer<typeof agendaDay>;

const agendaTerm = z.object({
  id,
  start_date: localDate,
  weeks: z.int(),
  time_zone: z.string(),
  sections: bellTimes,
  other_bells: z.array(otherBells).describe('The first that holds a date gives its sections.'),
  has_sections: z.boolean(),
  day_parts: dayParts,
});

export type AgendaTerm = z.infer<typeof agendaTerm>;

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
