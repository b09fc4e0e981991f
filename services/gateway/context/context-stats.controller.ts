import { Controller, Get } from '@nestjs/common';
import type { Caller, InputOf, OutputOf } from '#contracts/call';
import { GetContextStats } from '#contracts/conversation/context-stats';
import { Calls } from '#platform/calls/calls';
import { NamesConversation } from '../chat/names-conversation';
import { QueryParams, Replies, SignedIn } from '../http/route';

@Controller('agent')
export class ContextStatsController {
  constructor(private readonly calls: Calls) {}

  @Get('context-stats')
  @NamesConversation()
  @Replies(GetContextStats.output, "Show a conversation's token use and compactions")
  stats(
    @SignedIn() caller: Caller,
    @QueryParams(GetContextStats.input) query: InputOf<typeof GetContextStats>,
  ): Promise<OutputOf<typeof GetContextStats>> {
    return this.calls.send(GetContextStats, query, caller);
  }
}
