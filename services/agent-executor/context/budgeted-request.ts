import type { ModelMessage } from '#contracts/conversation/messages';
import { ModelError, type ModelReply } from '#llm/model';
import { type TokenCounter, tokensIn } from '#llm/token-counter';
import type { Measurement } from '../conversations/meter';
import { Compactor, needsUpkeep } from './compactor';
import type { ConversationLog } from './conversation-log';
import { type Limits, limitsOf } from './limits';
import { fixedText, type Frame } from './prompt-layout';
import { type Prompt, Prompter } from './prompter';

/** How much of a refused request's history the next attempt may keep. */
const SHARE_AFTER_OVERFLOW = 0.5;
/** Below this, an excerpt would tell the model nothing of the request. */
const MIN_REQUEST_TOKENS = 100;
/** Covers the framing of a message, where a size is known only for its text. */
const SLACK_TOKENS = 8;
/** With this many times the fixed prompt's bytes as budget, taking bytes for tokens wastes little. */
const AMPLE_BUDGET_RATIO = 3;

export interface RequestOptions {
  log: ConversationLog;
  counter: TokenCounter;
  budget: number;
  deadlineMs: number;
  fixed: Omit<Frame, 'state'>;
  stateWithin: (limits: Limits) => string;
}

export type Send<Reply> = (messages: ModelMessage[]) => Promise<Reply>;

export interface Answer<Reply> {
  reply: Reply;
  measurement: Measurement;
}

interface Fitted {
  messages: ModelMessage[];
  measure: () => Promise<Prompt>;
}

const isOverflow = (error: unknown): boolean =>
  error instanceof ModelError && error.failure === 'context-overflow';

/** One round's request to the model. It never exceeds the budget. */
export class BudgetedRequest {
  constructor(private readonly options: RequestOptions) {}

  /** If the provider still finds the request too long, it is compacted and sent once more. */
  async send<Reply extends ModelReply>(send: Send<Reply>): Promise<Answer<Reply>> {
    try {
      return await this.attempt(send);
    } catch (error) {
      if (!isOverflow(error)) throw error;
    }
    return this.attempt(send).catch((cause: unknown) => {
      if (!isOverflow(cause)) throw cause;
      const advice = "Set CONTEXT_BUDGET_TOKENS to the size of the model's window.";
      const message = `The model refused the request as too long, even after compaction. ${advice}`;
      throw new ModelError('context-overflow', message, { cause });
    });
  }

  private async attempt<Reply extends ModelReply>(send: Send<Reply>): Promise<Answer<Reply>> {
    const { log, budget } = this.options;
    const { messages, measure } = await this.fit();
    const sent = send(messages);
    // Whatever is still uncounted is counted while the model answers.
    const measuring = measure();
    await Promise.allSettled([sent, measuring]);
    const { parts, used } = await measuring;

    try {
      const reply = await sent;
      const reportedTokens = reply.usage?.promptTokens;
      return { reply, measurement: { type: 'PromptMeasured', parts, budget, reportedTokens } };
    } catch (error) {
      const ceiling = parts.msg0 + Math.floor(used * SHARE_AFTER_OVERFLOW);
      if (isOverflow(error)) await log.record({ type: 'PromptOverflowed', ceiling });
      throw error;
    }
  }

  private async fit(): Promise<Fitted> {
    const { log, counter, budget, deadlineMs, fixed } = this.options;
    const transcript = log.transcript();
    const text = fixedText(fixed);
    const isQuiet = !needsUpkeep(transcript) && !transcript.meter.ceiling;

    // Far below the budget, upper bounds prove enough, and the first token waits for no count.
    const fixedBound = counter.upperBound(text);
    if (isQuiet && fixedBound * AMPLE_BUDGET_RATIO <= budget) {
      const prompter = this.prompterBeside(fixedBound);
      const { messages, used } = await prompter.bounded(transcript);
      if (used <= prompter.limits.high)
        return { messages, measure: () => prompter.exact(transcript) };
    }

    const prompter = this.prompterBeside(await tokensIn(text, counter));
    const compacted = await new Compactor(log, prompter, deadlineMs).compact();
    const prompt = await this.squeezed(compacted, prompter);
    return { messages: prompt.messages, measure: () => Promise.resolve(prompt) };
  }

  private prompterBeside(fixedTokens: number): Prompter {
    const { log, counter, budget, fixed, stateWithin } = this.options;
    const limits = limitsOf(budget, fixedTokens + SLACK_TOKENS, log.transcript().meter);
    return new Prompter({ ...fixed, state: stateWithin(limits) }, limits, counter);
  }

  /** With no step left to remove, the summary and then the request give way to the state. */
  private async squeezed(prompt: Prompt, prompter: Prompter): Promise<Prompt> {
    const { log, budget } = this.options;
    const { room } = prompter.limits;
    if (prompt.used <= room) return prompt;

    const bare = await prompter.withLimits({ summary: 0, request: 0 }).exact(log.transcript());
    const spare = room - bare.used - SLACK_TOKENS;
    if (spare < MIN_REQUEST_TOKENS) {
      throw new ModelError(
        'misconfigured',
        `Your rules and goals take ${prompt.parts.msg3} tokens, too many for a budget of ` +
          `${budget}. Drop some rules, or raise CONTEXT_BUDGET_TOKENS and the model's window.`,
      );
    }
    const request = Math.min(spare, Math.max(MIN_REQUEST_TOKENS, prompt.parts.msg2));
    return prompter.withLimits({ request, summary: spare - request }).exact(log.transcript());
  }
}
