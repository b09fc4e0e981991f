import { Controller, Get } from '@nestjs/common';
import type { Caller, InputOf, OutputOf } from '#contracts/call';
import { GetWeek } from '#contracts/schedule/week-view';
import { Calls } from '#platform/calls/calls';
import { QueryParams, Replies, SignedIn } from '../http/route';

@Controller('schedule')
export class ScheduleController {
  constructor(private readonly calls: Calls) {}

  @Get('week')
  @Replies(GetWeek.output, 'Show one week')
  week(
    @SignedIn() caller: Caller,
    @QueryParams(GetWeek.input) query: InputOf<typeof GetWeek>,
  ): Promise<OutputOf<typeof GetWeek>> {
    return this.calls.send(GetWeek, query, caller);
  }
}
