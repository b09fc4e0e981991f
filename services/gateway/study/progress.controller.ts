import { Controller, Get } from '@nestjs/common';
import type { Caller, InputOf, OutputOf } from '#contracts/call';
import { GetProgress, ListEstimates, MarkItems } from '#contracts/schedule/goal-calls';
import { Calls } from '#platform/calls/calls';
import { JsonBody, Replies, SignedIn } from '../http/route';
import { Put } from '../http/writes';

@Controller('planning')
export class ProgressController {
  constructor(private readonly calls: Calls) {}

  @Get('progress')
  @Replies(GetProgress.output, 'List the items that are done or missed')
  progress(@SignedIn() caller: Caller): Promise<OutputOf<typeof GetProgress>> {
    return this.calls.send(GetProgress, {}, caller);
  }

  @Put('progress')
  @Replies(MarkItems.output, 'Report on items or on a class: done, missed, time spent or left')
  mark(
    @SignedIn() caller: Caller,
    @JsonBody(MarkItems.input) body: InputOf<typeof MarkItems>,
  ): Promise<undefined> {
    return this.calls.send(MarkItems, body, caller);
  }

  @Get('estimates')
  @Replies(ListEstimates.output, "Show how far each course's estimates have been off")
  estimates(@SignedIn() caller: Caller): Promise<OutputOf<typeof ListEstimates>> {
    return this.calls.send(ListEstimates, {}, caller);
  }
}
