import type { ModelMessage, ToolCall } from '#contracts/conversation/messages';
import type { ModelRequest } from './model';

export type Body = Record<string, unknown>;

const THINKING_SWITCHES = {
  none: (): Body => ({}),
  thinking: (on: boolean): Body => ({ thinking: { type: on ? 'enabled' : 'disabled' } }),
  enable_thinking: (on: boolean): Body => ({ enable_thinking: on }),
  chat_template: (on: boolean): Body => ({ chat_template_kwargs: { enable_thinking: on } }),
  reasoning_effort: (on: boolean): Body => ({ reasoning_effort: on ? 'medium' : 'none' }),
};
export type ThinkingStyle = keyof typeof THINKING_SWITCHES;
export const THINKING_STYLES = Object.keys(THINKING_SWITCHES) as ThinkingStyle[];

const STYLES_BY_ADDRESS: [RegExp, ThinkingStyle][] = [
  [/deepseek\.com|volces\.com/, 'thinking'],
  [/aliyuncs\.com/, 'enable_thinking'],
  [/openai\.com|googleapis\.com|:11434/, 'reasoning_effort'],
];

/** The ways in which servers that all speak Chat Completions differ. */
export interface Dialect {
  api: 'chat' | 'responses';
  thinkingStyle: ThinkingStyle;
  toolsForbidReasoning: boolean;
  reasoningField: 'reasoning_content' | 'reasoning';
  /** Which past calls carry a signature: those that came with one, all, or none. */
  signedCalls: 'own' | 'all' | 'none';
  /** Without it, reasoning is sent back as soon as the model has written any. */
  sendsReasoning: boolean | undefined;
  asksForUsage: boolean;
  outputLimitField: 'max_tokens' | 'max_completion_tokens' | undefined;
}

export function dialectOf(baseUrl: string, known: Partial<Dialect>): Dialect {
  const { host } = new URL(baseUrl);
  const usualStyle = STYLES_BY_ADDRESS.find(([address]) => address.test(host))?.[1];
  return {
    api: 'chat',
    toolsForbidReasoning: false,
    reasoningField: host.endsWith(':11434') ? 'reasoning' : 'reasoning_content',
    signedCalls: 'own',
    thinkingStyle: known.thinkingStyle ?? usualStyle ?? 'chat_template',
    sendsReasoning: known.sendsReasoning,
    asksForUsage: true,
    outputLimitField: 'max_tokens',
  };
}

function sendsReasoning(dialect: Dialect, { messages }: ModelRequest): boolean {
  return (
    dialect.sendsReasoning ??
    messages.some((message) => message.role === 'assistant' && message.reasoning !== '')
  );
}

/** What to do differently when a server's complaint names a field that we can do without. */
export function amendmentFor(
  complaint: string,
  dialect: Dialect,
  request: ModelRequest,
): Partial<Dialect> | undefined {
  if (!dialect.toolsForbidReasoning && /reasoning_effort to .?none/.test(complaint)) {
    return { toolsForbidReasoning: true };
  }
  if (dialect.api === 'chat' && /v1\/responses|responses api|not a chat model/i.test(complaint)) {
    return { api: 'responses' };
  }
  if (/missing.*thought_signature/.test(complaint)) return { signedCalls: 'all' };
  if (complaint.includes('extra_content')) return { signedCalls: 'none' };
  if (/reasoning_content|messages\b.*\breasoning\b/.test(complaint)) {
    return { sendsReasoning: !sendsReasoning(dialect, request) };
  }
  if (dialect.asksForUsage && complaint.includes('stream_options')) return { asksForUsage: false };

  const limitsOutput = dialect.outputLimitField && request.maxOutputTokens !== undefined;
  if (limitsOutput && /max_(completion_|output_)?tokens/.test(complaint)) {
    const wantsOtherName =
      dialect.outputLimitField === 'max_tokens' &&
      /max_completion_tokens.* instead/.test(complaint);
    return { outputLimitField: wantsOtherName ? 'max_completion_tokens' : undefined };
  }
  const switchesThinking = dialect.thinkingStyle !== 'none' && request.thinking !== undefined;
  if (switchesThinking && /think|reasoning|chat_template/.test(complaint)) {
    return { thinkingStyle: 'none' };
  }
  return undefined;
}

/** Some servers parse past calls too, and would refuse every later turn for one broken call. */
export function asJsonObject(text: string): string {
  try {
    JSON.parse(text);
    return text.trimStart().startsWith('{') ? text : '{}';
  } catch {
    return '{}';
  }
}

const isSilent = (message: ModelMessage): boolean =>
  message.role === 'assistant' && message.toolCalls.length === 0 && message.text.trim() === '';

/**
 * Some chat templates refuse two user messages in a row, which a failed or cancelled run leaves in
 * the history for good, so they are joined.
 */
function alternating(messages: ModelMessage[]): ModelMessage[] {
  const joined: ModelMessage[] = [];
  for (const message of messages.filter((one) => !isSilent(one))) {
    const last = joined.at(-1);
    if (message.role === 'user' && last?.role === 'user') {
      const images = [...(last.images ?? []), ...(message.images ?? [])];
      joined[joined.length - 1] = { role: 'user', text: `${last.text}\n\n${message.text}`, images };
    } else {
      joined.push(message);
    }
  }
  return joined;
}

/** What Gemini takes for a call that another model made. */
const NO_SIGNATURE = 'skip_thought_signature_validator';

function signed({ signature }: ToolCall, { signedCalls }: Dialect): Body | undefined {
  const sent = { own: signature, all: signature ?? NO_SIGNATURE, none: undefined }[signedCalls];
  return sent ? { extra_content: { google: { thought_signature: sent } } } : undefined;
}

function toWire(message: ModelMessage, dialect: Dialect, withReasoning: boolean): Body {
  const content = message.text.toWellFormed();
  if (message.role === 'tool') return { role: 'tool', tool_call_id: message.callId, content };
  if (message.role !== 'assistant') {
    const images = (message.images ?? []).map((url) => ({ type: 'image_url', image_url: { url } }));
    const parts = [{ type: 'text', text: content }, ...images];
    return { role: message.role, content: images.length > 0 ? parts : content };
  }

  const calls = message.toolCalls.map((call) => ({
    id: call.id,
    type: 'function',
    function: { name: call.name, arguments: asJsonObject(call.arguments) },
    ...signed(call, dialect),
  }));
  return {
    role: 'assistant',
    content,
    ...(withReasoning && { [dialect.reasoningField]: message.reasoning }),
    ...(calls.length > 0 && { tool_calls: calls }),
  };
}

export function chatBodyOf(request: ModelRequest, dialect: Dialect): Body {
  const { messages, tools = [], replySchema: schema, maxOutputTokens, thinking } = request;
  const withReasoning = sendsReasoning(dialect, request);
  const limitField = maxOutputTokens === undefined ? undefined : dialect.outputLimitField;
  return {
    messages: alternating(messages).map((message) => toWire(message, dialect, withReasoning)),
    ...(tools.length > 0 && { tools: tools.map((tool) => ({ type: 'function', function: tool })) }),
    ...(schema && {
      temperature: 0,
      response_format: { type: 'json_schema', json_schema: { name: 'reply', schema } },
    }),
    ...(limitField && { [limitField]: maxOutputTokens }),
    ...(dialect.asksForUsage && { stream_options: { include_usage: true } }),
    ...(thinking !== undefined && THINKING_SWITCHES[dialect.thinkingStyle](thinking)),
    ...(tools.length > 0 && dialect.toolsForbidReasoning && { reasoning_effort: 'none' }),
  };
}
