import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { configuredModel } from '#llm/configured-model';
import type { Model } from '#llm/model';
import { estimatingCounter, tiktokenCounter } from '#llm/token-counter';
import { setting, Settings } from '#platform/settings';
import { extractiveSummary } from './extractive-summary';
import { MIN_SUMMARISER_WINDOW, type Slice, Summariser, type Summary } from './summariser';

const writerSettings = {
  COMPACTION_MODEL: z.string().optional(),
  COMPACTION_BUDGET_TOKENS: setting.integer(MIN_SUMMARISER_WINDOW).optional(),
  CONTEXT_BUDGET_TOKENS: setting.integer(1).default(80_000),
};

/** Chooses how a summary is written: by compaction's own model, by the agent's, or by none. */
@Injectable()
export class SummaryWriter {
  private readonly model: Model | undefined;
  private readonly window: number;

  constructor(settings: Settings) {
    const given = settings.read(writerSettings);
    this.model = configuredModel(settings, given.COMPACTION_MODEL);
    this.window = given.COMPACTION_BUDGET_TOKENS ?? given.CONTEXT_BUDGET_TOKENS;
  }

  write(slice: Slice, signal: AbortSignal): Promise<Summary> {
    const { model, window } = this;
    if (!model) return this.extract(slice, 'No model is set up.');
    return new Summariser(slice, { model, window, counter: tiktokenCounter, signal }).write();
  }

  async extract(slice: Slice, note: string): Promise<Summary> {
    const { previousSummary: previous, passages, maxSummaryTokens: maxTokens } = slice;
    const counter = estimatingCounter;
    const summary = await extractiveSummary({ previous, passages, maxTokens, counter });
    return { summary, method: 'extractive', note };
  }
}
