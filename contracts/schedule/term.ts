import { z } from 'zod';
import { defineCommand, scheduleCall } from '../call';
import { defineEvent } from '../event-catalog';
import { language } from '../language';
import {
  dayOfWeek,
  id,
  localDate,
  MAX_NAME_LENGTH,
  MAX_SECTIONS_PER_DAY,
  MAX_WEEKS_PER_TERM,
  noInput,
  section,
  week,
} from '../values';
import { displacedItem } from './placement';
import { clockTimes } from './time';

export const MAX_TERMS = 40;
export const MAX_HOLIDAYS_PER_FILE = 5000;
const MAX_OTHER_BELLS = 8;
export const MAX_DAYS_PER_TERM = MAX_WEEKS_PER_TERM * 7;

export const bellTimes = z.array(clockTimes).min(1).max(MAX_SECTIONS_PER_DAY);

/** Such as summer bells: from one date through another, the same sections have other times. */
export const otherBells = z.strictObject({ from: localDate, to: localDate, sections: bellTimes });

/** Morning, afternoon and evening, each as its first and last section. */
export const dayParts = z
  .array(z.tuple([section, section]))
  .min(1)
  .max(MAX_SECTIONS_PER_DAY);

export const term = z.object({
  id,
  name: z.string().optional(),
  /** Any weekday. Week 1 is the week that holds it. */
  startDate: localDate,
  weeks: week,
  timeZone: z.string(),
  sections: bellTimes,
  otherBells: z.array(otherBells).optional(),
  /** The bells as they were before each change, oldest first. They hold over all others. */
  pastBells: z.array(z.object({ until: localDate, sections: bellTimes })).optional(),
  /** Whether the school speaks of sections. Unless it is set, zone and bells tell. */
  hasSections: z.boolean().optional(),
  dayParts,
  daysOff: z.array(localDate),
  /** On `date`, the lessons of that week and weekday are held in place of its own. */
  makeUpDays: z.array(z.object({ date: localDate, week, dayOfWeek })),
  /** What files last said. Saying it again does not undo what the student has changed since. */
  imported: z
    .object({
      startDate: localDate.optional(),
      weeks: week.optional(),
      sections: bellTimes.optional(),
    })
    .optional(),
  /** Imported courses that the student deleted, by their name in the file. */
  deletedCourses: z.array(z.string()).optional(),
});
export type Term = z.infer<typeof term>;

export const termEvents = [
  defineEvent('TermOpened', 'A term was added and became the current one.', { term }),
  defineEvent('TermChanged', "A term's dates, zone, bell times or special days changed.", { term }),
  defineEvent('TermSelected', 'Another term became the current one.', { termId: id }),
  defineEvent('TermRemoved', 'An empty term, not the current one, was removed.', { termId: id }),
] as const;

const termChanges = term
  .omit({ id: true, pastBells: true, imported: true, deletedCourses: true })
  .partial();
export type TermChanges = z.infer<typeof termChanges>;

export const termCommands = [
  /** Of the current term, if none is named. */
  defineCommand('ChangeTerm', {
    termId: id.optional(),
    changes: termChanges,
    rewritePast: z.boolean().optional(),
  }),
  defineCommand('OpenTerm', { changes: termChanges.required({ startDate: true }) }),
  defineCommand('SelectTerm', { termId: id }),
  defineCommand('RemoveTerm', { termId: id }),
  /** Makes dates days off, ordinary days, or days on which another day's lessons are held. */
  defineCommand('SetDays', {
    dates: z.array(localDate).min(1).max(MAX_DAYS_PER_TERM),
    as: z.union([z.enum(['normal', 'off']), z.object({ week, dayOfWeek })]),
  }),
] as const;

const teachingDay = z.strictObject({ week, day_of_week: dayOfWeek });

const termFields = z.strictObject({
  name: z.string().trim().max(MAX_NAME_LENGTH),
  start_date: localDate,
  weeks: week,
  time_zone: z.string().max(64),
  sections: bellTimes,
  other_bells: z.array(otherBells).max(MAX_OTHER_BELLS).describe('Such as summer bells.'),
  has_sections: z
    .boolean()
    .describe('Whether the school speaks of sections, so that they are shown.'),
  day_parts: dayParts,
  days_off: z.array(localDate).max(MAX_DAYS_PER_TERM),
  make_up_days: z
    .array(z.strictObject({ date: localDate, follows: teachingDay }))
    .max(MAX_DAYS_PER_TERM),
});

export const termView = termFields.extend({ id, end_date: localDate });
export type TermView = z.infer<typeof termView>;

const changedTerm = termView.extend({ displaced: z.array(displacedItem) });

const termSettings = termFields.partial().extend({
  hourly: z
    .strictObject({ from: z.int().min(0).max(23), to: z.int().min(1).max(24) })
    .optional()
    .describe('In place of `sections`: one section per hour, such as from 8 to 22.'),
  rewrite_past: z.boolean().optional().describe('New bells also hold for the days before today.'),
});
export type TermSettings = z.infer<typeof termSettings>;

export const termChoice = z.strictObject({
  term_id: id.optional().describe('The current term if absent.'),
});

export const GetTerm = scheduleCall('GetTerm', { input: termChoice, output: termView });

export const ListTerms = scheduleCall('ListTerms', {
  input: noInput,
  output: z.object({ current_term_id: id, terms: z.array(termView) }),
});

export const ChangeTerm = scheduleCall('ChangeTerm', {
  input: termSettings.extend(termChoice.shape),
  output: changedTerm,
});

/** Zone and bell times carry over from the current term unless they are given. */
export const OpenTerm = scheduleCall('OpenTerm', {
  input: termSettings.required({ start_date: true }),
  output: changedTerm,
});

export const SelectTerm = scheduleCall('SelectTerm', {
  input: z.strictObject({ term_id: id }),
  output: termView,
});

export const RemoveTerm = scheduleCall('RemoveTerm', {
  input: z.strictObject({ term_id: id }),
  output: z.object({ displaced: z.array(displacedItem) }),
});

export const SetTermDay = scheduleCall('SetTermDay', {
  input: z.strictObject({
    date: localDate,
    kind: z.enum(['normal', 'off', 'make_up']),
    follows: teachingDay.optional().describe('For `make_up`: whose lessons are held.'),
  }),
  output: changedTerm,
});

/** A public day off, or a weekend day that is worked to make up for one. */
export const holiday = z.object({
  date: localDate,
  name: z.string().max(MAX_NAME_LENGTH),
  is_off: z.boolean(),
});
export type Holiday = z.infer<typeof holiday>;

export const holidayOptions = termChoice.extend({ dry_run: z.boolean().default(false) });

export const AdoptHolidays = scheduleCall('AdoptHolidays', {
  input: holidayOptions.extend({ holidays: z.array(holiday).max(MAX_HOLIDAYS_PER_FILE) }),
  output: z.object({
    days_off: z
      .array(z.object({ date: localDate, name: z.string() }))
      .describe('Those within the term that it did not have.'),
    questions: z
      .array(
        z.object({
          date: localDate,
          name: z.string(),
          candidates: z.array(teachingDay.extend({ date: localDate })),
        }),
      )
      .describe(
        'Make-up days. Each school decides which day they follow: answer by PUT /term/day.',
      ),
    displaced: z.array(displacedItem),
  }),
});

export const publicHolidayOptions = holidayOptions.extend({
  country: z
    .string()
    .regex(/^[A-Z]{2}$/, 'Expected a code such as GB')
    .optional()
    .describe("By default that of the term's time zone."),
  region: z.string().max(10).optional().describe('A state or province, such as SCT.'),
  language: language.optional().describe("Of the holidays' names. By default the country's own."),
});

export const publicHolidayOffer = AdoptHolidays.output.extend({
  is_provisional: z
    .boolean()
    .describe("China's notice for the year is not known yet, so only the statutory days are."),
});

export const countriesQuery = z.strictObject({ language: language.default('en') });

const place = z.object({ code: z.string(), name: z.string() });

export const holidayCountries = z.object({
  countries: z.array(place.extend({ regions: z.array(place) })),
  suggested: z.string().nullable().describe("The country of the term's time zone."),
});
export type HolidayCountries = z.infer<typeof holidayCountries>;
