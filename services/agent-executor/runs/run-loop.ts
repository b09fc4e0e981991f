import { Injectable } from '@nestjs/common';
import { Refusal, REFUSAL_STATUSES } from '#contracts/refusal';
import type { CauseCode } from '#contracts/words/causes';
import { ModelError } from '#llm/model';
import { type Ending, endRun } from '../conversations/endings';
import { forgottenNote } from '../conversations/memory-notes';
import type { RunSession } from '../conversations/run-session';
import { ChatMemory } from '../memory/chat-memory';
import { repairDraft } from '../planning/repair-draft';
import { phrasesFor } from '../prompt/phrases';
import type { ToolContext, VersionedSituation } from '../tools/tool';
import { ToolContexts } from '../tools/tool-contexts';
import { ModelStep } from './model-step';
import { isGoingInCircles } from './repeats';
import { ToolStep } from './tool-step';

const MAX_ROUNDS = 60;

/** The failures that end a run. Any other is left to the run's job, which tries again. */
function endingFor(error: unknown): Ending | undefined {
  if (error instanceof ModelError) {
    const cause = error.culprit === 'credit' ? 'model-credit' : (`model-${error.failure}` as const);
    return {
      outcome: 'failed',
      error: { message: error.message, cause: cause satisfies CauseCode },
    };
  }
  if (!(error instanceof Refusal) || error.code !== 'quota-exhausted') return undefined;
  const code = String(REFUSAL_STATUSES[error.code]);
  return { outcome: 'failed', error: { message: error.message, code, cause: 'quota-spent' } };
}

/** Takes a run from wherever its log stands to its end. */
@Injectable()
export class RunLoop {
  constructor(
    private readonly modelStep: ModelStep,
    private readonly toolStep: ToolStep,
    private readonly contexts: ToolContexts,
    private readonly memory: ChatMemory,
  ) {}

  async drive(session: RunSession): Promise<void> {
    const { run, claim } = session;
    const forgotten = run.rounds === 0 && (await this.memory.forgetAsAsked(run, claim.userId));
    if (forgotten) {
      return this.end(session, { outcome: 'completed', remark: forgottenNote(run, forgotten) });
    }
    try {
      while (session.run.isActive) await this.step(session);
    } catch (error) {
      const ending = endingFor(error);
      if (!ending) throw error;
      await this.end(session, ending);
    }
  }

  end(session: RunSession, ending: Ending): Promise<void> {
    return session.record((conversation) => endRun(conversation, ending));
  }

  private async step(session: RunSession): Promise<void> {
    session.signal.throwIfAborted();
    const { conversation, run } = session;
    const [call] = conversation.openCalls;
    if (run.isStopping && !call?.basis) return this.end(session, { outcome: 'cancelled' });
    const situation = call?.basis
      ? await this.contexts.situationAt(call.basis, conversation)
      : await this.contexts.situationOf(conversation);
    const phrases = phrasesFor(run);

    if (situation.draft.overtaken.length > 0) return this.repair(session, situation);
    if (call) {
      return this.toolStep.take(session, this.contextOf(session, situation, call.commandId), call);
    }
    if (isGoingInCircles(run)) {
      return this.end(session, { outcome: 'exhausted', remark: phrases.goingInCircles });
    }
    if (run.rounds >= MAX_ROUNDS) {
      return this.end(session, { outcome: 'exhausted', remark: phrases.outOfRounds(MAX_ROUNDS) });
    }
    return this.modelStep.take(session, situation);
  }

  private async repair(session: RunSession, situation: VersionedSituation): Promise<void> {
    const { revision } = situation.conversation.draft;
    const commandId = `${session.claim.runId}.repair.${revision}`;
    const events = await repairDraft(this.contextOf(session, situation, commandId));
    await session.record(({ draft }) => (draft.revision === revision ? events : []));
  }

  private contextOf(
    session: RunSession,
    situation: VersionedSituation,
    commandId: string,
  ): ToolContext {
    const { conversationId, userId } = session.claim;
    const caller = { userId, actor: 'agent', commandId } as const;
    return this.contexts.within(situation, { conversationId, caller, signal: session.signal });
  }
}
