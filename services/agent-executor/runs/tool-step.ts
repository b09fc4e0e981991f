import { randomUUID } from 'node:crypto';
import { Injectable, Logger } from '@nestjs/common';
import type { ChangeReceipt } from '#contracts/conversation/draft';
import type { ConversationEvent } from '#contracts/conversation/events';
import { Refusal } from '#contracts/refusal';
import { wordRefusal } from '#contracts/words/refusals';
import type { OpenCall } from '../conversations/conversation';
import { changesDraft } from '../conversations/draft';
import { type Ending, endRun } from '../conversations/endings';
import { type EventOfType, languageOfRun, type Run } from '../conversations/run';
import type { RunSession } from '../conversations/run-session';
import { leavesDraft, type ToolContext, type ToolOutcome } from '../tools/tool';
import { type ResolvedCall, ToolRegistry } from '../tools/tool-registry';
import { isAccepted, needsAccept, questionFor } from './confirmation-policy';
import { fingerprintOf, resultText } from './repeats';

interface Answered {
  events: ConversationEvent[];
  ending?: Ending;
}

function answerTo(call: OpenCall, result: unknown, run: Run): EventOfType<'ToolAnswered'> {
  const fingerprint = fingerprintOf(call, result);
  const text = resultText(result, fingerprint, run);
  const { id: callId, name } = call;
  return { type: 'ToolAnswered', callId, name, result: text, failed: false, fingerprint };
}

/** Most refusals are in English. A student who wrote in Chinese is told from its code and causes. */
function failureOf(refusal: Refusal, run: Run): { error: string; say?: string } {
  const needsWords = languageOfRun(run) === 'zh' && !/[，。？]/.test(refusal.message);
  return { error: refusal.message, say: needsWords ? wordRefusal(refusal, 'zh') : undefined };
}

/** No change goes without a receipt, whether or not its tool wrote one. */
function receiptOf(
  { tool, effect }: ResolvedCall,
  { receipt }: ToolOutcome,
): ChangeReceipt | undefined {
  if (receipt) return receipt;
  return leavesDraft(effect)
    ? { saved: true, summary: `${tool.name}: done and saved.`, changes: [] }
    : undefined;
}

/** Answers one tool call, or pauses the run to ask the user about it. */
@Injectable()
export class ToolStep {
  private readonly logger = new Logger(ToolStep.name);

  constructor(private readonly tools: ToolRegistry) {}

  async take(session: RunSession, context: ToolContext, call: OpenCall): Promise<void> {
    const { events, ending } = await this.answer(session, context, call).catch(
      (error: unknown): Answered => {
        // "Unavailable" leaves the outcome unknown, so the step is repeated under its command id.
        if (!(error instanceof Refusal) || error.code === 'unavailable') throw error;
        const answer = answerTo(call, failureOf(error, session.run), session.run);
        return { events: [{ ...answer, failed: true }] };
      },
    );
    await session.record((conversation) => {
      // The student changed the draft meanwhile, so the call is made again on the new one.
      const isStale = conversation.draft.revision !== context.conversation.draft.revision;
      if (isStale && events.some(changesDraft)) return [];
      return ending ? endRun(conversation, ending, events) : events;
    });
  }

  private async answer(
    session: RunSession,
    context: ToolContext,
    call: OpenCall,
  ): Promise<Answered> {
    const resolved = this.tools.resolve(call);
    const { conversation } = context;

    const isCleared = call.basis !== undefined || isAccepted(call, resolved.effect, conversation);
    if (!isCleared && (await needsAccept(resolved, context))) {
      const question = await questionFor(resolved, context);
      const ids = { interactionId: randomUUID(), callId: call.id };
      const confirmation = { ...question, ...ids, draftRevision: conversation.draft.revision };
      return {
        events: [{ type: 'ConfirmationRequested', confirmation }],
        ending: { outcome: 'paused' },
      };
    }
    if (leavesDraft(resolved.effect)) await this.beginWrite(session, context);
    const outcome = await this.run(resolved, context);
    const answer = {
      ...answerTo(call, outcome.result, session.run),
      receipt: receiptOf(resolved, outcome),
      alsoSaved: outcome.alsoSaved,
      todoChanges: outcome.todoChanges,
      hasWebText: resolved.effect === 'web' || undefined,
    };
    const events = [...(outcome.events ?? []), answer];
    if (!outcome.asks) return { events };

    const inquiry = { ...outcome.asks, interactionId: randomUUID() };
    return { events, ending: { outcome: 'paused', inquiry } };
  }

  /** The epoch does not fence the schedule, so this also stops an owner that has lost the run. */
  private beginWrite(session: RunSession, { scheduleVersion, now }: ToolContext): Promise<void> {
    const basis = { scheduleVersion, now: now.toISOString() };
    return session.record(() => [{ type: 'WriteBegun', basis }]);
  }

  private async run(
    { tool, input, effect }: ResolvedCall,
    context: ToolContext,
  ): Promise<ToolOutcome> {
    try {
      return await tool.run(input, context);
    } catch (error) {
      if (error instanceof Refusal || context.signal.aborted || leavesDraft(effect)) throw error;
      // Such a tool has changed nothing yet, so the model can try another way.
      this.logger.error(`${tool.name} failed`, error);
      throw new Refusal('conflict', `${tool.name} failed on the server. Nothing was changed.`);
    }
  }
}
