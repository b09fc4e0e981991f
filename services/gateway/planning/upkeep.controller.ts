import { Controller, Get } from '@nestjs/common';
import type { Caller, InputOf, OutputOf } from '#contracts/call';
import { TryPlan } from '#contracts/planning/insight';
import { StartItem, StopItem } from '#contracts/schedule/progress';
import { GetWeekReview } from '#contracts/schedule/week-review';
import { GetOutlook, GetProposal } from '#contracts/upkeep/proposal';
import { Calls } from '#platform/calls/calls';
import { JsonBody, QueryParams, Replies, SignedIn } from '../http/route';
import { Post } from '../http/writes';

@Controller('planning')
export class UpkeepController {
  constructor(private readonly calls: Calls) {}

  @Get('proposal')
  @Replies(GetProposal.output, 'Show the repair that the saved plan needs, if any')
  proposal(
    @SignedIn() caller: Caller,
    @QueryParams(GetProposal.input) query: InputOf<typeof GetProposal>,
  ): Promise<OutputOf<typeof GetProposal>> {
    return this.calls.send(GetProposal, query, caller);
  }

  @Get('outlook')
  @Replies(GetOutlook.output, 'Show what needs settling, and whether each deadline is safe')
  outlook(
    @SignedIn() caller: Caller,
    @QueryParams(GetOutlook.input) query: InputOf<typeof GetOutlook>,
  ): Promise<OutputOf<typeof GetOutlook>> {
    return this.calls.send(GetOutlook, query, caller);
  }

  @Post('trial')
  @Replies(TryPlan.output, 'Say what further rules would cost, and change nothing')
  trial(
    @SignedIn() caller: Caller,
    @JsonBody(TryPlan.input) body: InputOf<typeof TryPlan>,
  ): Promise<OutputOf<typeof TryPlan>> {
    return this.calls.send(TryPlan, body, caller);
  }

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
