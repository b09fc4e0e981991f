import { Injectable, Module } from '@nestjs/common';
import type { CommandContext, InputOf, OutputOf } from '#contracts/call';
import {
  ExportCalendar,
  type ExportedCalendar,
  type ExportOptions,
  ImportCalendar,
} from '#contracts/schedule/calendar-exchange';
import { currentTerm } from '#domain/schedule';
import { Answers } from '#platform/calls/answers';
import { JsonText } from '#platform/calls/json-text';
import { Schedules } from '../stream/schedules';
import { TaskPool } from '../stream/task-pool';

@Injectable()
class CalendarExchangeHandler {
  constructor(
    private readonly schedules: Schedules,
    private readonly tasks: TaskPool,
  ) {}

  @Answers(ImportCalendar)
  import(
    input: InputOf<typeof ImportCalendar>,
    context: CommandContext,
  ): Promise<OutputOf<typeof ImportCalendar>> {
    return this.schedules.executeOrTry(context, input, (schedule, { now }) =>
      this.tasks.run('importCalendar', context, schedule, context.userId, input, now),
    );
  }

  @Answers(ExportCalendar)
  async export(
    options: ExportOptions,
    context: CommandContext,
  ): Promise<JsonText<ExportedCalendar>> {
    const { userId } = context;
    // Opens the schedule of a new user, so that the stream has a last event.
    await this.schedules.of(context);
    const { state, version } = await this.schedules.streams.load(userId);
    const [latest] = await this.schedules.streams.read(userId, version - 1, 1);
    if (!latest) throw new Error('An opened schedule has at least one event');
    const heading = { timeZone: currentTerm(state).timeZone, version, changedAt: latest.time };
    return new JsonText(
      await this.tasks.run('exportText', context, state, userId, options, heading),
    );
  }
}

@Module({ providers: [CalendarExchangeHandler] })
export class CalendarModule {}
