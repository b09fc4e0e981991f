import OpenAI from 'openai';
import type {
  ChatCompletionChunk,
  ChatCompletionMessageParam,
} from 'openai/resources/chat/completions';
import type { ModelMessage, ToolCall } from '#contracts/conversation/messages';
import {
  type Model,
  ModelError,
  type ModelReply,
  type ModelRequest,
  type ReplyOptions,
} from './model';

export interface Endpoint {
  baseUrl: string | undefined;
  apiKey: string;
  model: string;
}

function toWire(message: ModelMessage): ChatCompletionMessageParam {
  if (message.role === 'tool')
    return { role: 'tool', tool_call_id: message.callId, content: message.text };
  if (message.role !== 'assistant' || message.toolCalls.length === 0) {
    return { role: message.role, content: message.text };
  }
  return {
    role: 'assistant',
    content: message.text,
    tool_calls: message.toolCalls.map(({ id, ...call }) => ({
      id,
      type: 'function',
      function: call,
    })),
  };
}

async function collect(
  chunks: AsyncIterable<ChatCompletionChunk>,
  { signal, onDelta }: ReplyOptions,
): Promise<ModelReply> {
  const reply: ModelReply = { text: '', reasoning: '', toolCalls: [] };
  let isFinished = false;
  for await (const { choices, usage } of chunks) {
    if (usage)
      reply.usage = {
        promptTokens: usage.prompt_tokens,
        completionTokens: usage.completion_tokens,
      };
    const [choice] = choices;
    if (choice?.delta.content) {
      reply.text += choice.delta.content;
      onDelta?.({ channel: 'text', text: choice.delta.content });
    }
    for (const part of choice?.delta.tool_calls ?? []) {
      const call: ToolCall = (reply.toolCalls[part.index] ??= { id: '', name: '', arguments: '' });
      call.id ||= part.id ?? '';
      call.name ||= part.function?.name ?? '';
      call.arguments += part.function?.arguments ?? '';
    }
    isFinished ||= Boolean(choice?.finish_reason);
  }
  // The SDK ends an aborted or broken-off stream as if it were complete.
  signal.throwIfAborted();
  if (!isFinished) throw new ModelError('incomplete', "The model's reply broke off.");
  return reply;
}

/** Any endpoint that speaks Chat Completions. */
export class OpenAiModel implements Model {
  readonly name: string;
  private readonly client: OpenAI;

  constructor({ baseUrl, apiKey, model }: Endpoint) {
    this.name = model;
    this.client = new OpenAI({ baseURL: baseUrl, apiKey, maxRetries: 0 });
  }

  async reply(
    { messages, tools, maxOutputTokens }: ModelRequest,
    options: ReplyOptions,
  ): Promise<ModelReply> {
    try {
      const chunks = await this.client.chat.completions.create(
        {
          model: this.name,
          messages: messages.map(toWire),
          tools: tools?.map((tool) => ({ type: 'function', function: tool })),
          max_tokens: maxOutputTokens,
          stream: true,
          stream_options: { include_usage: true },
        },
        { signal: options.signal },
      );
      return await collect(chunks, options);
    } catch (cause) {
      if (options.signal.aborted || !(cause instanceof OpenAI.APIError)) throw cause;
      throw new ModelError('unreachable', `The model could not answer: ${cause.message}`, {
        cause,
      });
    }
  }
}
