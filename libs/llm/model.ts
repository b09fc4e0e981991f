import type { ModelMessage, ToolCall, Usage } from '#contracts/conversation/messages';

export interface ToolDescription {
  name: string;
  description: string;
  /** A JSON Schema. */
  parameters: Record<string, unknown>;
}

export interface ModelRequest {
  messages: ModelMessage[];
  tools?: ToolDescription[];
  /** A JSON Schema that the reply's text must fit. */
  replySchema?: object;
  maxOutputTokens?: number;
  /** Left to the model if absent. */
  thinking?: boolean;
}

export interface ModelReply {
  text: string;
  reasoning: string;
  toolCalls: ToolCall[];
  /** Absent where the provider reported none. */
  usage?: Usage;
}

export interface ModelDelta {
  channel: 'text' | 'reasoning';
  text: string;
}

export interface ReplyOptions {
  signal: AbortSignal;
  onDelta?: (delta: ModelDelta) => void;
  /** Called before the request is sent again, which voids the deltas so far. */
  onRetry?: (retry: { reason: string; delayMs: number }) => Promise<void>;
}

export interface Model<Request extends ModelRequest = ModelRequest> {
  readonly name: string;
  /** The tokens that a prompt and its reply may have, if its server says. */
  windowTokens?(): Promise<number | undefined>;
  /** Resolves only with a complete reply. */
  reply(request: Request, options: ReplyOptions): Promise<ModelReply>;
}

export type ModelFailure = 'context-overflow' | 'unreachable' | 'misconfigured' | 'incomplete';

/** The part of an endpoint's set-up that is at fault, where the failure shows it. */
export type Culprit = 'key' | 'credit' | 'model' | 'stream';

interface ModelErrorOptions extends ErrorOptions {
  culprit?: Culprit;
  /** Given if the same request may yet succeed; 0 leaves the wait to us. */
  retryAfterMs?: number;
  isThrottled?: boolean;
  partial?: ModelReply;
}

/** Its message is fit to show to the user. */
export class ModelError extends Error {
  override readonly name = 'ModelError';
  readonly culprit?: Culprit;
  readonly retryAfterMs?: number;
  readonly isThrottled: boolean;
  /** What can be kept of a reply that the provider ended early for good. It has no calls. */
  readonly partial?: ModelReply;

  constructor(
    readonly failure: ModelFailure,
    message: string,
    options: ModelErrorOptions = {},
  ) {
    super(message, options);
    this.culprit = options.culprit;
    this.retryAfterMs = options.retryAfterMs;
    this.isThrottled = options.isThrottled ?? false;
    this.partial = options.partial;
  }
}
