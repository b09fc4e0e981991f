import { Injectable } from '@nestjs/common';
import { Refusal } from '#contracts/refusal';
import { Settings } from '#platform/settings';
import { speakerOf, type Step, textOf } from '../../conversations/step';
import { MemoryRetrieval } from '../../memory/memory-retrieval';
import type { ToolContext, ToolOutcome } from '../../tools/tool';
import { Archive } from '../archive';
import { contextSettings } from '../limits';
import { HIT_LENGTH, searchSteps } from './search-steps';

const MAX_STEPS_SEARCHED = 100_000;
const MAX_HITS = 6;
/** A page has this many characters per token of budget, so that it is shown without a cut. */
const PAGE_SHARE = 0.06;
const MAX_PAGE_LENGTH = 6000;

/** Reads back what has left the prompt. */
@Injectable()
export class Recall {
  private readonly pageLength: number;

  constructor(
    private readonly archive: Archive,
    private readonly memory: MemoryRetrieval,
    settings: Settings,
  ) {
    const budget = settings.read(contextSettings).CONTEXT_BUDGET_TOKENS;
    this.pageLength = Math.min(MAX_PAGE_LENGTH, Math.floor(budget * PAGE_SHARE));
  }

  async search(query: string, context: ToolContext): Promise<ToolOutcome> {
    const { stepCount, request } = context.conversation.transcript;
    const found = await searchSteps(query, {
      steps: this.stepsBetween(context, Math.max(0, stepCount - MAX_STEPS_SEARCHED), stepCount),
      stepAt: (id) => this.stepAt(context, id),
    });
    // A short request matches its own words, and the model has it in front of it.
    const isEcho = (step: number): boolean =>
      step === request?.id && request.text.length <= HIT_LENGTH;
    const matches = found
      .filter(({ step }) => !isEcho(step))
      .slice(0, Math.min(MAX_HITS, Math.floor(this.pageLength / HIT_LENGTH)));
    const remembered = await this.memory.relevantTo(query, context.caller.userId);
    return { result: { matches, memory: remembered.map(({ text }) => text) } };
  }

  async read(id: number, offset: number, context: ToolContext): Promise<ToolOutcome> {
    const step = await this.stepAt(context, id);
    if (!step) throw new Refusal('not-found', `This conversation has no step ${id}.`);
    const whole = textOf(step);
    if (offset > whole.length) {
      throw new Refusal('invalid-input', `offset: step ${id} has only ${whole.length} characters.`);
    }
    const end = offset + this.pageLength;
    const text = whole.slice(offset, end).toWellFormed();
    const next_offset = end < whole.length ? end : null;
    return { result: { step: id, speaker: speakerOf(step), text, next_offset } };
  }

  private stepsBetween(context: ToolContext, after: number, through: number): AsyncIterable<Step> {
    const { conversationId, conversation } = context;
    return this.archive.stepsBetween(conversationId, conversation.transcript, { after, through });
  }

  private async stepAt(context: ToolContext, id: number): Promise<Step | undefined> {
    for await (const step of this.stepsBetween(context, id - 1, id)) return step;
    return undefined;
  }
}
