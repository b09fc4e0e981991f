import { Controller, Get, Module } from '@nestjs/common';
import type { Caller, InputOf, OutputOf } from '#contracts/call';
import {
  DiscardDraft,
  GetDraftAgenda,
  GetPreview,
  ListDrafts,
  RedoDraftStep,
  SaveDraft,
  UndoDraftStep,
} from '#contracts/conversation/draft';
import type { Agenda } from '#contracts/schedule/agenda';
import { Calls } from '#platform/calls/calls';
import type { JsonText } from '#platform/calls/json-text';
import { NamesConversation } from '../chat/names-conversation';
import { JsonBody, QueryParams, Replies, SignedIn } from '../http/route';
import { Delete, Post } from '../http/writes';

@Controller('agent')
class DraftsController {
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

  @Get('draft-agenda')
  @NamesConversation()
  @Replies(GetDraftAgenda.output, 'Show the agenda as it will be once the draft is saved')
  agenda(
    @SignedIn() caller: Caller,
    @QueryParams(GetDraftAgenda.input) query: InputOf<typeof GetDraftAgenda>,
  ): Promise<JsonText<Agenda>> {
    return this.calls.sendForText(GetDraftAgenda, query, caller);
  }

  @Post('apply')
  @Replies(SaveDraft.output, 'Save the draft to the calendar, all or nothing')
  save(
    @SignedIn() caller: Caller,
    @JsonBody(SaveDraft.input) body: InputOf<typeof SaveDraft>,
  ): Promise<OutputOf<typeof SaveDraft>> {
    return this.calls.send(SaveDraft, body, caller);
  }

  @Get('drafts')
  @Replies(ListDrafts.output, 'List the drafts that are neither saved nor discarded')
  list(@SignedIn() caller: Caller): Promise<OutputOf<typeof ListDrafts>> {
    return this.calls.send(ListDrafts, {}, caller);
  }

  @Post('undo')
  @Replies(UndoDraftStep.output, "Take back the draft's last step")
  undo(
    @SignedIn() caller: Caller,
    @JsonBody(UndoDraftStep.input) body: InputOf<typeof UndoDraftStep>,
  ): Promise<OutputOf<typeof UndoDraftStep>> {
    return this.calls.send(UndoDraftStep, body, caller);
  }

  @Post('redo')
  @Replies(RedoDraftStep.output, "Make the draft's last undone step again")
  redo(
    @SignedIn() caller: Caller,
    @JsonBody(RedoDraftStep.input) body: InputOf<typeof RedoDraftStep>,
  ): Promise<OutputOf<typeof RedoDraftStep>> {
    return this.calls.send(RedoDraftStep, body, caller);
  }

  @Delete('draft')
  @NamesConversation()
  @Replies(DiscardDraft.output, 'Drop the draft, with its rules')
  discard(
    @SignedIn() caller: Caller,
    @QueryParams(DiscardDraft.input) query: InputOf<typeof DiscardDraft>,
  ): Promise<undefined> {
    return this.calls.send(DiscardDraft, query, caller);
  }
}

@Module({ controllers: [DraftsController] })
export class DraftsModule {}
