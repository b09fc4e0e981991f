import { Injectable, Module } from '@nestjs/common';
import type { CommandContext, InputOf, OutputOf } from '#contracts/call';
import {
  ExportCalendar,
  type ExportedCalendar,
  type ExportOptions,
  ImportCalendar,
} from '#contracts/schedule/calendar-exchange';
import { exportedEvents } from '#domain/calendar-exchange/export-calendar';
import { importCalendar } from '#domain/calendar-exchange/import-calendar';
import { currentTerm } from '#domain/schedule';
import { Answers } from '#platform/calls/answers';
import { Clock } from '#platform/clock';
import { Schedules } from '../stream/schedules';

@Injectable()
export class CalendarExchangeHandler {
  constructor(
    private readonly schedules: Schedules,
    private readonly clock: Clock,
  ) {}

  @Answers(ImportCalendar)
  async import(
    input: InputOf<typeof ImportCalendar>,
    context: CommandContext,
  ): Promise<OutputOf<typeof ImportCalendar>> {
    const { userId } = context;
    if (input.dry_run)
      return importCalendar(await this.schedules.of(context), userId, input, this.clock.now())
        .result;
    return this.schedules.execute(context, (schedule, { now }) =>
      importCalendar(schedule, userId, input, now),
    );
  }

  @Answers(ExportCalendar)
  async export(options: ExportOptions, context: CommandContext): Promise<ExportedCalendar> {
    const { userId } = context;
    // Opens the schedule of a new user, so that the stream has a last event.
    await this.schedules.of(context);
    const { state, version } = await this.schedules.streams.load(userId);
    const [latest] = await this.schedules.streams.read(userId, version - 1, 1);
    if (!latest) throw new Error('An opened schedule has at least one event');
    return {
      events: exportedEvents(state, userId, options),
      timeZone: currentTerm(state).timeZone,
      version,
      changedAt: latest.time,
    };
  }
}

@Module({ providers: [CalendarExchangeHandler] })
export class CalendarModule {}
