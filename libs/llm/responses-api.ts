// Some OpenAI models take tools only through the Responses API. This translates both ways, so
// that the rest of the library knows Chat Completions alone.
import type { ResponseStreamEvent } from 'openai/resources/responses/responses';
import type { ModelMessage } from '#contracts/conversation/messages';
import { asJsonObject, type Body, type Dialect } from './dialect';
import type { ModelRequest } from './model';

function itemsOf(message: ModelMessage): Body[] {
  const text = message.text.toWellFormed();
  if (message.role === 'tool') {
    return [{ type: 'function_call_output', call_id: message.callId, output: text }];
  }
  if (message.role !== 'assistant') {
    const images = (message.images ?? []).map((url) => ({ type: 'input_image', image_url: url }));
    return [{ role: message.role, content: [{ type: 'input_text', text }, ...images] }];
  }
  const calls = message.toolCalls.map(({ id, name, arguments: given }) => ({
    type: 'function_call',
    call_id: id,
    name,
    arguments: asJsonObject(given),
  }));
  return text ? [{ role: 'assistant', content: text }, ...calls] : calls;
}

export function responsesBodyOf(request: ModelRequest, dialect: Dialect): Body {
  const { messages, tools = [], maxOutputTokens, thinking } = request;
  const switchesThinking = thinking !== undefined && dialect.thinkingStyle !== 'none';
  return {
    input: messages.flatMap(itemsOf),
    // Strict is the default here, and would make every optional parameter required.
    tools: tools.map((tool) => ({ type: 'function', ...tool, strict: false })),
    // Or else the provider keeps the student's conversation.
    store: false,
    ...(dialect.outputLimitField && { max_output_tokens: maxOutputTokens }),
    ...(switchesThinking && { reasoning: { effort: thinking ? 'medium' : 'none' } }),
  };
}

const chunkWith = (delta: Body): Body => ({ choices: [{ delta }] });

/** The Chat Completions chunk that says the same. */
export function chunkOf(event: ResponseStreamEvent): Body {
  switch (event.type) {
    case 'response.output_text.delta':
    case 'response.refusal.delta':
      return chunkWith({ content: event.delta });
    case 'response.reasoning_summary_text.delta':
      return chunkWith({ reasoning: event.delta });
    case 'response.output_item.done': {
      if (event.item.type !== 'function_call') return {};
      return chunkWith({ tool_calls: [{ id: event.item.call_id, function: event.item }] });
    }
    case 'response.completed':
    case 'response.incomplete': {
      const { usage, incomplete_details: cut } = event.response;
      const ending = cut?.reason === 'content_filter' ? cut.reason : 'length';
      return {
        choices: [{ finish_reason: event.type === 'response.completed' ? 'stop' : ending }],
        usage: { prompt_tokens: usage?.input_tokens, completion_tokens: usage?.output_tokens },
      };
    }
    case 'response.failed':
    case 'error': {
      const error = event.type === 'error' ? event : event.response.error;
      throw Object.assign(new Error(error?.message), { code: error?.code, error });
    }
    default:
      return {};
  }
}
