import type { SettingsChanges, SettingsView, StudySettings } from '#contracts/schedule/settings';

export function settingsView(settings: StudySettings): SettingsView {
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
