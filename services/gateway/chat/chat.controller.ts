import { randomUUID } from 'node:crypto';
import { Controller, Get, Headers, Post, Res } from '@nestjs/common';
import type { Response } from 'express';
import type { Caller } from '#contracts/call';
import { PostMessage, ReadRun, runChannel } from '#contracts/conversation/chat';
import { inConversation } from '#contracts/conversation/values';
import { Refusal } from '#contracts/refusal';
import { Calls } from '#platform/calls/calls';
import { Signals } from '#platform/signals/signals';
import { EventStream } from '../http/event-stream';
import { JsonBody, QueryParams, SignedIn } from '../http/route';
import { type ChatRequest, chatRequest, messageOf } from './chat-request';
import { Cursor } from './cursor';
import { RunFollower } from './run-follower';

interface Following {
  conversationId: string;
  cursor: Cursor;
  model: string;
}

@Controller('agent')
export class ChatController {
  constructor(
    private readonly calls: Calls,
    private readonly signals: Signals,
  ) {}

  @Post('chat')
  async chat(
    @SignedIn() caller: Caller,
    @JsonBody(chatRequest) body: ChatRequest,
    @Res() response: Response,
  ): Promise<void> {
    if (!body.conversation_id && body.extra?.confirm_action) {
      throw new Refusal(
        'confirmation-without-conversation',
        'confirm_action needs a conversation_id.',
      );
    }
    const message = messageOf(body, body.conversation_id || randomUUID());
    const { position } = await this.calls.send(PostMessage, message, caller);
    const { conversationId, options } = message;
    this.follow(response, caller, {
      conversationId,
      cursor: new Cursor(position),
      model: options.model,
    });
  }

  @Get('stream')
  async resume(
    @SignedIn() caller: Caller,
    @QueryParams(inConversation) { conversation_id: conversationId }: { conversation_id: string },
    @Headers('last-event-id') lastEventId: string | undefined,
    @Res() response: Response,
  ): Promise<void> {
    const cursor = lastEventId ? Cursor.parse(lastEventId) : new Cursor();
    // Asked before the stream opens, so that an unknown conversation is an ordinary 404.
    await this.calls.send(ReadRun, { conversationId, after: cursor.position }, caller);
    this.follow(response, caller, { conversationId, cursor, model: 'worker' });
  }

  private follow(
    response: Response,
    caller: Caller,
    { conversationId, cursor, model }: Following,
  ): void {
    const stream = new EventStream(response, { 'X-Conversation-ID': conversationId });
    if (stream.signal.aborted) return;
    const head = { id: randomUUID(), created: Math.floor(Date.now() / 1000), model };
    const follower = new RunFollower(stream, head, cursor, (after) =>
      this.calls.send(ReadRun, { conversationId, after }, caller),
    );
    const unsubscribe = this.signals.subscribe(runChannel(conversationId), (message) =>
      follower.onSignal(message),
    );
    stream.signal.addEventListener('abort', unsubscribe);
    follower.start();
  }
}
