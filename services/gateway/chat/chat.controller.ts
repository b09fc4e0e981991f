import { createHash, randomUUID } from 'node:crypto';
import { Controller, Get, Headers, Res } from '@nestjs/common';
import type { Response } from 'express';
import type { Caller, InputOf } from '#contracts/call';
import { CancelRun, PostMessage, ReadRun, runChannel } from '#contracts/conversation/chat';
import { Refusal } from '#contracts/refusal';
import { inConversation } from '#contracts/values';
import { Calls } from '#platform/calls/calls';
import { Signals } from '#platform/signals/signals';
import { RepliesWithEvents } from '../http/documentation';
import { EventStream } from '../http/event-stream';
import { OpenStreams } from '../http/open-streams';
import { JsonBody, QueryParams, Replies, SignedIn } from '../http/route';
import { Post } from '../http/writes';
import { type ChatRequest, chatRequest, messageOf } from './chat-request';
import { Cursor } from './cursor';
import { NamesConversation } from './names-conversation';
import { RunFollower } from './run-follower';

const FRAMES = 'Chat Completions chunks with an added `extra`, each with an id, through `[DONE]`';

interface Following {
  conversationId: string;
  cursor: Cursor;
  model: string;
}

/** A UUID made from the command's id, so that a repeated idempotency key finds its conversation. */
function newConversationId({ commandId }: Caller): string {
  const digest = createHash('sha256').update(commandId).digest('hex');
  return digest.replace(/^(.{8})(.{4})(.{3})(.{3})(.{12}).*$/, '$1-$2-4$3-8$4-$5');
}

@Controller('agent')
export class ChatController {
  constructor(
    private readonly calls: Calls,
    private readonly signals: Signals,
    private readonly openStreams: OpenStreams,
  ) {}

  @Post('chat')
  @RepliesWithEvents('Send a message, and follow its run', FRAMES)
  async chat(
    @SignedIn() caller: Caller,
    @JsonBody(chatRequest) body: ChatRequest,
    @Res() response: Response,
  ): Promise<void> {
    this.openStreams.admit(caller.userId, response);
    const message = messageOf(body, newConversationId(caller));
    const following = { conversationId: message.conversationId, model: message.options.model };
    try {
      const { position } = await this.calls.send(PostMessage, message, caller);
      this.follower(response, caller, { ...following, cursor: new Cursor(position) }).start();
    } catch (error) {
      // SmartFlow's clients expect this one refusal inside the stream.
      if (!(error instanceof Refusal) || error.code !== 'class-not-found') throw error;
      await this.follower(response, caller, { ...following, cursor: new Cursor() }).fail(error);
    }
  }

  @Get('stream')
  @RepliesWithEvents('Follow a run from its start, or from `Last-Event-ID`', FRAMES)
  @NamesConversation()
  async resume(
    @SignedIn() caller: Caller,
    @QueryParams(inConversation) { conversation_id: conversationId }: { conversation_id: string },
    @Headers('last-event-id') lastEventId: string | undefined,
    @Res() response: Response,
  ): Promise<void> {
    this.openStreams.admit(caller.userId, response);
    const cursor = lastEventId ? Cursor.parse(lastEventId) : new Cursor();
    // Asked before the stream opens, so that an unknown conversation is an ordinary 404.
    const { model } = await this.calls.send(
      ReadRun,
      { conversationId, after: cursor.position },
      caller,
    );
    this.follower(response, caller, { conversationId, cursor, model }).start();
  }

  @Post('cancel')
  @Replies(CancelRun.output, 'Stop the run that is under way, or drop a pending confirmation')
  cancel(
    @SignedIn() caller: Caller,
    @JsonBody(CancelRun.input) body: InputOf<typeof CancelRun>,
  ): Promise<undefined> {
    return this.calls.send(CancelRun, body, caller);
  }

  private follower(
    response: Response,
    caller: Caller,
    { conversationId, cursor, model }: Following,
  ): RunFollower {
    const stream = new EventStream(response, { 'X-Conversation-ID': conversationId });
    const head = { id: randomUUID(), created: Math.floor(Date.now() / 1000), model };
    return new RunFollower(stream, head, cursor, {
      read: (after) => this.calls.send(ReadRun, { conversationId, after }, caller),
      subscribe: (listener) => this.signals.subscribe(runChannel(conversationId), listener),
    });
  }
}
