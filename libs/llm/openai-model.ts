import { setTimeout as sleep } from 'node:timers/promises';
import type OpenAI from 'openai';
import type { ChatCompletionCreateParamsStreaming } from 'openai/resources/chat/completions';
import type { Endpoint } from '#contracts/conversation/model-setup';
import { traced } from '#platform/telemetry/tracing';
import { Deadlines, type TimeLimits } from './deadlines';
import { amendmentFor, bodyOf, type Dialect, dialectOf } from './dialect';
import { asModelError, complaintIn, notStreamed, wrongUrl } from './failures';
import {
  type Model,
  ModelError,
  type ModelReply,
  type ModelRequest,
  type ReplyOptions,
} from './model';
import { ReplyBuilder } from './reply-builder';

/** A provider that asks for a longer wait is treated as unreachable. */
const MAX_RETRY_AFTER_MS = 60_000;

export interface Tuning extends TimeLimits, Partial<Dialect> {
  retryDelaysMs: readonly number[];
  extraBody: Record<string, unknown>;
}

export const DEFAULT_TUNING: Tuning = {
  firstTokenMs: 180_000,
  idleMs: 60_000,
  replyMs: 600_000,
  retryDelaysMs: [250, 750, 2000],
  extraBody: {},
};

export async function clientFor({ baseUrl, apiKey }: Endpoint, timeoutMs: number): Promise<OpenAI> {
  const sdk = await import('openai');
  return new sdk.OpenAI({
    baseURL: baseUrl.replace(/\/chat\/completions\/?$/, ''),
    // Local servers need no key, but the SDK insists on one.
    apiKey: apiKey || 'none',
    // Its retries cannot be seen or cancelled, and wait for as long as the provider likes.
    maxRetries: 0,
    timeout: timeoutMs,
    logLevel: 'off',
  });
}

/** Any endpoint that speaks Chat Completions. */
export class OpenAiModel implements Model {
  readonly name: string;
  private readonly client: Promise<OpenAI>;
  /** As far as the server's complaints have taught us. */
  private dialect: Dialect;

  constructor(
    private readonly endpoint: Endpoint,
    private readonly tuning = DEFAULT_TUNING,
  ) {
    this.name = endpoint.model;
    this.client = clientFor(endpoint, tuning.replyMs);
    this.dialect = dialectOf(endpoint.baseUrl, tuning);
  }

  reply(request: ModelRequest, options: ReplyOptions): Promise<ModelReply> {
    const attributes = { 'gen_ai.request.model': this.name };
    return traced('model reply', { attributes }, () => this.persist(request, options));
  }

  /** Tries again after a failure that may pass. */
  private async persist(request: ModelRequest, options: ReplyOptions): Promise<ModelReply> {
    const { signal, onRetry } = options;
    for (const usualDelayMs of this.tuning.retryDelaysMs) {
      try {
        return await this.negotiate(request, options);
      } catch (error) {
        if (!(error instanceof ModelError)) throw error;
        const delayMs = Math.max(usualDelayMs, error.retryAfterMs ?? Infinity);
        if (delayMs > MAX_RETRY_AFTER_MS) throw error;
        await onRetry?.({ reason: error.message, delayMs });
        await sleep(delayMs, undefined, { signal });
      }
    }
    return this.negotiate(request, options);
  }

  /** Sends the request again without what the server objects to, changing each field once at most. */
  private async negotiate(request: ModelRequest, options: ReplyOptions): Promise<ModelReply> {
    let amended: Partial<Dialect> = {};
    for (;;) {
      const dialect = { ...this.dialect, ...amended };
      try {
        const reply = await this.send(request, dialect, options);
        // A model that cannot stop thinking may still be told to think, so that is not remembered.
        this.dialect = { ...this.dialect, ...amended, thinkingStyle: this.dialect.thinkingStyle };
        return reply;
      } catch (error) {
        const complaint = error instanceof ModelError ? complaintIn(error) : undefined;
        const amendment = complaint && amendmentFor(complaint, dialect, request);
        if (!amendment || Object.keys(amendment).some((field) => field in amended)) throw error;
        amended = { ...amended, ...amendment };
      }
    }
  }

  private async send(
    request: ModelRequest,
    dialect: Dialect,
    options: ReplyOptions,
  ): Promise<ModelReply> {
    const { completions } = (await this.client).chat;
    const fields = { ...this.tuning.extraBody, ...bodyOf(request, dialect) };
    const body = { ...fields, model: this.name, stream: true };
    const reply = new ReplyBuilder(options.onDelta);
    const deadlines = new Deadlines(this.tuning);
    const signal = AbortSignal.any([options.signal, deadlines.signal]);
    let contentType: string | undefined;

    try {
      const { data: chunks, response } = await completions
        .create(body as ChatCompletionCreateParamsStreaming, { signal })
        .withResponse();
      contentType = response.headers.get('content-type') ?? '';
      for await (const chunk of chunks) {
        if (reply.add(chunk)) deadlines.sawToken();
        if (reply.hasEnded) deadlines.sawEnd();
      }
    } catch (error) {
      const isFailure = !signal.aborted && !reply.hasEnded;
      if (isFailure) throw asModelError(error, this.endpoint, contentType !== undefined);
    } finally {
      deadlines.clear();
    }
    // The SDK ends an aborted or broken-off stream as if it were complete.
    options.signal.throwIfAborted();
    if (!reply.hasEnded) {
      deadlines.signal.throwIfAborted();
      if (contentType?.includes('html')) throw wrongUrl(this.endpoint);
      if (contentType?.includes('json')) throw notStreamed(this.endpoint);
    }
    return reply.finish();
  }
}
