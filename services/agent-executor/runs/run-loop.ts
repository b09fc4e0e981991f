import { Injectable } from '@nestjs/common';
import { ModelError } from '#llm/model';
import { Clock } from '#platform/clock';
import { situationOf } from '../drafts/situation';
import { ScheduleReplica } from '../replica/schedule-replica';
import { ModelStep } from './model-step';
import type { RunSession } from './run-session';
import { failedCall, ToolStep } from './tool-step';

const MAX_ROUNDS = 60;

/** Takes a run from wherever its log stands to its end. */
@Injectable()
export class RunLoop {
  constructor(
    private readonly modelStep: ModelStep,
    private readonly toolStep: ToolStep,
    private readonly replica: ScheduleReplica,
    private readonly clock: Clock,
  ) {}

  async drive(session: RunSession): Promise<void> {
    try {
      while (session.run.isActive) await this.step(session);
    } catch (error) {
      if (!(error instanceof ModelError)) throw error;
      await this.fail(session, error.message);
    }
  }

  /** Providers refuse a history with an unanswered call, so each gets a result. */
  fail(session: RunSession, error: string): Promise<void> {
    return session.record(({ openCalls }) => [
      ...openCalls.map((call) => failedCall(call, 'The run ended before this call.')),
      { type: 'RunEnded', outcome: 'failed', error },
    ]);
  }

  private async step(session: RunSession): Promise<void> {
    session.signal.throwIfAborted();
    const saved = await this.replica.current(session.claim.userId);
    const situation = situationOf(session.conversation, saved, this.clock.now());
    const [call] = session.conversation.openCalls;

    if (call) return this.toolStep.take(session, situation, call);
    if (session.run.rounds < MAX_ROUNDS) return this.modelStep.take(session, situation);
    return this.fail(session, `The request was not finished within ${MAX_ROUNDS} rounds.`);
  }
}
