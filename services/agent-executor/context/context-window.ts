import { Injectable, Logger } from '@nestjs/common';
import { ReadTodos } from '#contracts/todos/calls';
import type { ModelReply, ToolDescription } from '#llm/model';
import { estimatingCounter, tiktokenCounter } from '#llm/token-counter';
import { Calls, onBehalfOf } from '#platform/calls/calls';
import { Clock } from '#platform/clock';
import { Settings } from '#platform/settings';
import { Signals } from '#platform/signals/signals';
import { type Measurement, reportedRatio, totalOf } from '../conversations/meter';
import type { RunSession } from '../conversations/run-session';
import type { Situation } from '../drafts/situation';
import { memoryNote } from '../memory/memory-note';
import { MemoryRetrieval } from '../memory/memory-retrieval';
import type { MemoryItem } from '../memory/memory-tables';
import { systemPromptFor } from '../prompt/prompt';
import { stateBlock, type StateDetail } from '../prompt/state-block';
import { ViewPool } from '../prompt/view-pool';
import { Archive } from './archive';
import { type Answer, BudgetedRequest, type Send } from './budgeted-request';
import { contextSettings } from './limits';
import { sessionLog } from './session-log';

export interface Question {
  session: RunSession;
  situation: Situation;
  tools: ToolDescription[];
  /** The built-in interpreter has no window, so estimates will do. */
  isBuiltIn: boolean;
  /** Of the model, if its server says. Ollama drops what lies beyond it without a word. */
  windowTokens?: number;
}

/** Turns a conversation into the next model request, and holds it within the budget. */
@Injectable()
export class ContextWindow {
  private readonly logger = new Logger(ContextWindow.name);
  private readonly budget: number;
  private readonly deadlineMs: number;
  private readonly remembered = new WeakMap<RunSession, MemoryItem[]>();
  private hasWarnedOfTruncation = false;

  constructor(
    private readonly archive: Archive,
    private readonly memory: MemoryRetrieval,
    private readonly signals: Signals,
    private readonly clock: Clock,
    private readonly calls: Calls,
    private readonly views: ViewPool,
    settings: Settings,
  ) {
    const given = settings.read(contextSettings);
    this.budget = given.CONTEXT_BUDGET_TOKENS;
    this.deadlineMs = given.COMPACTION_DEADLINE_MS;
  }

  /** The measurement is to be recorded together with the reply. */
  async ask<Reply extends ModelReply>(
    { session, situation, tools, isBuiltIn, windowTokens = Infinity }: Question,
    send: Send<Reply>,
  ): Promise<Answer<Reply>> {
    const { archive, signals, clock, deadlineMs } = this;
    const [remembered, details] = await Promise.all([
      this.rememberedFor(session),
      isBuiltIn ? [] : this.detailsOf(situation, session.claim.userId),
    ]);
    const request = new BudgetedRequest({
      log: sessionLog(session, { archive, signals, clock }),
      counter: isBuiltIn ? estimatingCounter : tiktokenCounter,
      budget: Math.min(this.budget, windowTokens),
      deadlineMs,
      fixed: { system: systemPromptFor(tools), tools },
      stateWithin: (limits) => {
        const memory = memoryNote(remembered, situation.saved, limits.memory);
        return [stateBlock(situation, details, limits.state), memory].filter(Boolean).join('\n');
      },
    });

    const answer = await request.send(send);
    this.warnIfTruncated(answer.measurement);
    return answer;
  }

  private async detailsOf({ draft, now }: Situation, userId: number): Promise<StateDetail[]> {
    const { todos } = await this.calls.send(ReadTodos, {}, onBehalfOf(userId));
    return this.views.run('stateDetails', { userId }, draft.schedule, now, todos);
  }

  /** Looked up once a run. */
  private async rememberedFor(session: RunSession): Promise<MemoryItem[]> {
    const { request } = session.conversation.transcript;
    const items =
      this.remembered.get(session) ??
      (await this.memory.relevantTo(request?.text ?? '', session.claim.userId));
    this.remembered.set(session, items);
    return items;
  }

  /** For a server that cuts prompts and does not state its window. */
  private warnIfTruncated(measurement: Measurement): void {
    const { reportedTokens, parts } = measurement;
    const isFarBelow =
      reportedTokens && reportedTokens < totalOf(parts) && reportedRatio(measurement) === undefined;
    if (!isFarBelow || this.hasWarnedOfTruncation) return;

    this.hasWarnedOfTruncation = true;
    this.logger.warn(
      `The model read ${reportedTokens} of about ${totalOf(parts)} tokens, so its server may be ` +
        "cutting prompts. Set CONTEXT_BUDGET_TOKENS to the model's window, or enlarge the window.",
    );
  }
}
