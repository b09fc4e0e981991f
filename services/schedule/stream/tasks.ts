import type { InputOf } from '#contracts/call';
import type {
  ExportedCalendar,
  ExportOptions,
  ImportCalendar,
} from '#contracts/schedule/calendar-exchange';
import { exportedEvents } from '#domain/calendar-exchange/export-calendar';
import { importCalendar } from '#domain/calendar-exchange/import-calendar';
import { decideAll } from '#domain/decide';
import { applyDraft } from '#domain/drafts/draft';
import { withGoalsFollowing } from '#domain/goals/follow-changes';
import { addGoal, addGoals, changeGoal } from '#domain/goals/save-goal';
import { faultsOfImport } from '#domain/history/faults';
import { redoStep, undoStep } from '#domain/history/reverse-step';
import type { Schedule } from '#domain/schedule';
import { importTimetable } from '#domain/timetables/import-timetable';
import { agendaText } from '#domain/views/agenda';
import { viewOfWeek } from '#domain/views/week-view';
import { calendarImportOf } from '../wire/imports';

/** The deciders and views that can take long. A view is sent on as text, so it crosses as that. */
export const SCHEDULE_TASKS = {
  decideAll,
  applyDraft,
  withGoalsFollowing,
  addGoal,
  addGoals,
  changeGoal,
  importCalendar(
    schedule: Schedule,
    userId: number,
    input: InputOf<typeof ImportCalendar>,
    now: Date,
  ): ReturnType<typeof importCalendar> {
    return importCalendar(schedule, calendarImportOf(userId, input), now);
  },
  importTimetable,
  faultsOfImport,
  undo: (present: Schedule, stepId: number, before: Schedule, after: Schedule) =>
    undoStep(present, stepId, { before, after }),
  redo: (present: Schedule, stepId: number, before: Schedule, after: Schedule) =>
    redoStep(present, stepId, { before, after }),
  exportText: (
    schedule: Schedule,
    userId: number,
    options: ExportOptions,
    heading: Omit<ExportedCalendar, 'events'>,
  ): string => JSON.stringify({ events: exportedEvents(schedule, userId, options), ...heading }),
  weekText: (...input: Parameters<typeof viewOfWeek>): string =>
    JSON.stringify(viewOfWeek(...input)),
  agendaText,
};
