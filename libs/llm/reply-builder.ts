import { randomBytes } from 'node:crypto';
import { z } from 'zod';
import type { ToolCall, Usage } from '#contracts/conversation/messages';
import type { Dialect } from './dialect';
import { type ModelDelta, ModelError, type ModelReply } from './model';

const MAX_REPLY_LENGTH = 500_000;
const MAX_CALLS_PER_REPLY = 200;

const text = z.string().nullish();

const callPart = z.object({
  index: z.number().nullish(),
  id: text,
  extra_content: z
    .object({ google: z.object({ thought_signature: text }) })
    .nullish()
    .catch(null),
  function: z.object({ name: text, arguments: z.unknown().optional() }).nullish(),
});

/** Only what we read of a chunk, with nothing taken for granted. */
const chunkSchema = z.object({
  choices: z
    .array(
      z.object({
        finish_reason: text,
        delta: z
          .object({
            content: text,
            reasoning_content: text,
            reasoning: text.catch(undefined),
            tool_calls: z.array(callPart).nullish(),
          })
          .nullish(),
      }),
    )
    .nullish(),
  usage: z.object({ prompt_tokens: z.int(), completion_tokens: z.int() }).nullish().catch(null),
});

const COMPLETE_ENDINGS = ['stop', 'tool_calls', 'function_call'];

/** Joins the chunks of one streamed reply. */
export class ReplyBuilder {
  private readonly written = { text: '', reasoning: '' };
  private readonly calls: (ToolCall & { index: number | undefined })[] = [];
  /** A server reads past reasoning under the name by which it writes it. */
  reasoningField?: Dialect['reasoningField'];
  private usage?: Usage;
  private ending?: string;
  private length = 0;

  constructor(private readonly onDelta?: (delta: ModelDelta) => void) {}

  get hasEnded(): boolean {
    return this.ending !== undefined;
  }

  /** Says whether the chunk brought tokens, as a keep-alive does not. */
  add(chunk: unknown): boolean {
    const { choices, usage } = chunkSchema.parse(chunk);
    const { delta, finish_reason: ending } = choices?.[0] ?? {};
    const lengthBefore = this.length;

    if (delta?.reasoning) this.reasoningField = 'reasoning';
    if (delta?.reasoning_content) this.reasoningField = 'reasoning_content';
    this.write('reasoning', delta?.reasoning_content || delta?.reasoning);
    this.write('text', delta?.content);
    for (const part of delta?.tool_calls ?? []) this.addCallPart(part);
    if (ending) this.ending = ending;
    if (usage) {
      this.usage = { promptTokens: usage.prompt_tokens, completionTokens: usage.completion_tokens };
    }
    if (this.length > MAX_REPLY_LENGTH || this.calls.length > MAX_CALLS_PER_REPLY) {
      throw new ModelError('incomplete', "The model's reply ran on without an end.");
    }
    return this.length > lengthBefore;
  }

  /** Throws unless the reply is whole, so that no tool runs from part of a call. */
  finish(): ModelReply {
    const { ending = '', written, usage } = this;
    if (COMPLETE_ENDINGS.includes(ending)) {
      return { ...written, toolCalls: this.toolCalls(), usage };
    }
    // The same request would meet these two endings again.
    if (ending === 'length') {
      throw new ModelError('incomplete', "The model's reply was cut off at its length limit.", {
        partial: { ...written, toolCalls: [], usage },
      });
    }
    if (ending === 'content_filter') {
      throw new ModelError('incomplete', "The provider's content filter stopped the reply.", {
        partial: { text: '', reasoning: '', toolCalls: [], usage },
      });
    }
    throw new ModelError('incomplete', "The model's reply broke off.", { retryAfterMs: 0 });
  }

  private write(channel: ModelDelta['channel'], added: string | null | undefined): void {
    if (!added) return;
    this.written[channel] += added;
    this.length += added.length;
    this.onDelta?.({ channel, text: added });
  }

  /** Later parts may have an empty id or name, the name may come late, and the index not at all. */
  private addCallPart(part: z.infer<typeof callPart>): void {
    const index = part.index ?? undefined;
    const id = part.id ?? '';
    const name = part.function?.name ?? '';
    const given = part.function?.arguments ?? '';
    const piece = typeof given === 'string' ? given : JSON.stringify(given);

    let call = this.calls.findLast((earlier) => index === undefined || earlier.index === index);
    const hasNewId = id !== '' && call?.id !== '' && call?.id !== id;
    const hasOnlyNewName = index === undefined && id === '' && name !== '' && call?.name !== '';
    if (!call || hasNewId || hasOnlyNewName) {
      call = { index, id, name, arguments: '' };
      this.calls.push(call);
    }
    call.id ||= id;
    call.name ||= name;
    call.signature ??= part.extra_content?.google.thought_signature ?? undefined;
    call.arguments += piece;
    this.length += name.length + piece.length;
  }

  /** A result is paired with its call by id, so each call needs one of its own. */
  private toolCalls(): ToolCall[] {
    const calls = this.calls.filter((call) => call.name !== '' || call.arguments !== '');
    return calls.map(({ signature, ...call }, position) => {
      const isOwnId = call.id !== '' && calls.findIndex(({ id }) => id === call.id) === position;
      const id = isOwnId ? call.id : `call_${randomBytes(8).toString('hex')}`;
      return {
        id,
        name: call.name || 'unnamed',
        arguments: call.arguments,
        ...(signature && { signature }),
      };
    });
  }
}
