import { Controller } from '@nestjs/common';
import type { Caller, InputOf, OutputOf } from '#contracts/call';
import { MoveInDraft, Replan } from '#contracts/planning/replan';
import { Calls } from '#platform/calls/calls';
import { JsonBody, Replies, SignedIn } from '../http/route';
import { Post } from '../http/writes';

const catchUpBody = Replan.input.pick({ conversation_id: true });

@Controller('agent')
export class DraftEditsController {
  constructor(private readonly calls: Calls) {}

  @Post('plan')
  @Replies(Replan.output, 'Re-plan a draft from typed rules, with no model')
  plan(
    @SignedIn() caller: Caller,
    @JsonBody(Replan.input) body: InputOf<typeof Replan>,
  ): Promise<OutputOf<typeof Replan>> {
    return this.calls.send(Replan, body, caller);
  }

  @Post('catch-up')
  @Replies(Replan.output, 'Place whatever has no usable place, in a draft')
  catchUp(
    @SignedIn() caller: Caller,
    @JsonBody(catchUpBody) body: { conversation_id: string },
  ): Promise<OutputOf<typeof Replan>> {
    return this.calls.send(Replan, { ...body, catch_up: true }, caller);
  }

  @Post('move')
  @Replies(MoveInDraft.output, 'Move one item in a draft, or take it off the plan')
  move(
    @SignedIn() caller: Caller,
    @JsonBody(MoveInDraft.input) body: InputOf<typeof MoveInDraft>,
  ): Promise<OutputOf<typeof MoveInDraft>> {
    return this.calls.send(MoveInDraft, body, caller);
  }
}
