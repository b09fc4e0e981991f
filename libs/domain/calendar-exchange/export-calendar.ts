import type { CalendarEvent } from '#contracts/schedule/calendar-event';
import type { ExportOptions, PortableEvent } from '#contracts/schedule/calendar-exchange';
import type { ClockSpan, Term } from '#contracts/schedule/term';
import type { LocalDate } from '#contracts/values';
import { EVENT_DEFAULTS } from '../calendar/event-fields';
import { allLessons, findLesson } from '../courses/lessons';
import { currentTerm, itemOf, type Schedule, goalOf } from '../schedule';
import { termOf } from '../terms/term-views';
import { clockTimesOf } from '../time/grid';

type Block = Omit<PortableEvent, 'reminderOffsetMinutes'>;

/** Event ids are never used twice and survive a move or a re-import, so they make lasting UIDs. */
const uidOf = (userId: number, eventId: number | string): string => `${userId}-${eventId}@termwise`;

function timed(
  term: Term,
  date: LocalDate,
  { start, end }: ClockSpan,
): Omit<Block, 'uid' | 'title'> {
  const { source, ...defaults } = EVENT_DEFAULTS;
  return {
    ...defaults,
    start: `${date}T${start}:00`,
    end: `${date}T${end}:00`,
    timeZone: term.timeZone,
  };
}

function lessonBlocks(schedule: Schedule, userId: number): Block[] {
  return allLessons(schedule).map((held) => {
    const { course, lesson, date } = held;
    const term = termOf(schedule, course.termId);
    const isRepeat = findLesson(schedule, lesson.id) !== held;
    return {
      ...timed(term, date, lesson.times ?? clockTimesOf(term, held)),
      uid: uidOf(userId, isRepeat ? `${lesson.id}-${date}` : lesson.id),
      title: course.name,
      location: lesson.location,
      description: course.teacher ?? '',
    };
  });
}

function studyBlocks(schedule: Schedule, userId: number): Block[] {
  return Object.entries(schedule.placements).map(([itemId, placement]) => {
    const item = itemOf(schedule, Number(itemId));
    const term = termOf(schedule, placement.termId);
    return {
      ...timed(term, placement.date, clockTimesOf(term, placement)),
      uid: uidOf(userId, item.eventId),
      title: item.name,
      description: goalOf(schedule, item.classId).name,
    };
  });
}

/** A moved instance is an event of its own here, and its series excludes it. */
function portable(
  schedule: Schedule,
  userId: number,
  { id, source, ...event }: CalendarEvent,
): PortableEvent {
  const timeZone = event.timeZone ?? currentTerm(schedule).timeZone;
  return { ...event, timeZone, uid: uidOf(userId, id), recurrenceId: null };
}

export function exportedEvents(
  schedule: Schedule,
  userId: number,
  options: ExportOptions,
): PortableEvent[] {
  const blocks = [
    ...(options.lessons ? lessonBlocks(schedule, userId) : []),
    ...(options.study ? studyBlocks(schedule, userId) : []),
  ].map((block) => ({ ...block, reminderOffsetMinutes: [options.alarm_minutes] }));
  const events = Object.values(schedule.calendarEvents)
    .filter(({ source }) => (source.kind === 'subscription' ? options.subscribed : options.events))
    .map((event) => portable(schedule, userId, event));
  return [...blocks, ...events]
    .map((event) => (options.alarms ? event : { ...event, reminderOffsetMinutes: [] }))
    .sort((a, b) => Number(a.start > b.start) - Number(a.start < b.start));
}
