import { Controller, Get, Post } from '@nestjs/common';
import type { Caller, InputOf, OutputOf } from '#contracts/call';
import { StartItem, StopItem } from '#contracts/schedule/stopwatch';
import { GetWeekReview } from '#contracts/upkeep/week-review';
import { Calls } from '#platform/calls/calls';
import { JsonBody, QueryParams, Replies, SignedIn } from '../http/route';

@Controller('planning')
export class UpkeepController {
  constructor(private readonly calls: Calls) {}

  @Post('start')
  @Replies(StartItem.output, 'Start the stopwatch on an item')
  start(
    @SignedIn() caller: Caller,
    @JsonBody(StartItem.input) body: InputOf<typeof StartItem>,
  ): Promise<undefined> {
    return this.calls.send(StartItem, body, caller);
  }

  @Post('stop')
  @Replies(StopItem.output, 'Stop the stopwatch, and record its time')
  stop(
    @SignedIn() caller: Caller,
    @JsonBody(StopItem.input) body: InputOf<typeof StopItem>,
  ): Promise<OutputOf<typeof StopItem>> {
    return this.calls.send(StopItem, body, caller);
  }

  @Get('review')
  @Replies(GetWeekReview.output, "Compare a week's planned study with what was done")
  review(
    @SignedIn() caller: Caller,
    @QueryParams(GetWeekReview.input) query: InputOf<typeof GetWeekReview>,
  ): Promise<OutputOf<typeof GetWeekReview>> {
    return this.calls.send(GetWeekReview, query, caller);
  }
}
