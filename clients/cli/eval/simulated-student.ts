import { type ChatRequest, sendMessage } from '#client/chat';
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
  tools: { name: string; arguments?: string; failed: boolean; result: string }[];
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
        result: last.summary,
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
    const events = await this.converse(message, AbortSignal.any([timeout, this.patience.signal]));
    const seconds = (performance.now() - began) / 1000;
    this.patience.signal.throwIfAborted();

    const complaint = timeout.aborted
      ? `No answer within ${this.patience.seconds} s.`
      : this.excessIn(events);
    if (complaint) {
      await this.client.post('/agent/cancel', { conversation_id: this.conversationId ?? '' });
    }
    const error = complaint ?? events.find((event) => event.kind === 'error')?.message;
    return { message, tools: toolsIn(events), reply: replyIn(events), error, seconds };
  }

  private async converse(message: string, signal: AbortSignal): Promise<ChatEvent[]> {
    const events: ChatEvent[] = [];
    let next: ChatRequest | undefined = { message };
    for (let sent = 0; next && !signal.aborted && sent <= MAX_FOLLOW_UPS; sent++) {
      const body = { ...next, conversation_id: this.conversationId };
      const run = await sendMessage(this.client, body, { signal });
      this.conversationId = run.conversationId;
      const runStart = events.length;
      for await (const event of run.events) {
        events.push(event);
        if (this.excessIn(events)) return events;
      }
      next = this.answerTo(events.slice(runStart));
    }
    return events;
  }

  private excessIn(events: ChatEvent[]): string | undefined {
    const { toolCalls } = this.patience;
    const isOver = events.at(-1)?.kind === 'tool' && toolsIn(events).length > toolCalls;
    return isOver ? `Still at work after ${toolCalls} tool calls.` : undefined;
  }

  private answerTo(events: ChatEvent[]): ChatRequest | undefined {
    if (events.some(({ kind }) => kind === 'confirm')) {
      return { message: ACCEPT[this.language], extra: { confirm_action: 'accept' } };
    }
    const isAsked = events.some(({ kind }) => kind === 'question');
    return isAsked ? { message: NO_MORE_TO_SAY[this.language] } : undefined;
  }
}
