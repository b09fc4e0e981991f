import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { ConversationEvent } from '#contracts/conversation/events';
import { Refusal } from '#contracts/refusal';
import { Calls } from '#platform/calls/calls';
import { PlannerPool } from '#platform/workers/planner-pool';
import type { OpenCall } from '../conversations/conversation';
import type { Situation } from '../drafts/situation';
import type { Effect, ToolContext } from '../tools/tool';
import { ToolRegistry } from '../tools/tool-registry';
import type { RunSession } from './run-session';

export function failedCall({ id, name }: OpenCall, error: string): ConversationEvent {
  return {
    type: 'ToolAnswered',
    callId: id,
    name,
    failed: true,
    result: JSON.stringify({ error }),
  };
}

function needsAccept(effect: Effect, { conversation }: Situation): boolean {
  return (
    effect === 'save' || (effect === 'destructive' && !conversation.run?.options.alwaysExecute)
  );
}

/** Answers one tool call, or pauses the run to ask the user about it. */
@Injectable()
export class ToolStep {
  constructor(
    private readonly tools: ToolRegistry,
    private readonly calls: Calls,
    private readonly planner: PlannerPool,
  ) {}

  async take(session: RunSession, situation: Situation, call: OpenCall): Promise<void> {
    const { conversationId, userId } = session.claim;
    const context: ToolContext = {
      ...situation,
      conversationId,
      caller: { userId, actor: 'agent', commandId: call.commandId },
      calls: this.calls,
      planner: this.planner,
      signal: session.signal,
    };
    const events = await this.answer(call, context).catch((error: unknown) => {
      // "Unavailable" leaves the outcome unknown, so the step is repeated under the same command id.
      if (!(error instanceof Refusal) || error.code === 'unavailable') throw error;
      return [failedCall(call, error.message)];
    });
    await session.record(() => events);
  }

  private async answer(call: OpenCall, context: ToolContext): Promise<ConversationEvent[]> {
    if (call.accepted === false)
      return [failedCall(call, 'The student did not accept, so nothing was done.')];
    const { tool, input } = this.tools.resolve(call);
    const draftRevision = context.conversation.draft.revision;
    const isAccepted = call.accepted && call.confirmation?.draftRevision === draftRevision;

    if (needsAccept(tool.effect, context) && !isAccepted) {
      const question = (await tool.question?.(input, context)) ?? {
        title: `Run ${tool.name}?`,
        summary: call.arguments,
      };
      const confirmation = {
        ...question,
        interactionId: randomUUID(),
        callId: call.id,
        draftRevision,
      };
      return [
        { type: 'ConfirmationRequested', confirmation },
        { type: 'RunEnded', outcome: 'paused' },
      ];
    }
    const { result, events = [], receipt } = await tool.run(input, context);
    const text = typeof result === 'string' ? result : JSON.stringify(result);
    return [
      ...events,
      {
        type: 'ToolAnswered',
        callId: call.id,
        name: call.name,
        failed: false,
        result: text,
        receipt,
      },
    ];
  }
}
