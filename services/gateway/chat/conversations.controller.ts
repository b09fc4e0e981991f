import { Controller, Get } from '@nestjs/common';
import type { Caller, InputOf, OutputOf } from '#contracts/call';
import { GetContextStats } from '#contracts/conversation/context-stats';
import {
  ChangeConversation,
  type ConversationMeta,
  DeleteConversation,
  GetConversation,
  GetHistory,
  type HistoryMessage,
  ListConversations,
} from '#contracts/conversation/conversations';
import { Calls } from '#platform/calls/calls';
import { JsonBody, QueryParams, Replies, SecretReply, SignedIn } from '../http/route';
import { Delete, Put } from '../http/writes';
import { NamesConversation } from './names-conversation';

@Controller('agent')
export class ConversationsController {
  constructor(private readonly calls: Calls) {}

  @Get('conversation-meta')
  @NamesConversation()
  @Replies(GetConversation.output, "Show a conversation's title, size and status")
  meta(
    @SignedIn() caller: Caller,
    @QueryParams(GetConversation.input) query: InputOf<typeof GetConversation>,
  ): Promise<ConversationMeta> {
    return this.calls.send(GetConversation, query, caller);
  }

  @Get('context-stats')
  @NamesConversation()
  @Replies(GetContextStats.output, "Show a conversation's token use and compactions")
  stats(
    @SignedIn() caller: Caller,
    @QueryParams(GetContextStats.input) query: InputOf<typeof GetContextStats>,
  ): Promise<OutputOf<typeof GetContextStats>> {
    return this.calls.send(GetContextStats, query, caller);
  }

  @Get('conversation-list')
  @Replies(ListConversations.output, 'List conversations, latest message first')
  list(
    @SignedIn() caller: Caller,
    @QueryParams(ListConversations.input) query: InputOf<typeof ListConversations>,
  ): Promise<OutputOf<typeof ListConversations>> {
    return this.calls.send(ListConversations, query, caller);
  }

  @Get('conversation-history')
  @NamesConversation()
  @Replies(GetHistory.output, "Show a conversation's last 1,200 messages, oldest first")
  history(
    @SignedIn() caller: Caller,
    @QueryParams(GetHistory.input) query: InputOf<typeof GetHistory>,
  ): Promise<HistoryMessage[]> {
    return this.calls.send(GetHistory, query, caller);
  }

  @Put('conversation')
  @SecretReply()
  @Replies(ChangeConversation.output, 'Rename, archive or bring back a conversation')
  change(
    @SignedIn() caller: Caller,
    @JsonBody(ChangeConversation.input) body: InputOf<typeof ChangeConversation>,
  ): Promise<ConversationMeta> {
    return this.calls.send(ChangeConversation, body, caller);
  }

  @Delete('conversation')
  @NamesConversation()
  @Replies(DeleteConversation.output, 'Delete a conversation, and cancel its run')
  delete(
    @SignedIn() caller: Caller,
    @QueryParams(DeleteConversation.input) query: InputOf<typeof DeleteConversation>,
  ): Promise<undefined> {
    return this.calls.send(DeleteConversation, query, caller);
  }
}
