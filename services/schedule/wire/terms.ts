import type { InputOf } from '#contracts/call';
import { Refusal } from '#contracts/refusal';
import type { ScheduleCommand } from '#contracts/schedule/commands';
import type { SetTermDay, TermChanges, TermSettings } from '#contracts/schedule/term';
import { dayPartsOf, hourlySections } from '#domain/terms/bell-tables';

export function termChangesOf({ hourly, ...settings }: TermSettings): TermChanges {
  if (hourly && settings.sections) {
    throw new Refusal('invalid-input', 'Give either sections or hourly, not both.');
  }
  const hours = hourly && hourlySections(hourly.from, hourly.to);
  return {
    name: settings.name,
    startDate: settings.start_date,
    weeks: settings.weeks,
    timeZone: settings.time_zone,
    sections: hours ?? settings.sections,
    otherBells: settings.other_bells,
    hasSections: settings.has_sections,
    dayParts: settings.day_parts ?? (hours && dayPartsOf(hours)),
    daysOff: settings.days_off,
    makeUpDays: settings.make_up_days?.map(({ date, follows }) => ({
      date,
      week: follows.week,
      dayOfWeek: follows.day_of_week,
    })),
  };
}

export function settingDay({ date, kind, follows }: InputOf<typeof SetTermDay>): ScheduleCommand {
  if (kind === 'make_up' && follows) {
    return {
      type: 'SetDays',
      dates: [date],
      as: { week: follows.week, dayOfWeek: follows.day_of_week },
    };
  }
  if (kind !== 'make_up' && !follows) return { type: 'SetDays', dates: [date], as: kind };
  throw new Refusal('invalid-input', 'follows: a make-up day needs it, and no other takes it.');
}
