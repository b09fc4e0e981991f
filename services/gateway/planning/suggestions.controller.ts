import { Controller, Get } from '@nestjs/common';
import { z } from 'zod';
import type { Caller, InputOf, OutputOf } from '#contracts/call';
import { SuggestPlan } from '#contracts/schedule/planning';
import { id } from '#contracts/values';
import { Calls } from '#platform/calls/calls';
import { JsonBody, QueryParams, Replies, SignedIn } from '../http/route';
import { Post } from '../http/writes';

const oneClass = z.object({ task_class_id: id });

@Controller('schedule')
export class SuggestionsController {
  constructor(private readonly calls: Calls) {}

  @Get('smart-planning')
  @Replies(SuggestPlan.output, "Suggest places for a class's unplaced items")
  forOne(
    @SignedIn() caller: Caller,
    @QueryParams(oneClass) query: z.infer<typeof oneClass>,
  ): Promise<OutputOf<typeof SuggestPlan>> {
    return this.calls.send(SuggestPlan, { task_class_ids: [query.task_class_id] }, caller);
  }

  @Post('smart-planning-multi')
  @Replies(SuggestPlan.output, "Suggest places for several classes' unplaced items")
  forMany(
    @SignedIn() caller: Caller,
    @JsonBody(SuggestPlan.input) body: InputOf<typeof SuggestPlan>,
  ): Promise<OutputOf<typeof SuggestPlan>> {
    return this.calls.send(SuggestPlan, body, caller);
  }
}
