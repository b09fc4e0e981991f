import { Injectable } from '@nestjs/common';
import { Calls } from '#platform/calls/calls';
import { Clock } from '#platform/clock';
import { PlannerPool } from '#platform/workers/planner-pool';
import type { Conversation } from '../conversations/conversation';
import { type Situation, situationOf } from '../drafts/situation';
import { ScheduleReplica } from '../replica/schedule-replica';
import type { ToolContext } from './tool';

/** Makes what a tool needs, within a run or outside one. */
@Injectable()
export class ToolContexts {
  constructor(
    private readonly replica: ScheduleReplica,
    private readonly calls: Calls,
    private readonly planner: PlannerPool,
    private readonly clock: Clock,
  ) {}

  async situationOf(conversation: Conversation): Promise<Situation> {
    const saved = await this.replica.current(conversation.userId);
    return situationOf(conversation, saved, this.clock.now());
  }

  within(
    situation: Situation,
    call: Pick<ToolContext, 'conversationId' | 'caller' | 'signal'>,
  ): ToolContext {
    return { ...situation, ...call, calls: this.calls, planner: this.planner };
  }
}
