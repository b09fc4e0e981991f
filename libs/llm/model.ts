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
  maxOutputTokens?: number;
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
}

export interface Model<Request extends ModelRequest = ModelRequest> {
  readonly name: string;
  /** Resolves only with a complete reply. */
  reply(request: Request, options: ReplyOptions): Promise<ModelReply>;
}

export type ModelFailure = 'context-overflow' | 'unreachable' | 'misconfigured' | 'incomplete';

/** Its message is fit to show to the user. */
export class ModelError extends Error {
  override readonly name = 'ModelError';

  constructor(
    readonly failure: ModelFailure,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}
