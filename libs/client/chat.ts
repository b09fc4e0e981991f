import { type ChatEvent, chatEventOf } from './chat-events';
import type { RequestParts, TermwiseClient } from './client';
import { resumableStream, type StreamOptions } from './resumable-stream';
import type { BodyOf } from './routes';

export type ChatBody = BodyOf<'post', '/agent/chat'>;

export interface ChatRun {
  conversationId: string;
  events: AsyncGenerator<ChatEvent>;
}

/** Resolves once the message is stored. The run's events then survive a lost connection. */
export async function sendMessage(
  client: TermwiseClient,
  body: ChatBody,
  { headers, ...options }: StreamOptions & Pick<RequestParts, 'headers'> = {},
): Promise<ChatRun> {
  const response = await client.open('post', '/agent/chat', {
    body,
    headers,
    signal: options.signal,
  });
  const conversationId = response.headers.get('X-Conversation-ID') ?? '';
  return { conversationId, events: followRun(client, conversationId, options, response) };
}

/** The events of a conversation's latest run, from its start to its end. */
export async function* followRun(
  client: TermwiseClient,
  conversationId: string,
  options: StreamOptions = {},
  opened?: Response,
): AsyncGenerator<ChatEvent> {
  const query = { conversation_id: conversationId };
  const connect = (headers: Record<string, string>): Promise<Response> =>
    client.open('get', '/agent/stream', { query, headers, signal: options.signal });

  for await (const { data } of resumableStream(connect, options, opened)) {
    if (data === '[DONE]') return;
    const event = chatEventOf(data);
    if (event) yield event;
  }
}
