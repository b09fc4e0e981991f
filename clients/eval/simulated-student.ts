import { hasCode } from '#client/api-error';
import { type ChatBody, type ChatRun, sendMessage } from '#client/chat';
import type { ChatEvent } from '#client/chat-events';
import type { TermwiseClient } from '#client/client';
import type { Language, Words } from './fixture';

const MAX_FOLLOW_UPS = 5;

const ACCEPT: Words = { en: 'Yes.', zh: '确认。' };
const NO_MORE_TO_SAY: Words = {
  en: 'Go by what I said, and change nothing else.',
  zh: '就按我说的来，别的不要改。',
};

/** How long a student lets the agent work on one message. */
export interface Patience {
  seconds: number;
  toolCalls: number;
  /** Ends the whole run. */
  signal: AbortSignal;
}

/** A message, and all that followed until the agent was done with it. */
export interface Exchange {
  message: string;
  tools: { name: string; arguments?: string; failed: boolean; result?: string }[];
  reply: string;
  /** Why the run did not reach its end. */
  error?: string;
  seconds: number;
}

function replyIn(events: ChatEvent[]): string {
  const blocks = new Map<string, string>();
  for (const event of events) {
    if (event.kind !== 'text') continue;
    const kept = event.mode === 'append' ? (blocks.get(event.blockId) ?? '') : '';
    blocks.set(event.blockId, kept + event.text);
  }
  return [...blocks.values()].join('');
}

function toolsIn(events: ChatEvent[]): Exchange['tools'] {
  const cards = events.flatMap((event) => (event.kind === 'tool' ? [event.tool] : []));
  return cards
    .filter(({ status }) => status === 'start')
    .map((start) => {
      const last = cards.findLast(({ call_id }) => call_id === start.call_id) ?? start;
      return {
        name: start.name,
        arguments: start.arguments_preview,
        failed: last.status === 'failed',
        result: last.status === 'start' ? undefined : last.summary,
      };
    });
}

/** Accepts whatever is put to them, so that a confirmation hides no harm, and adds nothing when asked. */
export class SimulatedStudent {
  conversationId?: string;

  constructor(
    readonly client: TermwiseClient,
    private readonly language: Language,
    private readonly patience: Patience,
  ) {}

  async say(message: string): Promise<Exchange> {
    const began = performance.now();
    const timeout = AbortSignal.timeout(this.patience.seconds * 1000);
    const runs = await this.converse(message, AbortSignal.any([timeout, this.patience.signal]));
    const seconds = (performance.now() - began) / 1000;
    this.patience.signal.throwIfAborted();

    const complaint = timeout.aborted
      ? `No answer within ${this.patience.seconds} s.`
      : this.excessIn(runs);
    if (complaint) {
      await this.client.post('/agent/cancel', { conversation_id: this.conversationId ?? '' });
    }
    const events = runs.flat();
    const error = complaint ?? events.find((event) => event.kind === 'error')?.message;
    const reply = runs.map(replyIn).filter(Boolean).join('\n');
    return { message, tools: toolsIn(events), reply, error, seconds };
  }

  async save(): Promise<void> {
    await this.client
      .post('/agent/apply', { conversation_id: this.conversationId ?? '' })
      .catch((error: unknown) => {
        if (!hasCode(error, 'no-draft')) throw error;
      });
  }

  private async converse(message: string, signal: AbortSignal): Promise<ChatEvent[][]> {
    const runs: ChatEvent[][] = [];
    let next: ChatBody | undefined = { message };
    while (next && !signal.aborted && runs.length <= MAX_FOLLOW_UPS) {
      const events: ChatEvent[] = [];
      runs.push(events);
      for await (const event of await this.send(next, signal)) {
        events.push(event);
        if (event.kind === 'tool' && this.excessIn(runs)) return runs;
      }
      next = this.answerTo(events);
    }
    return runs;
  }

  private async send(request: ChatBody, signal: AbortSignal): Promise<ChatRun['events']> {
    const body = { ...request, conversation_id: this.conversationId };
    const run = await sendMessage(this.client, body, { signal });
    this.conversationId = run.conversationId;
    return run.events;
  }

  private excessIn(runs: ChatEvent[][]): string | undefined {
    const { toolCalls } = this.patience;
    const isOver = toolsIn(runs.flat()).length > toolCalls;
    return isOver ? `Still at work after ${toolCalls} tool calls.` : undefined;
  }

  private answerTo(events: ChatEvent[]): ChatBody | undefined {
    if (events.some(({ kind }) => kind === 'confirm')) {
      return { message: ACCEPT[this.language], extra: { confirm_action: 'accept' } };
    }
    const isAsked = events.some(({ kind }) => kind === 'question');
    return isAsked ? { message: NO_MORE_TO_SAY[this.language] } : undefined;
  }
}
