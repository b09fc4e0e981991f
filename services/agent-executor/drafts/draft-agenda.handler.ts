import { Injectable } from '@nestjs/common';
import type { CommandContext, InputOf } from '#contracts/call';
import { GetDraftAgenda } from '#contracts/conversation/draft-agenda';
import type { Agenda } from '#contracts/schedule/agenda';
import { agenda } from '#domain/views/agenda';
import { Answers } from '#platform/calls/answers';
import { Conversations } from '../conversations/conversations';
import { ToolContexts } from '../tools/tool-contexts';

@Injectable()
export class DraftAgendaHandler {
  constructor(
    private readonly conversations: Conversations,
    private readonly contexts: ToolContexts,
  ) {}

  @Answers(GetDraftAgenda)
  async agenda(
    { conversation_id, from, to }: InputOf<typeof GetDraftAgenda>,
    context: CommandContext,
  ): Promise<Agenda> {
    const conversation = await this.conversations.get(conversation_id, context);
    const { draft, now } = await this.contexts.situationOf(conversation);
    return agenda(draft.schedule, from, to, now);
  }
}
