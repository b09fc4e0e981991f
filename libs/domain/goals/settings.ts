import { isDeepStrictEqual } from 'node:util';
import type { SettingsEvent, StudySettings } from '#contracts/schedule/settings';
import type { LocalDate } from '#contracts/values';
import { addDays, dayOfWeekOf } from '#time/dates';
import { type Span, spanOn } from '#time/span';
import type { Decision } from '../decider';
import { type Schedule, SETTINGS_ID } from '../schedule';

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
  const joined: Span[] = [];
  for (let date = from; date <= to; date = addDays(date, 1)) {
    const spans = hours
      .filter(({ daysOfWeek }) => daysOfWeek?.includes(dayOfWeekOf(date)) ?? true)
      .map((times) => spanOn(date, times))
      .sort((a, b) => a.start - b.start);
    for (const span of spans) {
      const last = joined.at(-1);
      if (last && span.start <= last.end) last.end = Math.max(last.end, span.end);
      else joined.push(span);
    }
  }
  return joined;
}

export function changeSettings(
  schedule: Schedule,
  changes: Partial<StudySettings>,
): Decision<SettingsEvent, StudySettings> {
  const present = settingsOf(schedule);
  const given = Object.entries<unknown>(changes).filter(([, value]) => value !== undefined);
  const settings = { ...present, ...Object.fromEntries(given) };
  const isChanged = !isDeepStrictEqual(settings, present);
  return {
    events: isChanged ? [{ type: 'StudySettingsChanged', settings }] : [],
    result: settings,
  };
}
