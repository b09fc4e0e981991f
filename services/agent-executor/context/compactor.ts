import type { ContextEvent, SummaryScope } from '#contracts/conversation/context';
import { totalOf } from '../conversations/meter';
import { evolveTranscript, type Transcript } from '../conversations/transcript';
import type { ConversationLog } from './conversation-log';
import { cutToward, historyCut } from './cut-points';
import { STEP_LIMITS } from './limits';
import type { Prompt, Prompter } from './prompter';
import { sliceOf } from './slice';

const MAX_SUMMARIES_AWAITED = 3;
/** A request for a summary that is unanswered for this long is taken as lost, and made again. */
const RESEND_AFTER_MS = 600_000;

type Shrinking = Extract<ContextEvent, { tokensAfter: number }>;
const UNMEASURED = { tokensBefore: 0, tokensAfter: 0 };

const isLong = ({ steps }: Transcript): boolean => steps.length > STEP_LIMITS.high;

/** Whether there is work to do however few tokens the prompt has. */
export function needsUpkeep(transcript: Transcript): boolean {
  const { pending, removedThrough, summary } = transcript;
  return pending !== undefined || removedThrough > summary.through || isLong(transcript);
}

/** Brings one request within its limits: by masking, then by a summary, and last by dropping. */
export class Compactor {
  constructor(
    private readonly log: ConversationLog,
    private readonly prompter: Prompter,
    private readonly deadlineMs: number,
  ) {}

  /** The result is above the room only if no step is left to remove. */
  async compact(): Promise<Prompt> {
    const { room } = this.prompter.limits;
    const giveUpAt = this.log.now() + this.deadlineMs;

    let prompt = await this.advance();
    for (let awaited = 0; awaited < MAX_SUMMARIES_AWAITED && prompt.used > room; awaited++) {
      if (!(await this.summaryComes(giveUpAt))) break;
      prompt = await this.advance();
    }
    return prompt.used > room ? this.drop(prompt) : prompt;
  }

  private get transcript(): Transcript {
    return this.log.transcript();
  }

  /** Does all that needs no waiting. */
  private async advance(): Promise<Prompt> {
    const { high, settled } = this.prompter.limits;
    const adopted = await this.adoptSummary(await this.prompter.exact(this.transcript));
    const isHigh = adopted.used > high;
    const prompt = isHigh || isLong(this.transcript) ? await this.mask(adopted) : adopted;
    await this.requestSummary(prompt, isHigh && prompt.used > settled);
    return prompt;
  }

  private async adoptSummary(prompt: Prompt): Promise<Prompt> {
    const { pending } = this.transcript;
    if (pending?.text === undefined) return prompt;
    const { through, scope } = pending;
    const event = { type: 'SummaryAdopted', through, scope, ...UNMEASURED } as const;
    return this.record(event, prompt, await this.preview(event));
  }

  private async mask(prompt: Prompt): Promise<Prompt> {
    const { limits } = this.prompter;
    const { through } = historyCut(prompt, this.transcript, limits);
    if (through <= this.transcript.archivedThrough) return prompt;

    const event = { type: 'ResultsMasked', through, ...UNMEASURED } as const;
    const after = await this.preview(event);
    if (prompt.used - after.used < limits.worthMasking) return prompt;
    return this.record(event, prompt, after);
  }

  /** One slice is out at a time, and begins where the summary ends, so no text is summarised twice. */
  private async requestSummary(prompt: Prompt, isCrowded: boolean): Promise<void> {
    const { log, transcript } = this;
    const { limits } = this.prompter;
    const { pending, summary, removedThrough, loopStart } = transcript;
    if (pending && log.now() - pending.requestedAt < RESEND_AFTER_MS) return;

    const cut = cutToward(limits.high, prompt, transcript, limits);
    const isWorthIt = isCrowded && cut.freed >= limits.worthSummarising;
    const isDue = isWorthIt || prompt.used > limits.room || isLong(transcript);
    const wanted = Math.max(removedThrough, pending?.through ?? 0, isDue ? cut.through : 0);
    if (wanted <= summary.through) return;

    const passages = await sliceOf(log.stepsBetween(summary.through, wanted), loopStart);
    const through = passages.at(-1)?.step ?? wanted;
    await log.record({
      type: 'BudgetExceeded',
      conversationId: log.conversationId,
      after: summary.through,
      through,
      scope: this.scopeOf(through),
      previousSummary: summary.text,
      passages,
      maxSummaryTokens: limits.summary,
      tokensBefore: totalOf(prompt.parts),
      requestedAt: log.now(),
    });
  }

  /** The deadline runs from the request, so a service that is down costs one wait, not one a round. */
  private async summaryComes(giveUpAt: number): Promise<boolean> {
    for (;;) {
      const { pending } = this.transcript;
      if (!pending) return false;
      if (pending.text !== undefined) return true;
      const leftMs = Math.min(giveUpAt, pending.requestedAt + this.deadlineMs) - this.log.now();
      if (leftMs <= 0) return false;
      await this.log.waitForNews(leftMs);
    }
  }

  /** Takes the smallest cut that fits: the slice that is out, the usual cut, or everything. */
  private async drop(prompt: Prompt): Promise<Prompt> {
    const { limits } = this.prompter;
    const { pending, removedThrough, stepCount, request } = this.transcript;
    const usual = cutToward(limits.room, prompt, this.transcript, limits).through;
    const everything = request?.id === stepCount ? stepCount - 1 : stepCount;
    const cuts = [pending?.through ?? 0, usual, everything].filter((id) => id > removedThrough);

    for (const through of cuts) {
      const scope = this.scopeOf(through);
      const event = { type: 'StepsDropped', through, scope, ...UNMEASURED } as const;
      const after = await this.preview(event);
      const isLastResort = through >= everything;
      if (after.used <= limits.room || isLastResort) return this.record(event, prompt, after);
    }
    return prompt;
  }

  private scopeOf(through: number): SummaryScope {
    return through < this.transcript.loopStart ? 'history' : 'loop';
  }

  private preview(event: Shrinking): Promise<Prompt> {
    return this.prompter.exact(evolveTranscript(this.transcript, event));
  }

  private async record(event: Shrinking, before: Prompt, after: Prompt): Promise<Prompt> {
    const sizes = { tokensBefore: totalOf(before.parts), tokensAfter: totalOf(after.parts) };
    await this.log.record({ ...event, ...sizes });
    return after;
  }
}
