import { Controller, Get, Put } from '@nestjs/common';
import type { Caller, InputOf, OutputOf } from '#contracts/call';
import { ChangeTerm, GetTerm } from '#contracts/schedule/term';
import { Calls } from '#platform/calls/calls';
import { JsonBody, Replies, SignedIn } from '../http/route';

@Controller('term')
export class TermController {
  constructor(private readonly calls: Calls) {}

  @Get()
  @Replies(GetTerm.output, 'Show the current term')
  get(@SignedIn() caller: Caller): Promise<OutputOf<typeof GetTerm>> {
    return this.calls.send(GetTerm, {}, caller);
  }

  @Put()
  @Replies(ChangeTerm.output, 'Change the current term')
  change(
    @SignedIn() caller: Caller,
    @JsonBody(ChangeTerm.input) body: InputOf<typeof ChangeTerm>,
  ): Promise<OutputOf<typeof ChangeTerm>> {
    return this.calls.send(ChangeTerm, body, caller);
  }
}
