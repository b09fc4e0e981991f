import { setTimeout as sleep } from 'node:timers/promises';
import type OpenAI from 'openai';
import type {
  ChatCompletionChunk,
  ChatCompletionCreateParamsStreaming,
} from 'openai/resources/chat/completions';
import type {
  ResponseCreateParamsStreaming,
  ResponseStreamEvent,
} from 'openai/resources/responses/responses';
import type { Endpoint } from '#contracts/conversation/model-setup';
import { traced } from '#platform/telemetry/tracing';
import { amendmentFor, chatBodyOf, type Dialect, dialectOf } from './dialect';
import { asModelError, complaintIn, notStreamed, wrongUrl } from './failures';
import {
  type Model,
  ModelError,
  type ModelReply,
  type ModelRequest,
  type ReplyOptions,
} from './model';
import { ReplyBuilder } from './reply-builder';
import { ReplyTimers, type TimeLimits } from './reply-timers';
import { chunkOf, responsesBodyOf } from './responses-api';
import { sdkClientFor } from './sdk-client';
import { windowOf } from './server-facts';

/** A provider that asks for a longer wait is treated as unreachable. */
const MAX_RETRY_AFTER_MS = 60_000;
/** A local server may be restarted with another window. */
const WINDOW_LIFETIME_MS = 300_000;

export interface Tuning extends TimeLimits, Partial<Dialect> {
  retryDelaysMs: readonly number[];
  /** In their place where a provider limits requests and names no wait. It counts by the minute. */
  throttleDelaysMs: readonly number[];
  extraBody: Record<string, unknown>;
}

export const DEFAULT_TUNING: Tuning = {
  firstTokenMs: 180_000,
  idleMs: 60_000,
  replyMs: 600_000,
  retryDelaysMs: [250, 750, 2000],
  throttleDelaysMs: [2000, 15_000, 45_000],
  extraBody: {},
};

/** Any endpoint that speaks Chat Completions, or sends us on to the Responses API. */
export class OpenAiModel implements Model {
  readonly name: string;
  private readonly client: Promise<OpenAI>;
  /** As far as the server's complaints have taught us. */
  private dialect: Dialect;
  private window?: { tokens: Promise<number | undefined>; askedAt: number };

  constructor(
    private readonly endpoint: Endpoint,
    private readonly tuning = DEFAULT_TUNING,
  ) {
    this.name = endpoint.model;
    this.client = sdkClientFor(endpoint, tuning.replyMs);
    this.dialect = dialectOf(endpoint.baseUrl, tuning);
  }

  reply(request: ModelRequest, options: ReplyOptions): Promise<ModelReply> {
    const attributes = { 'gen_ai.request.model': this.name };
    return traced('model reply', { attributes }, () => this.sendWithRetries(request, options));
  }

  windowTokens(): Promise<number | undefined> {
    const now = performance.now();
    if (!this.window || now - this.window.askedAt > WINDOW_LIFETIME_MS) {
      this.window = { tokens: windowOf(this.endpoint), askedAt: now };
    }
    return this.window.tokens;
  }

  /** Tries again after a failure that may pass. */
  private async sendWithRetries(request: ModelRequest, options: ReplyOptions): Promise<ModelReply> {
    const { signal, onRetry } = options;
    for (const [attempt, usualDelayMs] of this.tuning.retryDelaysMs.entries()) {
      try {
        return await this.sendWithAmendments(request, options);
      } catch (error) {
        if (!(error instanceof ModelError)) throw error;
        const ownWait = error.isThrottled ? this.tuning.throttleDelaysMs[attempt] : 0;
        const askedWait = error.retryAfterMs === 0 ? ownWait : error.retryAfterMs;
        const delayMs = Math.max(usualDelayMs, askedWait ?? Infinity);
        if (delayMs > MAX_RETRY_AFTER_MS) throw error;
        await onRetry?.({ reason: error.message, delayMs });
        await sleep(delayMs, undefined, { signal });
      }
    }
    return this.sendWithAmendments(request, options);
  }

  /** Sends the request again without what the server objects to, changing each field once at most. */
  private async sendWithAmendments(
    request: ModelRequest,
    options: ReplyOptions,
  ): Promise<ModelReply> {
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
    const reply = new ReplyBuilder(options.onDelta);
    const timers = new ReplyTimers(this.tuning);
    const signal = AbortSignal.any([options.signal, timers.signal]);
    let contentType: string | undefined;

    try {
      const { data: events, response } = await this.open(request, dialect, signal);
      contentType = response.headers.get('content-type') ?? '';
      for await (const event of events) {
        const chunk = 'type' in event && dialect.api === 'responses' ? chunkOf(event) : event;
        if (reply.add(chunk)) timers.sawToken();
        if (reply.hasEnded) timers.sawEnd();
      }
    } catch (error) {
      const isFailure = !signal.aborted && !reply.hasEnded;
      if (isFailure) throw asModelError(error, this.endpoint, contentType !== undefined);
    } finally {
      timers.clear();
    }
    // The SDK ends an aborted or broken-off stream as if it were complete.
    options.signal.throwIfAborted();
    if (!reply.hasEnded) {
      timers.signal.throwIfAborted();
      if (contentType?.includes('html')) throw wrongUrl(this.endpoint);
      if (contentType?.includes('json')) throw notStreamed(this.endpoint);
    }
    if (reply.reasoningField) this.dialect.reasoningField = reply.reasoningField;
    return reply.finish();
  }

  private async open(
    request: ModelRequest,
    dialect: Dialect,
    signal: AbortSignal,
  ): Promise<{
    data: AsyncIterable<ChatCompletionChunk | ResponseStreamEvent>;
    response: Response;
  }> {
    const { chat, responses } = await this.client;
    const common = { ...this.tuning.extraBody, model: this.name, stream: true };
    if (dialect.api === 'responses') {
      const body = { ...common, ...responsesBodyOf(request, dialect) };
      return responses.create(body as ResponseCreateParamsStreaming, { signal }).withResponse();
    }
    const body = {
      ...common,
      ...chatBodyOf(request, dialect),
    } as ChatCompletionCreateParamsStreaming;
    return chat.completions.create(body, { signal }).withResponse();
  }
}
