import { Controller, Get } from '@nestjs/common';
import type { Caller, InputOf, OutputOf } from '#contracts/call';
import { ExplainItem, GetSlack, ListPlaces } from '#contracts/planning/insight';
import { Calls } from '#platform/calls/calls';
import { QueryParams, Replies, SignedIn } from '../http/route';

@Controller('planning')
export class PlanningController {
  constructor(private readonly calls: Calls) {}

  @Get('explain')
  @Replies(ExplainItem.output, 'Say why an item is where it is, or why not elsewhere')
  explain(
    @SignedIn() caller: Caller,
    @QueryParams(ExplainItem.input) query: InputOf<typeof ExplainItem>,
  ): Promise<OutputOf<typeof ExplainItem>> {
    return this.calls.send(ExplainItem, query, caller);
  }

  @Get('places')
  @Replies(ListPlaces.output, 'List the places in a week that an item may be moved to')
  places(
    @SignedIn() caller: Caller,
    @QueryParams(ListPlaces.input) query: InputOf<typeof ListPlaces>,
  ): Promise<OutputOf<typeof ListPlaces>> {
    return this.calls.send(ListPlaces, query, caller);
  }

  @Get('slack')
  @Replies(GetSlack.output, "Compare each class's remaining work with the time left to it")
  slack(
    @SignedIn() caller: Caller,
    @QueryParams(GetSlack.input) query: InputOf<typeof GetSlack>,
  ): Promise<OutputOf<typeof GetSlack>> {
    return this.calls.send(GetSlack, query, caller);
  }
}
