import type { CalendarEvent } from '#contracts/schedule/calendar-event';
import type { ExportOptions, PortableEvent } from '#contracts/schedule/calendar-exchange';
import { dateOfMinute, type Span } from '#time/span';
import { localDateTimeOf, MINUTE_MS } from '#time/wall-time';
import { EVENT_DEFAULTS } from '../calendar/event-fields';
import { allLessons, findLesson } from '../time/lessons';
import { currentTerm, itemOf, type Schedule, goalOf, zoneOn } from '../schedule';
import { spanOf } from '../time/bells';

type Block = Omit<PortableEvent, 'reminderOffsetMinutes'>;

/** Event ids are never used twice and survive a move or a re-import, so they make lasting UIDs. */
const uidOf = (userId: number, eventId: number | string): string => `${userId}-${eventId}@termwise`;
export const isExportedUid = (uid: string): boolean => uid.endsWith('@termwise');

function timed(schedule: Schedule, span: Span): Omit<Block, 'uid' | 'title'> {
  const { source, ...defaults } = EVENT_DEFAULTS;
  return {
    ...defaults,
    start: localDateTimeOf(span.start * MINUTE_MS),
    end: localDateTimeOf(span.end * MINUTE_MS),
    timeZone: zoneOn(schedule, dateOfMinute(span.start)),
  };
}

function lessonBlocks(schedule: Schedule, userId: number): Block[] {
  return allLessons(schedule).map((held) => {
    const { course, lesson, date } = held;
    const isRepeat = findLesson(schedule, lesson.id) !== held;
    return {
      ...timed(schedule, held.span),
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
    return {
      ...timed(schedule, spanOf(schedule, placement)),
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
    .filter(
      ({ source }) => options.events && (options.subscribed || source.kind !== 'subscription'),
    )
    .map((event) => portable(schedule, userId, event));
  return [...blocks, ...events]
    .map((event) => (options.alarms ? event : { ...event, reminderOffsetMinutes: [] }))
    .sort((a, b) => Number(a.start > b.start) - Number(a.start < b.start));
}
