import { Injectable } from '@nestjs/common';
import type { ConversationEvent } from '#contracts/conversation/events';
import { BUILT_IN_MODEL } from '#contracts/conversation/built-in-model';
import type { Usage } from '#contracts/conversation/messages';
import { ModelError, type ModelRequest, type ReplyOptions } from '#llm/model';
import { estimateTokens } from '#llm/token-counter';
import { Signals } from '#platform/signals/signals';
import { ContextWindow } from '../context/context-window';
import { type Ending, endRun, PARAGRAPH_BREAK } from '../conversations/endings';
import type { Run } from '../conversations/run';
import { RunLost, type RunSession } from '../conversations/run-session';
import type { Situation } from '../drafts/situation';
import { AgentModels } from '../models/agent-models';
import { TokenQuota } from '../models/token-quota';
import type { AgentModel, AgentReply } from '../prompt/agent-request';
import { phrasesFor } from '../prompt/phrases';
import { wantsAllTools } from '../tools/more-tools.tool';
import { ToolRegistry } from '../tools/tool-registry';
import { LiveReply, type ReplyHead } from './live-reply';

/** A reply that was cut off is recorded too: its words are kept, and its tokens are booked. */
type Reply = AgentReply & { cutOffBy?: string };

function partOfReply(error: unknown): Reply {
  if (!(error instanceof ModelError) || !error.partial) throw error;
  return { ...error.partial, cutOffBy: error.message };
}

/** A reply with calls has no ending: the run goes on with their results. */
function endingOf({ text, toolCalls, cutOffBy }: Reply, run: Run): Ending | undefined {
  if (cutOffBy)
    return { outcome: 'failed', error: { message: cutOffBy, cause: 'model-incomplete' } };
  if (toolCalls.length > 0) return undefined;
  const isSilent = !run.hasSpoken && text.trim() === '';
  return { outcome: 'completed', remark: isSilent ? phrasesFor(run).noAnswer : undefined };
}

function headOf(run: Run, model: AgentModel): ReplyHead {
  const standIn =
    run.rounds === 0 && run.standInReason && phrasesFor(run).standIn(run.standInReason);
  const afterEarlierText = run.hasSpoken ? PARAGRAPH_BREAK : '';
  return {
    round: run.rounds + 1,
    model: model.name,
    preface: standIn ? standIn + PARAGRAPH_BREAK : afterEarlierText,
    hidesReasoning: run.options.thinking === false,
  };
}

function estimatedUsage({ messages, tools }: ModelRequest, written: string): Usage {
  return {
    promptTokens: estimateTokens(JSON.stringify([messages, tools])),
    completionTokens: estimateTokens(written),
  };
}

function retryNotice(reason: string, delayMs: number): ConversationEvent {
  const summary = `${reason} Trying again in ${Math.ceil(delayMs / 1000)} s.`;
  return { type: 'NoticeGiven', stage: 'execute', code: 'retrying', summary };
}

/** One round: ask the model, and record its whole reply before any of its tools run. */
@Injectable()
export class ModelStep {
  constructor(
    private readonly models: AgentModels,
    private readonly quota: TokenQuota,
    private readonly tools: ToolRegistry,
    private readonly window: ContextWindow,
    private readonly signals: Signals,
  ) {}

  async take(session: RunSession, situation: Situation): Promise<void> {
    const { standInReason, options, rounds } = session.run;
    // A filled-in card needs no translating.
    const provider =
      (standInReason ?? options.entry) ? undefined : await this.models.agent(options.model);
    if (!provider) return this.ask(this.models.interpreter, session, situation);

    await this.quota.check(session.claim.userId);
    try {
      await this.ask(provider, session, situation);
    } catch (error) {
      const isUnreachable = error instanceof ModelError && error.failure === 'unreachable';
      // Later in a run, the interpreter would do again what the model has already done.
      if (!isUnreachable || !this.models.fallsBack || rounds > 0) throw error;
      await session.record(() => [{ type: 'InterpreterStoodIn', reason: error.message }]);
    }
  }

  private async ask(model: AgentModel, session: RunSession, situation: Situation): Promise<void> {
    const { run, signal } = session;
    const head = headOf(run, model);
    const isBuiltIn = model === this.models.interpreter;
    const tools = this.tools.descriptions({ wantsAll: wantsAllTools.read(situation.conversation) });
    const thinking = run.options.thinking ?? undefined;
    let request: ModelRequest = { messages: [] };
    let live = this.newAttempt(session, head);
    let streamed = '';
    const options: ReplyOptions = {
      signal,
      onDelta: (delta) => {
        streamed += delta.text;
        live.add(delta);
      },
      onRetry: async ({ reason, delayMs }) => {
        await session.record(() => [retryNotice(reason, delayMs)]);
        live = this.newAttempt(session, head);
      },
    };

    const question = {
      session,
      situation,
      tools,
      isBuiltIn: model.readsHistory === false,
      windowTokens: await model.windowTokens?.(),
    };
    // A recorded reply is booked from its event. One that was stopped or broke off has none.
    const bookUnrecorded = async (error: unknown): Promise<never> => {
      const wasServed =
        !isBuiltIn &&
        request.messages.length > 0 &&
        (signal.aborted || streamed !== '' || error instanceof RunLost);
      if (wasServed)
        await this.quota.spend(session.claim.userId, estimatedUsage(request, streamed));
      throw error;
    };
    const { reply, measurement } = await this.window
      .ask(question, (messages): Promise<Reply> => {
        request = { messages, tools, thinking };
        live = this.newAttempt(session, head);
        return model.reply({ ...request, situation }, options).catch(partOfReply);
      })
      .catch(bookUnrecorded);

    const { text, reasoning, toolCalls, usage, understood, isByCode } = reply;
    const replied: ConversationEvent = {
      type: 'ModelReplied',
      ...head,
      ...(isByCode && { model: BUILT_IN_MODEL }),
      ...live.durations,
      text,
      reasoning,
      toolCalls,
      understood,
      usage,
      attempt: live.attempt,
      estimatedUsage:
        isByCode || usage ? undefined : estimatedUsage(request, JSON.stringify(reply)),
    };
    const events = [measurement, replied];
    const ending = endingOf(reply, run);
    await session
      .record((conversation) => (ending ? endRun(conversation, ending, events) : events))
      .catch(bookUnrecorded);
  }

  private newAttempt({ claim, conversation }: RunSession, head: ReplyHead): LiveReply {
    const { version } = conversation;
    return new LiveReply(this.signals, { id: claim.conversationId, version }, head);
  }
}
