import type { ModelMessage } from '#contracts/conversation/messages';
import type { TokenCounter } from '#llm/token-counter';
import type { Transcript } from '../conversations/transcript';
import type { Limits } from './limits';
import { assemble, type Frame, type PromptSize, sizeOf } from './prompt-layout';
import { viewOf } from './view';

export interface Prompt extends PromptSize {
  messages: ModelMessage[];
}

/** Lays out and measures transcripts within one frame and one set of limits. */
export class Prompter {
  constructor(
    private readonly frame: Frame,
    readonly limits: Limits,
    private readonly counter: TokenCounter,
  ) {}

  exact(transcript: Transcript): Promise<Prompt> {
    return this.layOut(transcript, (texts) => this.counter.count(texts));
  }

  /** Its sizes are upper bounds, which need not wait for the tokenizer. */
  bounded(transcript: Transcript): Promise<Prompt> {
    return this.layOut(transcript, (texts) =>
      Promise.resolve(texts.map((text) => this.counter.upperBound(text))),
    );
  }

  withLimits(changes: Partial<Limits>): Prompter {
    return new Prompter(this.frame, { ...this.limits, ...changes }, this.counter);
  }

  private async layOut(transcript: Transcript, count: TokenCounter['count']): Promise<Prompt> {
    const { frame, limits, counter } = this;
    const view = await viewOf(transcript, { limits, counter });
    const size = await sizeOf(view, { frame, transcript, count });
    return { ...size, messages: assemble(view, frame) };
  }
}
