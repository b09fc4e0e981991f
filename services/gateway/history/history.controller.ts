import { Controller, Get } from '@nestjs/common';
import type { Caller, InputOf, OutputOf } from '#contracts/call';
import { CatchUp } from '#contracts/catch-up';
import { GetHistory, Redo, type StepChoice, Undo } from '#contracts/schedule/history';
import { Calls } from '#platform/calls/calls';
import { JsonBody, QueryParams, Replies, SignedIn } from '../http/route';
import { Post } from '../http/writes';

@Controller('schedule')
export class HistoryController {
  constructor(private readonly calls: Calls) {}

  @Get('history')
  @Replies(GetHistory.output, 'List the changes to the schedule, newest first')
  history(
    @SignedIn() caller: Caller,
    @QueryParams(GetHistory.input) query: InputOf<typeof GetHistory>,
  ): Promise<OutputOf<typeof GetHistory>> {
    return this.calls.send(GetHistory, query, caller);
  }

  @Post('undo')
  @Replies(Undo.output, 'Reverse a change as one step')
  undo(
    @SignedIn() caller: Caller,
    @JsonBody(Undo.input) body: StepChoice,
  ): Promise<OutputOf<typeof Undo>> {
    return this.calls.send(Undo, body, caller);
  }

  @Post('redo')
  @Replies(Redo.output, 'Make an undone change again')
  redo(
    @SignedIn() caller: Caller,
    @JsonBody(Redo.input) body: StepChoice,
  ): Promise<OutputOf<typeof Redo>> {
    return this.calls.send(Redo, body, caller);
  }

  @Get('log')
  @Replies(CatchUp.output, 'Read a stream of events, as they were published')
  log(
    @SignedIn() caller: Caller,
    @QueryParams(CatchUp.input) query: InputOf<typeof CatchUp>,
  ): Promise<OutputOf<typeof CatchUp>> {
    return this.calls.send(CatchUp, query, caller);
  }
}
