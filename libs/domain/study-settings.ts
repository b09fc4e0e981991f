import { isDeepStrictEqual } from 'node:util';
import { range, withoutUndefined } from '#collections';
import type {
  SettingsChanges,
  SettingsEvent,
  SettingsView,
  StudySettings,
} from '#contracts/schedule/settings';
import type { LocalDate } from '#contracts/values';
import { addDays, dayOfWeekOf, daysBetween } from '#time/dates';
import { dateOfMinute, type Span, spanOn } from '#time/span';
import { unionOf } from '#time/span-sets';
import type { Decision } from './decider';
import { type Schedule, SETTINGS_ID, termOn } from './schedule';

/** For a schedule that has never recorded any. */
const DEFAULT_SETTINGS: StudySettings = {
  hours: [
    { start: '09:00', end: '12:00' },
    { start: '13:00', end: '18:00' },
    { start: '19:00', end: '22:00' },
  ],
  maxMinutesPerDay: null,
  maxSessionMinutes: 120,
  breakMinutes: 10,
  travelMinutes: 10,
  studyOnDaysOff: false,
  repair: 'ask',
};

export const NEW_STUDENT_SETTINGS: StudySettings = { ...DEFAULT_SETTINGS, studyOnDaysOff: true };

export function settingsOf(schedule: Schedule): StudySettings {
  return schedule.settings[SETTINGS_ID] ?? DEFAULT_SETTINGS;
}

/** The study hours that start from one date through another, in order, joined where they touch. */
export function studyHoursBetween(
  { hours }: StudySettings,
  from: LocalDate,
  to: LocalDate,
): Span[] {
  const dates = range(0, daysBetween(from, to)).map((offset) => addDays(from, offset));
  return unionOf(
    dates.flatMap((date) =>
      hours
        .filter(({ daysOfWeek }) => daysOfWeek?.includes(dayOfWeekOf(date)) ?? true)
        .map((times) => spanOn(date, times)),
    ),
  );
}

/** The same, less the days off unless the student studies on them. */
export function studyHoursOfPlan(schedule: Schedule, from: LocalDate, to: LocalDate): Span[] {
  const settings = settingsOf(schedule);
  const isDayOff = (date: LocalDate): boolean => !!termOn(schedule, date)?.daysOff.includes(date);
  return studyHoursBetween(settings, from, to).filter(
    ({ start }) => settings.studyOnDaysOff || !isDayOff(dateOfMinute(start)),
  );
}

export function changeSettings(
  schedule: Schedule,
  changes: Partial<StudySettings>,
): Decision<SettingsEvent, StudySettings> {
  const present = settingsOf(schedule);
  const settings = { ...present, ...withoutUndefined(changes) };
  const isChanged = !isDeepStrictEqual(settings, present);
  return {
    events: isChanged ? [{ type: 'StudySettingsChanged', settings }] : [],
    result: settings,
  };
}

export function viewOfSettings(settings: StudySettings): SettingsView {
  return {
    hours: settings.hours.map(({ start, end, daysOfWeek }) => ({
      start_time: start,
      end_time: end,
      ...(daysOfWeek && { days_of_week: daysOfWeek }),
    })),
    max_minutes_per_day: settings.maxMinutesPerDay,
    max_session_minutes: settings.maxSessionMinutes,
    break_minutes: settings.breakMinutes,
    travel_minutes: settings.travelMinutes,
    study_on_days_off: settings.studyOnDaysOff,
    repair: settings.repair,
    morning_brief_at: settings.morningBriefAt ?? null,
    deadline_warnings: settings.deadlineWarnings ?? false,
  };
}

export function settingsFrom(changes: SettingsChanges): Partial<StudySettings> {
  return {
    hours: changes.hours?.map(({ start_time, end_time, days_of_week }) => ({
      start: start_time,
      end: end_time,
      ...(days_of_week && { daysOfWeek: days_of_week }),
    })),
    maxMinutesPerDay: changes.max_minutes_per_day,
    maxSessionMinutes: changes.max_session_minutes,
    breakMinutes: changes.break_minutes,
    travelMinutes: changes.travel_minutes,
    studyOnDaysOff: changes.study_on_days_off,
    repair: changes.repair,
    morningBriefAt: changes.morning_brief_at,
    deadlineWarnings: changes.deadline_warnings,
  };
}
