import type { Language } from '#contracts/language';
import type { Meeting } from '#contracts/schedule/course';
import type { Term } from '#contracts/schedule/term';
import type {
  EntryView,
  ImportOptions,
  Timetable,
  TimetableEntry,
} from '#contracts/schedule/timetable';
import { type LocalDate, MAX_WEEKS_PER_TERM } from '#contracts/values';
import { dayOfWeekOf } from '#time/dates';
import { spanOn } from '#time/span';
import { dateOf, weekOf } from '#time/weeks';
import { bellsOfTerm, nearestSections, timesOfSections } from '../time/bells';
import { ownDateOf } from '../time/lessons';

/** The command to take in a timetable. */
export interface TimetableImportCommand {
  timetable: Timetable;
  /** If absent, the term of the file's dates, or else the current one. */
  termId?: number;
  /** What the student says of the file's term, over what the file says. */
  startDate?: LocalDate;
  weeks?: number;
  mode: ImportOptions['mode'];
  keepsEdits: boolean;
  rewritePast: boolean;
  /** Of the notes. */
  language: Language;
}

/** A dated lesson may lie outside its term, and then counts to the nearest week. */
const weekHolding = (term: Term, date: LocalDate): number =>
  Math.min(Math.max(1, weekOf(term, date)), MAX_WEEKS_PER_TERM);

export function meetingsIn(term: Term, entry: TimetableEntry): Meeting[] {
  const { start_section, end_section, start_time: start, end_time: end, location } = entry;
  const times = entry.by_clock && start && end ? { start, end } : undefined;
  const days = entry.dates
    ? [...new Set(entry.dates)].map((date) => ({
        week: weekHolding(term, date),
        dayOfWeek: dayOfWeekOf(date),
        date,
      }))
    : [...new Set(entry.weeks)].map((week) => ({ week, dayOfWeek: entry.day_of_week }));
  return days.map((day) => {
    const date = dateOf(term, day.week, day.dayOfWeek);
    const nearest = times && nearestSections(bellsOfTerm(term, date), spanOn(date, times));
    return {
      ...day,
      startSection: start_section ?? nearest?.startSection ?? 1,
      endSection: end_section ?? nearest?.endSection ?? 1,
      location,
      ...(times && { times }),
    };
  });
}

/** Meetings at one time of the week, in one room, as one entry. */
export function entryViewOf(term: Term, name: string, meetings: Meeting[]): EntryView[] {
  const dates = [...new Set(meetings.map((meeting) => ownDateOf(term, meeting)))].sort();
  return meetings.slice(-1).map((last) => {
    const times = last.times ?? timesOfSections(bellsOfTerm(term, ownDateOf(term, last)), last);
    return {
      name,
      day_of_week: last.dayOfWeek,
      start_section: last.startSection,
      end_section: last.endSection,
      start_time: times.start,
      end_time: times.end,
      by_clock: last.times !== undefined,
      weeks: [...new Set(dates.map((date) => weekHolding(term, date)))],
      ...(last.date && { dates }),
      location: last.location,
    };
  });
}
