import { Injectable } from '@nestjs/common';
import type { CommandContext, InputOf, OutputOf } from '#contracts/call';
import {
  AddCalendarEvent,
  ChangeCalendarEvent,
  ListCalendarEvents,
  ListOccurrences,
  RemoveCalendarEvent,
  type SavedEvent,
} from '#contracts/schedule/calendar-event';
import {
  eventsMatching,
  occurrencesIn,
  viewOfEvent,
  viewOfOccurrence,
} from '#domain/calendar/event-views';
import { currentTerm, eventOf } from '#domain/schedule';
import { Answers } from '#platform/calls/answers';
import { Clock } from '#platform/clock';
import { Schedules } from '../stream/schedules';
import { eventEditOf, savedEvent, seriesPartOf } from '../wire/events';

@Injectable()
export class CalendarEventsHandler {
  constructor(
    private readonly schedules: Schedules,
    private readonly clock: Clock,
  ) {}

  @Answers(AddCalendarEvent)
  add(input: InputOf<typeof AddCalendarEvent>, context: CommandContext): Promise<SavedEvent> {
    const fields = { ...eventEditOf(input), title: input.title, start: input.start };
    return this.schedules.carryOut(context, () => [{ type: 'AddEvent', fields }], savedEvent);
  }

  @Answers(ChangeCalendarEvent)
  change(input: InputOf<typeof ChangeCalendarEvent>, context: CommandContext): Promise<SavedEvent> {
    return this.schedules.carryOut(
      context,
      () => [{ type: 'ChangeEvent', ...seriesPartOf(input), changes: eventEditOf(input.changes) }],
      (outcome) => savedEvent(outcome, input),
    );
  }

  @Answers(RemoveCalendarEvent)
  remove(
    target: InputOf<typeof RemoveCalendarEvent>,
    context: CommandContext,
  ): Promise<OutputOf<typeof RemoveCalendarEvent>> {
    return this.schedules.carryOut(
      context,
      () => [{ type: 'RemoveEvent', ...seriesPartOf(target) }],
      ({ before }) => ({ id: target.id, title: eventOf(before, target.id).title }),
    );
  }

  @Answers(ListCalendarEvents)
  async list(
    { id, keyword }: InputOf<typeof ListCalendarEvents>,
    context: CommandContext,
  ): Promise<OutputOf<typeof ListCalendarEvents>> {
    const schedule = await this.schedules.of(context);
    const events = id === undefined ? eventsMatching(schedule, keyword) : [eventOf(schedule, id)];
    return { events: events.map((event) => viewOfEvent(schedule, event, this.clock.now())) };
  }

  @Answers(ListOccurrences)
  async listOccurrences(
    { from, to, overlapping }: InputOf<typeof ListOccurrences>,
    context: CommandContext,
  ): Promise<OutputOf<typeof ListOccurrences>> {
    const schedule = await this.schedules.of(context);
    const { timeZone } = currentTerm(schedule);
    const window = { from: Date.parse(from), to: Date.parse(to) };
    const found = occurrencesIn(schedule, window, { overlapping });
    return { occurrences: found.map((occurrence) => viewOfOccurrence(occurrence, timeZone)) };
  }
}
