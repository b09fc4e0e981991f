import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable, Logger } from '@nestjs/common';
import type { z } from 'zod';
import type { Call, Caller, OutputOf } from '#contracts/call';
import { Refusal } from '#contracts/refusal';
import { traceparent } from '../telemetry/tracing';
import { type CallReply, type CallRequest, outputTextOf } from './call-messages';
import { CallTransport } from './call-transport';
import { JsonText } from './json-text';

const DEFAULT_DEADLINE_MS = 15_000;
const RETRY_DELAYS_MS = [50, 250, 1000];

/** For a call that no request stands behind, and so nobody repeats. */
export function onBehalfOf(userId: number, actor: Caller['actor'] = 'system'): Caller {
  return { userId, actor, commandId: randomUUID() };
}

/** Sends commands and queries to the service that owns them. A refusal is thrown as it was there. */
@Injectable()
export class Calls {
  private readonly logger = new Logger(Calls.name);

  constructor(private readonly transport: CallTransport) {}

  async send<C extends Call>(
    call: C,
    input: z.input<C['input']>,
    caller: Caller,
  ): Promise<OutputOf<C>> {
    return this.outputOf(call, await this.exchange(call, input, caller));
  }

  /** For an output that is only passed on to the client. */
  async sendForText<C extends Call>(
    call: C,
    input: z.input<C['input']>,
    caller: Caller,
  ): Promise<JsonText<OutputOf<C>>> {
    const reply = await this.exchange(call, input, caller);
    const text = outputTextOf(reply);
    return text === undefined ? JsonText.of(this.outputOf(call, reply)) : new JsonText(text);
  }

  private exchange(call: Call, input: unknown, { signal, ...caller }: Caller): Promise<string> {
    const request: CallRequest = { name: call.name, caller, input, traceparent: traceparent() };
    // A short call is seen through, so that a request made of several is not left half done.
    const cancel = call.deadlineMs === undefined ? undefined : signal;
    return this.sendWithRetries(call, JSON.stringify(request), cancel);
  }

  private outputOf<C extends Call>(call: C, text: string): OutputOf<C> {
    const reply = JSON.parse(text) as CallReply;
    switch (reply.outcome) {
      case 'answered':
        return reply.output as OutputOf<C>;
      case 'refused':
        throw Refusal.from(reply);
      case 'failed':
        throw new Error(`${call.name} failed in ${call.service}; its log has the cause`);
    }
  }

  /** Sending again is safe, since the command id stays the same. */
  private async sendWithRetries(
    call: Call,
    request: string,
    signal?: AbortSignal,
  ): Promise<string> {
    const deadline = performance.now() + (call.deadlineMs ?? DEFAULT_DEADLINE_MS);
    const remainingMs = (): number => Math.max(1, Math.ceil(deadline - performance.now()));
    for (let retries = 0; ; retries++) {
      try {
        return await this.transport.send(call.service, request, remainingMs(), signal);
      } catch (error) {
        signal?.throwIfAborted();
        const delayMs = RETRY_DELAYS_MS[retries];
        if (delayMs === undefined || delayMs >= remainingMs()) {
          this.logger.warn(`${call.name} got no reply`, error);
          throw new Refusal(
            'unavailable',
            `The ${call.service} service is not answering. Try again shortly.`,
          );
        }
        await sleep(delayMs);
      }
    }
  }
}
