import { Controller, Get } from '@nestjs/common';
import type { Caller, InputOf } from '#contracts/call';
import { GetDraftAgenda } from '#contracts/conversation/draft-agenda';
import type { Agenda } from '#contracts/schedule/agenda';
import { Calls } from '#platform/calls/calls';
import { NamesConversation } from '../chat/names-conversation';
import { QueryParams, Replies, SignedIn } from '../http/route';

@Controller('agent')
export class DraftAgendaController {
  constructor(private readonly calls: Calls) {}

  @Get('draft-agenda')
  @NamesConversation()
  @Replies(GetDraftAgenda.output, 'Show the agenda as it will be once the draft is saved')
  agenda(
    @SignedIn() caller: Caller,
    @QueryParams(GetDraftAgenda.input) query: InputOf<typeof GetDraftAgenda>,
  ): Promise<Agenda> {
    return this.calls.send(GetDraftAgenda, query, caller);
  }
}
