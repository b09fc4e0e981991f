import type { CalendarChange, CalendarEvent } from '#contracts/schedule/calendar-event';
import { withEntry, withoutEntry } from '../by-id';
import type { Evolvers } from '../decider';
import { type Schedule, withIdsUsed } from '../schedule';

function withCalendarEvent(state: Schedule, { event }: { event: CalendarEvent }): Schedule {
  return {
    ...withIdsUsed(state, 'event', [event.id]),
    calendarEvents: withEntry(state.calendarEvents, event.id, event),
  };
}

export const calendarEvolvers: Evolvers<Schedule, CalendarChange> = {
  CalendarEventAdded: withCalendarEvent,
  CalendarEventChanged: withCalendarEvent,
  CalendarEventRemoved: (state, { eventId }) => ({
    ...state,
    calendarEvents: withoutEntry(state.calendarEvents, eventId),
  }),
};
