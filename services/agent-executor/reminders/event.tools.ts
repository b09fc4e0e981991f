import { z } from 'zod';
import {
  AddCalendarEvent,
  type CalendarEvent,
  ChangeCalendarEvent,
  RemoveCalendarEvent,
  reminderOffsets,
} from '#contracts/schedule/calendar-event';
import { id, name } from '#contracts/values';
import { eventOf, eventsMatching, occurrencesIn } from '#domain/calendar/event-views';
import { nextOccurrence, type Occurrence } from '#domain/calendar/occurrences';
import { defineTool } from '../tools/tool';
import { savedOutcome, sayOccurrence } from './event-replies';
import {
  movedTiming,
  nearestOccurrence,
  newTiming,
  occurrenceOn,
  withOneToCome,
} from './event-times';
import { Listener } from './listener';

const MAX_EVENTS_LISTED = 20;

const words = name;
const target = z.strictObject({ event_id: id, only_on: words.optional() });
const startOf = ({ start }: Occurrence): string => new Date(start).toISOString();

export const createEvent = defineTool({
  name: 'create_event',
  description:
    "Set a reminder or event. when: the user's own words (may repeat), or RFC 3339. Relay `say`.",
  effect: 'write',
  input: z.strictObject({
    title: name,
    when: words,
    reminder_offset_minutes: reminderOffsets.optional(),
    location: name.optional(),
  }),
  async run({ when, reminder_offset_minutes: offsets = [0], ...fields }, context) {
    const listener = new Listener(context);
    const { times, remarks } = newTiming(when, listener);
    const reminder_offset_minutes = withOneToCome(offsets, times, context.now);
    const event = { ...fields, ...times, reminder_offset_minutes };
    const saved = await context.calls.send(AddCalendarEvent, event, context.caller);
    return savedOutcome('added', saved, remarks, listener);
  },
});

export const listEvents = defineTool({
  name: 'list_events',
  description: 'List events and reminders: those in `when`, else upcoming.',
  effect: 'read',
  input: z.strictObject({ when: words.optional(), keyword: name.optional() }),
  run({ when, keyword }, context) {
    const listener = new Listener(context);
    const matching = new Set(eventsMatching(context.saved, keyword));
    const found = when
      ? occurrencesIn(context.saved, listener.windowOf(listener.read(when)), { overlapping: true })
      : [...matching].flatMap((event) => nextOccurrence(event, listener.zone, +context.now) ?? []);
    const all = found.filter(({ event }) => matching.has(event)).sort((a, b) => a.start - b.start);

    const events = all.slice(0, MAX_EVENTS_LISTED).map((one) => ({
      event_id: one.event.id,
      title: one.event.title,
      when: sayOccurrence(one, listener),
    }));
    const lines = events.map((one) => `- ${one.title}: ${one.when}`);
    if (all.length > events.length) lines.push(listener.words.more(all.length - events.length));
    return { result: { events, say: lines.join('\n') || listener.words.noEvents } };
  },
});

/** A series that moves to another day repeats on that day, not on the ones its rule named. */
function ruleAfterMove({ rrule }: CalendarEvent, from: string, to: string): string | null {
  const isSameDay = from.slice(0, 10) === to.slice(0, 10);
  return isSameDay ? rrule : (rrule?.replace(/;BY(DAY|MONTHDAY|MONTH|SETPOS)=[^;]*/g, '') ?? null);
}

export const updateEvent = defineTool({
  name: 'update_event',
  description: 'Change an event. only_on: one day of a series.',
  effect: 'write',
  input: target.extend({
    title: name.optional(),
    when: words.optional(),
    reminder_offset_minutes: reminderOffsets.optional(),
  }),
  async run({ event_id, only_on, when, ...fields }, context) {
    const listener = new Listener(context);
    const event = eventOf(context.saved, event_id);
    const single = only_on ? occurrenceOn(event, only_on, listener) : undefined;
    const moving = single ?? nearestOccurrence(event, context.now, listener.zone);
    const { times, remarks = [] } = when ? movedTiming(when, moving, listener) : {};
    const rrule =
      times && !single
        ? (times.rrule ?? ruleAfterMove(event, listener.localAt(moving.start), times.start))
        : undefined;

    const changes = { ...fields, ...times, rrule };
    const input = { id: event_id, occurrence: single && startOf(single), changes };
    const saved = await context.calls.send(ChangeCalendarEvent, input, context.caller);
    return savedOutcome('changed', saved, remarks, listener);
  },
});

export const deleteEvent = defineTool({
  name: 'delete_event',
  description: 'Delete an event, or only_on one day.',
  effect: 'destructive',
  input: target,
  question({ event_id, only_on }, context) {
    const listener = new Listener(context);
    const event = eventOf(context.saved, event_id);
    const when = only_on
      ? listener.say(listener.localAt(occurrenceOn(event, only_on, listener).start))
      : sayOccurrence(nearestOccurrence(event, context.now, listener.zone), listener);
    return { title: listener.words.removeTitle, summary: `${event.title}: ${when}` };
  },
  async run({ event_id, only_on }, context) {
    const listener = new Listener(context);
    const single = only_on
      ? occurrenceOn(eventOf(context.saved, event_id), only_on, listener)
      : undefined;
    const input = { id: event_id, occurrence: single && startOf(single) };
    const { title } = await context.calls.send(RemoveCalendarEvent, input, context.caller);
    const say = single
      ? listener.words.removedOnce(title, listener.say(listener.localAt(single.start)))
      : listener.words.removed(title);
    return { result: { event_id, say } };
  },
});
