import { isDeepStrictEqual } from 'node:util';
import { groupBy } from '#collections';
import type { OutputOf } from '#contracts/call';
import {
  type CalendarChange,
  type CalendarEvent,
  type EventSource,
  MAX_LISTED_STARTS,
} from '#contracts/schedule/calendar-event';
import {
  type CalendarContent,
  exportOptions,
  type ImportCalendar,
  type PortableEvent,
} from '#contracts/schedule/calendar-exchange';
import type { ScheduleEvent } from '#contracts/schedule/events';
import { checkCalendarLoad } from '../calendar/calendar-load';
import type { Decision } from '../decider';
import { afterEvents } from '../evolve';
import { deadlinesAsWork } from '../goals/from-calendars/deadlines-as-work';
import { displacedBy, withDisplaced } from '../placements/displacement';
import { currentTerm, idSeries, type Schedule } from '../schedule';
import { exportedEvents, isExportedUid } from './export-calendar';
import { withStoredUids } from './match-uids';

export interface CalendarImportCommand {
  /** Whose calendar it goes into, to know their own export by. */
  userId: number;
  content: CalendarContent;
  /** A subscription is mirrored: what it no longer holds is removed. A file only adds and updates. */
  subscriptionId?: number;
  endsSubscription?: boolean;
  takesAlarms: boolean;
  /** Whether its deadlines become assignments. */
  addsWork: boolean;
}

type Identity = Pick<CalendarEvent, 'uid' | 'recurrenceId'>;

const keyOf = ({ uid, recurrenceId }: Identity): string => JSON.stringify([uid, recurrenceId]);

/** The student's own export comes back by way of their phone. Taking it in would double everything. */
function withoutOwnExport(
  schedule: Schedule,
  userId: number,
  events: PortableEvent[],
): PortableEvent[] {
  if (!events.some(({ uid }) => isExportedUid(uid))) return events;
  const own = exportedEvents(schedule, userId, exportOptions.parse({}));
  const titles = new Map(own.map(({ uid, title }) => [uid, title]));
  return events.filter(({ uid, title }) => titles.get(uid) !== title);
}

/** Which stored events a file does away with: those cancelled, and instances that a series has lost. */
function outdatedBy({ events, cancellations }: CalendarContent): (stored: Identity) => boolean {
  const cancelled = new Set(cancellations.map(keyOf));
  const restated = new Set(
    [...events, ...cancellations].filter(({ recurrenceId }) => recurrenceId === null).map(keyOf),
  );
  return (stored) =>
    cancelled.has(keyOf(stored)) || restated.has(keyOf({ ...stored, recurrenceId: null }));
}

/** An invitation moves or cancels an instance without bringing its series along. */
function seriesWithNewExclusions(
  stored: CalendarEvent[],
  { events, cancellations }: CalendarContent,
): CalendarEvent[] {
  const mentions = groupBy([...events, ...cancellations], ({ uid }): string | null => uid);
  return stored.flatMap((series) => {
    const starts = (mentions.get(series.uid) ?? []).map(({ recurrenceId }) => recurrenceId);
    if (series.recurrenceId !== null || starts.length === 0 || starts.includes(null)) return [];
    const excluded = new Set([...series.excludedStarts, ...starts.flatMap((start) => start ?? [])]);
    return [{ ...series, excludedStarts: [...excluded].slice(-MAX_LISTED_STARTS) }];
  });
}

/** Updates the events that it knows. Reminders that the student has set are kept, unless the file's alarms are wanted. */
export function importCalendar(
  schedule: Schedule,
  { content: given, ...command }: CalendarImportCommand,
  now: Date,
): Decision<ScheduleEvent, OutputOf<typeof ImportCalendar>> {
  const { userId, subscriptionId, endsSubscription, takesAlarms, addsWork } = command;
  const isMirror = subscriptionId !== undefined;
  const source: EventSource = isMirror
    ? { kind: 'subscription', subscriptionId }
    : { kind: 'file' };
  const all = Object.values(schedule.calendarEvents).filter(({ uid }) => uid !== null);
  const own = all.filter((event) => isDeepStrictEqual(event.source, source));
  // The same event from a file and from a subscription is one event, and the subscription keeps it.
  const others = all.filter((event) => (event.source.kind === 'file') === isMirror);
  const known = new Map([...others, ...own].map((event) => [keyOf(event), event]));
  const foreign = { ...given, events: withoutOwnExport(schedule, userId, given.events) };
  const content = withStoredUids(foreign, {
    stored: [...own, ...others],
    floatingZone: currentTerm(schedule).timeZone,
    isTrusted: (event) => isMirror && isDeepStrictEqual(event.source, source),
  });

  const nextId = idSeries(schedule, 'event');
  const incoming = content.events.map((event): CalendarEvent => {
    const stored = known.get(keyOf(event));
    if (!isMirror && stored?.source.kind === 'subscription') return stored;
    const reminderOffsetMinutes = takesAlarms
      ? event.reminderOffsetMinutes
      : (stored?.reminderOffsetMinutes ?? []);
    return {
      ...event,
      id: stored?.id ?? nextId(),
      source,
      reminderOffsetMinutes,
      ...(stored?.isNotWork && { isNotWork: stored.isNotWork }),
    };
  });

  const keptIds = new Set(incoming.map(({ id }) => id));
  const unread = new Set<string | null>(content.unreadUids);
  const isOutdated = isMirror && content.isComplete ? () => true : outdatedBy(content);
  const removed = own.filter(
    (event) => !keptIds.has(event.id) && !unread.has(event.uid) && isOutdated(event),
  );
  const added = incoming.filter(({ id }) => !(id in schedule.calendarEvents));
  const updated = [...incoming, ...(isMirror ? [] : seriesWithNewExclusions(own, content))].filter(
    (event) =>
      event.id in schedule.calendarEvents &&
      !isDeepStrictEqual(event, schedule.calendarEvents[event.id]),
  );
  const replacedIds = new Set([...removed, ...updated].map(({ id }) => id));
  const untouched = Object.values(schedule.calendarEvents).filter(({ id }) => !replacedIds.has(id));
  if (added.length + updated.length > 0) checkCalendarLoad([...untouched, ...updated, ...added]);

  const events = withDisplaced(schedule, [
    ...removed.map(({ id }): CalendarChange => ({ type: 'CalendarEventRemoved', eventId: id })),
    ...updated.map((event): CalendarChange => ({ type: 'CalendarEventChanged', event })),
    ...added.map((event): CalendarChange => ({ type: 'CalendarEventAdded', event })),
  ]);
  const displaced = displacedBy(schedule, events);
  const counts = { added: added.length, updated: updated.length, removed: removed.length };
  const unchanged = Math.max(0, given.events.length - added.length - updated.length);
  const removedUids = new Set(removed.map(({ uid }) => uid));
  // What a subscription keeps, an older file does not move.
  const mirrored = new Set(isMirror ? [] : others.map(({ uid }) => uid));
  const deadlines = content.deadlines.filter(({ uid }) => !mirrored.has(uid));
  const work = deadlinesAsWork(
    afterEvents(schedule, events),
    { deadlines, removedUids, addsWork, endsSubscription },
    now,
  );
  const hasWork = addsWork || work.events.length > 0;
  return {
    events: [...events, ...work.events],
    result: { ...counts, unchanged, displaced, ...(hasWork && { work: work.result }) },
  };
}
