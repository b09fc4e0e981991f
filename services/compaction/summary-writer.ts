import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { ReadEndpoint } from '#contracts/conversation/model-setup';
import { Provider } from '#llm/provider';
import { estimatingCounter, tiktokenCounter } from '#llm/token-counter';
import { Calls, onBehalfOf } from '#platform/calls/calls';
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
  private readonly provider: Provider;
  private readonly ownModel: string | undefined;
  private readonly window: number;

  constructor(
    private readonly calls: Calls,
    settings: Settings,
  ) {
    const given = settings.read(writerSettings);
    this.provider = new Provider(settings);
    this.ownModel = given.COMPACTION_MODEL;
    this.window = given.COMPACTION_BUDGET_TOKENS ?? given.CONTEXT_BUDGET_TOKENS;
  }

  async write(slice: Slice, userId: number, signal: AbortSignal): Promise<Summary> {
    // The executor is asked each time, since the endpoint can be set while Termwise runs.
    const endpoint = await this.calls.send(ReadEndpoint, {}, onBehalfOf(userId));
    if (!endpoint) return this.extract(slice, 'No model is set up.');

    const model = this.provider.at({ ...endpoint, model: this.ownModel ?? endpoint.model });
    const window = Math.min(this.window, (await model.windowTokens?.()) ?? Infinity);
    if (window < MIN_SUMMARISER_WINDOW)
      return this.extract(slice, "The model's window is too small.");
    const options = { model, window, counter: tiktokenCounter, signal };
    return new Summariser(slice, options).write();
  }

  async extract(slice: Slice, note: string): Promise<Summary> {
    const { previousSummary: previous, passages, maxSummaryTokens: maxTokens } = slice;
    const counter = estimatingCounter;
    const summary = await extractiveSummary({ previous, passages, maxTokens, counter });
    return { summary, method: 'extractive', note };
  }
}
