import type { CalendarEvent } from '#contracts/schedule/calendar-event';
import type { ScheduleEvent } from '#contracts/schedule/events';
import type { Goal } from '#contracts/schedule/goal';
import { instantOf, MINUTE_MS, wallTimeOf } from '#time/wall-time';
import { addEvent, changeEvent } from '../calendar/edit-events';
import { currentTerm, idSeries, type Schedule } from '../schedule';

const MAX_EXAM_MINUTES = 1440;

type ExamFacts = { name: string; dueAt: string; examMinutes: number };

/** What the calendar says of an exam. */
export function examFactsOf(schedule: Schedule, event: CalendarEvent): ExamFacts {
  const [start, end] = [wallTimeOf(event.start), wallTimeOf(event.end)];
  const zone = event.timeZone ?? currentTerm(schedule).timeZone;
  return {
    name: event.title,
    dueAt: new Date(instantOf(start, zone)).toISOString(),
    examMinutes: Math.min(Math.max(1, Math.round((end - start) / MINUTE_MS)), MAX_EXAM_MINUTES),
  };
}

/** An exam that the student has already entered as an event is not entered twice. */
function enteredBefore(schedule: Schedule, goal: Goal): CalendarEvent | undefined {
  const taken = new Set(Object.values(schedule.goals).map(({ exam }) => exam?.eventId));
  return Object.values(schedule.calendarEvents).find(
    (event) =>
      event.title.toLowerCase() === goal.name.toLowerCase() &&
      event.source.kind === 'manual' &&
      event.rrule === null &&
      !taken.has(event.id) &&
      examFactsOf(schedule, event).dueAt === goal.dueAt,
  );
}

/** Puts an exam in the calendar, or brings its event up to date, and tells the goal which that is. */
export function withExamEvent(
  schedule: Schedule,
  goal: Goal,
): { goal: Goal; events: ScheduleEvent[] } {
  const { exam, name: title, dueAt: start } = goal;
  if (!exam || !start) return { goal, events: [] };
  const event = schedule.calendarEvents[exam.eventId] ?? enteredBefore(schedule, goal);
  const facts = event && examFactsOf(schedule, event);
  if (
    event &&
    facts?.name === title &&
    facts.dueAt === start &&
    facts.examMinutes === exam.minutes
  ) {
    return { goal: { ...goal, exam: { ...exam, eventId: event.id } }, events: [] };
  }
  const end = new Date(Date.parse(start) + exam.minutes * MINUTE_MS).toISOString();
  const fields = { title, start, end };
  const events = event
    ? changeEvent(schedule, { type: 'ChangeEvent', eventId: event.id, changes: fields })
    : addEvent(schedule, { type: 'AddEvent', fields });
  const eventId = event?.id ?? idSeries(schedule, 'event')();
  return { goal: { ...goal, exam: { ...exam, eventId } }, events };
}
