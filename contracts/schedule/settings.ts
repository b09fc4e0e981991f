import { z } from 'zod';
import { scheduleCall } from '../call';
import { defineEvent, type EventOf } from '../event-catalog';
import { clockTime, dayOfWeek, noInput } from '../values';

/** Work is never split into shorter sittings than this. */
export const MIN_SITTING_MINUTES = 20;
/** While a student sets no daily limit, this one is a preference. */
export const PREFERRED_MINUTES_PER_DAY = 360;
const MAX_STUDY_HOURS = 50;
export const MAX_SITTING_MINUTES = 720;

const daysOfWeek = z.array(dayOfWeek).min(1).max(7);
const dailyLimit = z.int().min(MIN_SITTING_MINUTES).max(1440).nullable();
const sittingLimit = z.int().min(MIN_SITTING_MINUTES).max(MAX_SITTING_MINUTES);
const pause = z.int().min(0).max(240);
const repair = z.enum(['ask', 'auto']);

export const studySettings = z.object({
  /** An `end` that is not after `start` is on the next day. Without `daysOfWeek`, every day. */
  hours: z.array(z.object({ start: clockTime, end: clockTime, daysOfWeek: daysOfWeek.optional() })),
  maxMinutesPerDay: dailyLimit,
  maxSessionMinutes: sittingLimit,
  breakMinutes: pause,
  travelMinutes: pause,
  studyOnDaysOff: z.boolean(),
  repair,
  morningBriefAt: clockTime.nullish(),
  deadlineWarnings: z.boolean().optional(),
});
export type StudySettings = z.infer<typeof studySettings>;

export const settingsEvents = [
  defineEvent('StudySettingsChanged', 'The study settings changed; `null` is the defaults.', {
    settings: studySettings.nullable(),
  }),
] as const;
export type SettingsEvent = EventOf<typeof settingsEvents>;

const studyHours = z
  .strictObject({ start_time: clockTime, end_time: clockTime, days_of_week: daysOfWeek.optional() })
  .refine(({ start_time, end_time }) => start_time !== end_time || start_time === '00:00', {
    path: ['end_time'],
    error: 'Expected another time than start_time; a whole day is 00:00 to 00:00',
  });

const settingsView = z.strictObject({
  hours: z.array(studyHours).min(1).max(MAX_STUDY_HOURS).describe('When work in minutes may lie.'),
  max_minutes_per_day: dailyLimit.describe('While `null`, six hours is a preference.'),
  max_session_minutes: sittingLimit.describe('Longer work is split.'),
  break_minutes: pause.describe('Between two items in minutes.'),
  travel_minutes: pause.describe('Kept free before and after a lesson or a busy event.'),
  study_on_days_off: z.boolean(),
  repair: repair.describe('With `auto`, a repair that leaves nothing out is saved at once.'),
  morning_brief_at: clockTime
    .nullable()
    .describe('When the plan for the day is sent; `null` is never.'),
  deadline_warnings: z
    .boolean()
    .describe('Whether a deadline that becomes unsafe is told of, at most once a day.'),
});
export type SettingsView = z.infer<typeof settingsView>;

export const GetStudySettings = scheduleCall('GetStudySettings', {
  input: noInput,
  output: settingsView,
});

export const settingsChanges = settingsView.partial();
export type SettingsChanges = z.infer<typeof settingsChanges>;

/** What is left out keeps its value. */
export const ChangeStudySettings = scheduleCall('ChangeStudySettings', {
  input: settingsChanges,
  output: settingsView,
});
