import { Controller, Get } from '@nestjs/common';
import type { Caller, InputOf, OutputOf } from '#contracts/call';
import {
  AddCalendarEvent,
  ChangeCalendarEvent,
  type EventChanges,
  eventChanges,
  type EventFields,
  type EventTarget,
  eventTarget,
  ListCalendarEvents,
  ListOccurrences,
  RemoveCalendarEvent,
  type SavedEvent,
} from '#contracts/schedule/calendar-event';
import { Calls } from '#platform/calls/calls';
import { JsonBody, QueryParams, Replies, SignedIn } from '../http/route';
import { Delete, Post, Put } from '../http/writes';

@Controller('calendar')
export class CalendarEventsController {
  constructor(private readonly calls: Calls) {}

  @Post('events')
  @Replies(AddCalendarEvent.output, 'Add a calendar event with its reminders')
  add(
    @SignedIn() caller: Caller,
    @JsonBody(AddCalendarEvent.input) body: EventFields,
  ): Promise<SavedEvent> {
    return this.calls.send(AddCalendarEvent, body, caller);
  }

  @Get('events')
  @Replies(ListCalendarEvents.output, 'List calendar events, a series as one')
  list(
    @SignedIn() caller: Caller,
    @QueryParams(ListCalendarEvents.input) query: InputOf<typeof ListCalendarEvents>,
  ): Promise<OutputOf<typeof ListCalendarEvents>> {
    return this.calls.send(ListCalendarEvents, query, caller);
  }

  @Put('events')
  @Replies(ChangeCalendarEvent.output, 'Change a calendar event, or one occurrence of it')
  change(
    @SignedIn() caller: Caller,
    @QueryParams(eventTarget) target: EventTarget,
    @JsonBody(eventChanges) changes: EventChanges,
  ): Promise<SavedEvent> {
    return this.calls.send(ChangeCalendarEvent, { ...target, changes }, caller);
  }

  @Delete('events')
  @Replies(RemoveCalendarEvent.output, 'Delete a calendar event, or one occurrence of it')
  remove(
    @SignedIn() caller: Caller,
    @QueryParams(eventTarget) target: EventTarget,
  ): Promise<OutputOf<typeof RemoveCalendarEvent>> {
    return this.calls.send(RemoveCalendarEvent, target, caller);
  }

  @Get('occurrences')
  @Replies(ListOccurrences.output, 'List the occurrences that start in a range')
  listOccurrences(
    @SignedIn() caller: Caller,
    @QueryParams(ListOccurrences.input) query: InputOf<typeof ListOccurrences>,
  ): Promise<OutputOf<typeof ListOccurrences>> {
    return this.calls.send(ListOccurrences, query, caller);
  }
}
