import type { InputOf } from '#contracts/call';
import { parseInput } from '#contracts/refusal';
import { calendarContent, type ImportCalendar } from '#contracts/schedule/calendar-exchange';
import type { ImportTimetable } from '#contracts/schedule/timetable';
import type { CalendarImportCommand } from '#domain/calendar-exchange/import-calendar';
import type { TimetableImportCommand } from '#domain/timetables/entries';

export function timetableImportOf(input: InputOf<typeof ImportTimetable>): TimetableImportCommand {
  return {
    timetable: input.timetable,
    termId: input.term_id,
    startDate: input.start_date,
    weeks: input.weeks,
    mode: input.mode,
    keepsEdits: input.keep_edits,
    rewritePast: input.rewrite_past,
    language: input.language,
  };
}

export function calendarImportOf(
  userId: number,
  input: InputOf<typeof ImportCalendar>,
): CalendarImportCommand {
  return {
    userId,
    content: parseInput(calendarContent, JSON.parse(input.content)),
    subscriptionId: input.subscriptionId,
    endsSubscription: input.endsSubscription,
    takesAlarms: input.alarms,
    addsWork: input.deadlines_as_work,
  };
}
