import { Injectable } from '@nestjs/common';
import type { WriteBasis } from '#contracts/conversation/run-events';
import type { Schedule } from '#domain/schedule';
import { Calls } from '#platform/calls/calls';
import { Clock } from '#platform/clock';
import { PlannerPool } from '#platform/workers/planner-pool';
import type { Conversation } from '../conversations/conversation';
import { situationOf } from '../drafts/situation';
import { ViewPool } from '../prompt/view-pool';
import { ScheduleReplica } from '../replica/schedule-replica';
import type { ToolContext, VersionedSituation } from './tool';

/** Makes what a tool needs, within a run or outside one. */
@Injectable()
export class ToolContexts {
  constructor(
    private readonly replica: ScheduleReplica,
    private readonly calls: Calls,
    private readonly planner: PlannerPool,
    private readonly views: ViewPool,
    private readonly clock: Clock,
  ) {}

  async situationOf(conversation: Conversation): Promise<VersionedSituation> {
    const { state, version } = await this.replica.latest(conversation.userId);
    return this.versioned(conversation, state, version, this.clock.now());
  }

  async situationAt(
    { scheduleVersion, now }: WriteBasis,
    conversation: Conversation,
  ): Promise<VersionedSituation> {
    const saved = await this.replica.at(conversation.userId, scheduleVersion);
    return this.versioned(conversation, saved, scheduleVersion, new Date(now));
  }

  within(
    situation: VersionedSituation,
    call: Pick<ToolContext, 'conversationId' | 'caller' | 'signal'>,
  ): ToolContext {
    const { signal: client } = call.caller;
    const signal = client ? AbortSignal.any([call.signal, client]) : call.signal;
    const caller = { ...call.caller, signal };
    const { calls, views } = this;
    return { ...situation, ...call, caller, signal, calls, views };
  }

  private async versioned(
    conversation: Conversation,
    saved: Schedule,
    scheduleVersion: number,
    now: Date,
  ): Promise<VersionedSituation> {
    const basis = { saved, now, planner: this.planner, caller: { userId: conversation.userId } };
    return { ...(await situationOf(conversation, basis)), scheduleVersion };
  }
}
