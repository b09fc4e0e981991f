import { Controller, Delete, Get, Post } from '@nestjs/common';
import type { Caller, InputOf, OutputOf } from '#contracts/call';
import { DiscardDraft, GetPreview, SaveDraft } from '#contracts/conversation/draft';
import { Calls } from '#platform/calls/calls';
import { NamesConversation } from '../chat/names-conversation';
import { JsonBody, QueryParams, Replies, SignedIn } from '../http/route';

@Controller('agent')
export class DraftsController {
  constructor(private readonly calls: Calls) {}

  @Get('schedule-preview')
  @NamesConversation()
  @Replies(GetPreview.output, "Show a conversation's draft")
  preview(
    @SignedIn() caller: Caller,
    @QueryParams(GetPreview.input) query: InputOf<typeof GetPreview>,
  ): Promise<OutputOf<typeof GetPreview>> {
    return this.calls.send(GetPreview, query, caller);
  }

  @Post('apply')
  @Replies(SaveDraft.output, 'Save the draft to the calendar, all or nothing')
  save(
    @SignedIn() caller: Caller,
    @JsonBody(SaveDraft.input) body: InputOf<typeof SaveDraft>,
  ): Promise<OutputOf<typeof SaveDraft>> {
    return this.calls.send(SaveDraft, body, caller);
  }

  @Delete('draft')
  @NamesConversation()
  @Replies(DiscardDraft.output, "Drop the draft's unsaved changes; the conversation's rules stay")
  discard(
    @SignedIn() caller: Caller,
    @QueryParams(DiscardDraft.input) query: InputOf<typeof DiscardDraft>,
  ): Promise<undefined> {
    return this.calls.send(DiscardDraft, query, caller);
  }
}
