import { Controller, Get } from '@nestjs/common';
import type { Caller, InputOf, OutputOf } from '#contracts/call';
import {
  ChangeTerm,
  GetTerm,
  ListTerms,
  OpenTerm,
  RemoveTerm,
  SelectTerm,
  SetTermDay,
} from '#contracts/schedule/term';
import { Calls } from '#platform/calls/calls';
import { JsonBody, QueryParams, Replies, SignedIn } from '../http/route';
import { Delete, Post, Put } from '../http/writes';

@Controller('term')
export class TermController {
  constructor(private readonly calls: Calls) {}

  @Get()
  @Replies(GetTerm.output, 'Show a term')
  get(
    @SignedIn() caller: Caller,
    @QueryParams(GetTerm.input) query: InputOf<typeof GetTerm>,
  ): Promise<OutputOf<typeof GetTerm>> {
    return this.calls.send(GetTerm, query, caller);
  }

  @Get('list')
  @Replies(ListTerms.output, 'List the terms')
  list(@SignedIn() caller: Caller): Promise<OutputOf<typeof ListTerms>> {
    return this.calls.send(ListTerms, {}, caller);
  }

  @Put()
  @Replies(ChangeTerm.output, 'Change a term')
  change(
    @SignedIn() caller: Caller,
    @JsonBody(ChangeTerm.input) body: InputOf<typeof ChangeTerm>,
  ): Promise<OutputOf<typeof ChangeTerm>> {
    return this.calls.send(ChangeTerm, body, caller);
  }

  @Post()
  @Replies(OpenTerm.output, 'Add a term and make it the current one')
  open(
    @SignedIn() caller: Caller,
    @JsonBody(OpenTerm.input) body: InputOf<typeof OpenTerm>,
  ): Promise<OutputOf<typeof OpenTerm>> {
    return this.calls.send(OpenTerm, body, caller);
  }

  @Put('current')
  @Replies(SelectTerm.output, 'Choose the current term')
  select(
    @SignedIn() caller: Caller,
    @JsonBody(SelectTerm.input) body: InputOf<typeof SelectTerm>,
  ): Promise<OutputOf<typeof SelectTerm>> {
    return this.calls.send(SelectTerm, body, caller);
  }

  @Delete()
  @Replies(RemoveTerm.output, 'Delete a term with its courses')
  remove(
    @SignedIn() caller: Caller,
    @QueryParams(RemoveTerm.input) query: InputOf<typeof RemoveTerm>,
  ): Promise<OutputOf<typeof RemoveTerm>> {
    return this.calls.send(RemoveTerm, query, caller);
  }

  @Put('day')
  @Replies(SetTermDay.output, 'Make a date a day off, a make-up day or an ordinary day')
  setDay(
    @SignedIn() caller: Caller,
    @JsonBody(SetTermDay.input) body: InputOf<typeof SetTermDay>,
  ): Promise<OutputOf<typeof SetTermDay>> {
    return this.calls.send(SetTermDay, body, caller);
  }
}
