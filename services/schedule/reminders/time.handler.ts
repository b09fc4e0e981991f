import { Injectable } from '@nestjs/common';
import type { CommandContext, InputOf, OutputOf } from '#contracts/call';
import { Refusal } from '#contracts/refusal';
import { ParseTime } from '#contracts/schedule/spoken-time';
import { readWallTime } from '#domain/calendar/event-fields';
import { currentTerm } from '#domain/schedule';
import { readDate } from '#language/dates/read-date';
import { Answers } from '#platform/calls/answers';
import { Clock } from '#platform/clock';
import { localDateTimeOf } from '#time/wall-time';
import { Schedules } from '../stream/schedules';

@Injectable()
export class TimeHandler {
  constructor(
    private readonly schedules: Schedules,
    private readonly clock: Clock,
  ) {}

  @Answers(ParseTime)
  async parse(
    { text, reference = this.clock.now().toISOString() }: InputOf<typeof ParseTime>,
    context: CommandContext,
  ): Promise<OutputOf<typeof ParseTime>> {
    const term = currentTerm(await this.schedules.of(context));
    const now = localDateTimeOf(readWallTime('reference', reference, term.timeZone));
    const spoken = readDate(text, { now, term });
    if (!spoken) throw new Refusal('invalid-input', 'text: no date or time in it was understood.');
    const { kind, value, alternatives, before, rrule } = spoken;
    return { kind, value, alternatives, rrule, ...(before && { before }) };
  }
}
