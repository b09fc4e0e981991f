import { Controller, Get } from '@nestjs/common';
import type { Caller, InputOf, OutputOf } from '#contracts/call';
import { AddRules, DropRule, ListRules } from '#contracts/planning/rule-book';
import { Calls } from '#platform/calls/calls';
import { JsonBody, QueryParams, Replies, SignedIn } from '../http/route';
import { Delete, Post } from '../http/writes';

@Controller('rules')
export class RulesController {
  constructor(private readonly calls: Calls) {}

  @Get()
  @Replies(ListRules.output, "List the standing rules, and a conversation's")
  list(
    @SignedIn() caller: Caller,
    @QueryParams(ListRules.input) query: InputOf<typeof ListRules>,
  ): Promise<OutputOf<typeof ListRules>> {
    return this.calls.send(ListRules, query, caller);
  }

  @Post()
  @Replies(AddRules.output, "Add standing rules, or a conversation's")
  add(
    @SignedIn() caller: Caller,
    @JsonBody(AddRules.input) body: InputOf<typeof AddRules>,
  ): Promise<OutputOf<typeof AddRules>> {
    return this.calls.send(AddRules, body, caller);
  }

  @Delete()
  @Replies(DropRule.output, "Drop a standing rule, or a conversation's")
  drop(
    @SignedIn() caller: Caller,
    @QueryParams(DropRule.input) query: InputOf<typeof DropRule>,
  ): Promise<OutputOf<typeof DropRule>> {
    return this.calls.send(DropRule, query, caller);
  }
}
